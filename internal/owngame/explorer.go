package owngame

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/internal/explore"
	"github.com/btarena/arena/internal/yamltext"
)

// Explorer implements [explore.Explorable].
func (g *Game) Explorer() (explore.Game, error) {
	if g.alone != nil {
		return nil, source.Errorf(source.Pos{File: g.path}, "a brain with no world takes no input, so there is nothing to play; try test --seeds")
	}
	return explorer{g}, nil
}

type explorer struct{ *Game }

func (e explorer) Horizon() ai.Duration { return e.start.Duration }
func (e explorer) CanWin() bool         { return e.rules.CanWin || e.checks.CanWin() }

func (e explorer) Caveat() string {
	if e.rules.Unguessed == nil {
		return ""
	}
	return "there is no way to guess " + source.Either(e.rules.Unguessed) + "; give own.Game its Inputs"
}

func (e explorer) TakeOver(run sim.Run) explore.Player {
	r := run.(*Run)
	return &autopilot{r, r.world.(Playable)}
}

// Test is the test file that was explored, if there was one, with another play and other checks.
func (e explorer) Test(_ string, f *explore.Finding) ([]byte, error) {
	var top yamltext.Path
	text := e.sources[e.path]
	if text == nil {
		text = []byte("game: none\n")
	}
	doc, err := explore.Draft(text)
	if err != nil {
		return nil, err
	}
	var timeline []yamltext.Value
	now := ai.Tick(0)
	for _, m := range f.Moves {
		timeline = append(timeline, yamltext.Entry("at", f.Time(now)).Inline().With("input", e.rules.WriteInput(m.Input.Data)))
		now += m.Ticks
	}
	err = doc.Set(top.Key("game"), yamltext.Text(e.rules.Name))
	for i, list := range [][]string{e.options.Set, e.options.Mock} {
		for _, item := range list {
			name, value, _ := strings.Cut(item, "=")
			err = errors.Join(err, doc.Set(top.Key([]string{"params", "mocks"}[i]).Key(name), yamltext.Typed(value)))
		}
	}
	err = errors.Join(err, f.Fill(doc, timeline, "input", "for"))
	return doc.Bytes(), err
}

// autopilot plays a game of the user's own for a search.
type autopilot struct {
	*Run
	Playable
}

func (*autopilot) Opening() (sim.Input, bool) { return sim.Input{}, false }
func (*autopilot) Idle() sim.Input            { return sim.Input{Data: noInput} }

// ask calls the game's code. If that panics, so will its next tick, where it is a finding.
func (p *autopilot) ask(call func() string) sim.Input {
	text := ""
	_ = p.guard(func() error {
		text = call()
		return nil
	})
	return sim.Input{Data: cmp.Or(text, noInput)}
}

func (p *autopilot) Random(random *rand.Rand) sim.Input {
	return p.ask(func() string { return p.Try(random) })
}

// Allows goes by the game's list, if it has one, but for its bot's input and none at all.
func (p *autopilot) Allows(in sim.Input) bool {
	rules := p.game.rules
	if !p.ListsInputs() || in == p.Idle() && !rules.TurnBased {
		return true
	}
	isListed := false
	p.ask(func() string {
		isListed = p.Lists(in.Data)
		return ""
	})
	return isListed || rules.HasBot && in == p.ask(p.Advise)
}

func (p *autopilot) Tactic(random *rand.Rand) func() sim.Input {
	rules := p.game.rules
	switch roll := random.IntN(8); {
	case roll < 2 && rules.HasBot:
		return func() sim.Input { return p.ask(p.Advise) }
	case roll == 2 && !rules.TurnBased:
		return p.Idle
	case roll == 3 || rules.TurnBased && p.ListsInputs():
		return func() sim.Input { return p.Random(random) }
	}
	held := p.Random(random)
	return func() sim.Input { return held }
}

func (p *autopilot) Simplifications() (all []func(sim.Input) sim.Input) {
	for _, simpler := range p.game.rules.Simplifications {
		all = append(all, func(in sim.Input) sim.Input { return sim.Input{Data: simpler(in.Data)} })
	}
	return all
}

func (p *autopilot) Checks() (*checks.Ledger, *checks.Moment, error) {
	at, err := p.latest()
	return &p.ledger, at, err
}

func (p *autopilot) HasEnded() bool           { return p.outcome != checks.Outcome{} }
func (*autopilot) Actor() ai.Actor            { return ai.None }
func (*autopilot) Stuck(ai.Actor) ai.Duration { return 0 }
func (*autopilot) IsSeen() bool               { return false }

func (p *autopilot) Look(v *explore.View) {
	if at, err := p.latest(); err == nil {
		v.Numbers = append(v.Numbers, at.Values[:len(p.game.values)]...)
	}
	p.ask(func() string {
		if at, isKnown := p.Place(); isKnown {
			v.At = at
			v.Cell = 1
		}
		return ""
	})
}
