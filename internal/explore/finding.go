package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/internal/checks"
)

// Finding is one bug, or the goal, and a play that shows it.
type Finding struct {
	Kind Kind
	// Key is the same for the same bug, and Name is a short form of it for a file.
	Key, Name string
	Seed      uint64
	Moves     []Move
	// Duration is that of the play, whose last tick shows it.
	Duration  ai.Duration
	IsInTurns bool
	// Inputs is how many of the moves are not idle.
	Inputs int
	// FoundAfter is how many ticks the search had simulated.
	FoundAfter int64

	// Pawn is whom it is about, if anyone. Text says what happened, and Why what that pawn was doing.
	Pawn, Text, Why string
	// Check is the invariant that the play breaks, or for the goal what it makes true. An error has one only if it is in one.
	Check checks.ExpectDecl
}

// conclude shrinks each finding, and puts it into words.
func (s *search) conclude(ctx context.Context, findings []*Finding) error {
	problems := make([]error, len(findings))
	s.each(len(findings), func(w *worker, i int) {
		problems[i] = w.begin(findings[i].Seed)
		if problems[i] == nil && !s.Unshrunk {
			w.shrink(ctx, findings[i])
		}
		if problems[i] == nil {
			problems[i] = w.describe(findings[i])
		}
	})
	return errors.Join(problems...)
}

func (w *worker) describe(f *Finding) error {
	s, ok := w.replay(&node{seed: f.Seed}, f.Moves, f, nil)
	if !ok {
		return fmt.Errorf("a play from saved states showed a finding (%s) that the same input from the start does not; "+
			"the game's Save or Load leaves something out, or it is not deterministic", f.Key)
	}
	f.IsInTurns = w.game.About().TurnBased
	for _, m := range f.Moves {
		if m.Input != w.player.Idle() {
			f.Inputs++
		}
	}
	agent := inspect.Agent{Crowd: w.run.Crowd(), Actor: s.actor}
	if s.actor != ai.None && agent.Crowd.Has(s.actor) {
		f.Pawn = agent.Label()
	}
	switch f.Kind {
	case Goal:
		f.Name = strings.TrimSuffix(fmt.Sprint(Goal, "-", tag(w.Goal.Value)), "-"+tag(""))
		f.Check.Finally.Value = cmp.Or(w.Goal.Value, "won")
		f.Text = "it reaches " + f.Check.Finally.Value
	case Error:
		w.describeError(f)
	case Invariant:
		f.Name = fmt.Sprint(Invariant, "-", tag(s.failure.Expectation))
		f.Check = w.invariants[slices.IndexFunc(w.invariants, func(d checks.ExpectDecl) bool { return d.Pos == s.failure.Pos })]
		f.Text = s.failure.Error()
	case Stuck:
		f.Name = fmt.Sprint(Stuck, "-", agent.Crowd.Program(s.actor).Name)
		f.Check.Never.Value = w.about(agent, "stuck(%s, 5s)")
		f.Text = fmt.Sprintf("%s has tried to walk for %s, and got nowhere", f.Pawn, ai.Duration(stuckSpan))
	case Flicker:
		f.Name = fmt.Sprint(Flicker, "-", agent.Crowd.Program(s.actor).Name, "-", tag(s.between[0].Title()+s.between[1].Title()))
		f.Check.Never.Value = w.about(agent, "switches(%s, 1s) >= "+strconv.Itoa(flickerSwitches))
		f.Text = fmt.Sprintf("%s: %s goes back and forth between %s and %s, %d times in a second",
			s.between[0].Pos, f.Pawn, inspect.Called(s.between[0]), inspect.Called(s.between[1]), flickerSwitches)
	}
	if f.Pawn == "" {
		return nil
	}
	return w.explain(f, agent.Identity())
}

// tag keeps a file's name the same for one bug, wherever its lines move to.
func tag(text string) string { return fmt.Sprintf("%04x", uint16(xxh3.HashString(text))) }

func (w *worker) describeError(f *Finding) {
	f.Text = w.fault.Error()
	f.Name = fmt.Sprint(Error, "-", tag(digits.ReplaceAllString(f.Text, "")))
	fault, ok := errors.AsType[*ai.RunError](w.fault)
	if !ok {
		return
	}
	f.Name = fmt.Sprint(Error, "-", tag(fault.Node+digits.ReplaceAllString(fault.Cause, "")))
	f.Why = fault.Stack
	if i := slices.IndexFunc(w.invariants, func(d checks.ExpectDecl) bool { return d.Has(fault.Pos) }); i >= 0 {
		f.Check = w.invariants[i]
	}
}

// about puts an agent into a test. In a game of the user's own, it may share its name.
func (w *worker) about(agent inspect.Agent, test string) string {
	if w.game.About().Foreign {
		return fmt.Sprintf("any(%s, "+test+")", agent.Crowd.Program(agent.Actor).Name, "it")
	}
	return fmt.Sprintf(test, strings.ReplaceAll(agent.Label(), " ", "_"))
}

// explain plays the finding once more, with a witness.
func (w *worker) explain(f *Finding, who inspect.Identity) error {
	if err := w.begin(f.Seed); err != nil {
		return err
	}
	witness := inspect.Await(w.run.Crowd(), who)
	witness.Follow()
	end := ai.Tick(0)
	for _, m := range f.Moves {
		end += m.Ticks
		w.hold(m.Input, end, false)
	}
	if w.fault == nil { // otherwise its brain has been stopped, and the error names the node
		f.Why = explain.Why(w.run, witness)
	}
	w.run = nil
	return nil
}
