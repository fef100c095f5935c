package explore

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/sim"
)

// What counts as a fault with no invariant to say so.
const (
	stuckSpan       = 5 * ai.TicksPerSecond
	flickerSpan     = ai.TicksPerSecond
	flickerSwitches = 20
)

// sign is a finding as a run shows it. Those with one key are one bug.
type sign struct {
	kind Kind
	key  string
	tick ai.Tick

	actor   ai.Actor
	failure *sim.Failure     // of an invariant
	between [2]*outline.Part // of a flicker
}

var digits = regexp.MustCompile(`-?[\d.]+`)

// detect tells of each sign that the run shows, after a beat that began on some tick.
func (w *worker) detect(hasReached bool, began ai.Tick, tell func(sign)) {
	latest := w.run.Now() - 1
	if hasReached {
		tell(sign{kind: Goal, key: string(Goal), tick: latest, actor: ai.None})
	}
	broken := sim.Broken(w.run)
	for _, failure := range broken {
		if failure.Tick >= began && !w.ignores(Invariant) {
			tell(sign{kind: Invariant, key: fmt.Sprint(Invariant, " ", failure.Pos), tick: failure.Tick, actor: append(failure.Pawns, ai.None)[0], failure: failure})
		}
	}
	if w.fault != nil {
		if !w.ignores(Error) {
			tell(w.errorSign())
		}
		return
	}
	// An invariant that asks the same has told of the bug already.
	isTold := func(function string) bool {
		return !w.ignores(Invariant) && slices.ContainsFunc(broken, func(f *sim.Failure) bool { return strings.Contains(f.Expectation, function+"(") })
	}
	crowd := host.CrowdOf(w.run.Crowd())
	for a := range crowd.Actors() {
		between, flickers := flickering(crowd, a)
		switch {
		case a == w.player.Actor() || w.beat == 1: // to change on every turn is no flicker
		case flickers && !w.ignores(Flicker) && !isTold("switches"):
			tell(sign{kind: Flicker, key: fmt.Sprint(Flicker, " ", between[0].Pos, between[1].Pos), tick: latest, actor: a, between: between})
		case !flickers && w.player.Stuck(a) >= stuckSpan && !w.ignores(Stuck) && !isTold("stuck"):
			tell(sign{kind: Stuck, key: fmt.Sprint(Stuck, " ", w.run.Crowd().Program(a).Name), tick: latest, actor: a})
		}
	}
}

// errorSign knows an error by its place or, if it has none, by its words.
func (w *worker) errorSign() sign {
	s := sign{kind: Error, tick: w.run.Now(), actor: ai.None}
	what := digits.ReplaceAllString(w.fault.Error(), "")
	if fault, ok := errors.AsType[*ai.RunError](w.fault); ok {
		what = fault.Node + digits.ReplaceAllString(fault.Cause, "")
		if fault.Pos.Line > 0 {
			what = fault.Pos.String()
		}
		if fault.Pawn != "" {
			s.actor = fault.Actor
		}
	}
	s.key = fmt.Sprint(Error, " ", what)
	return s
}

// flickering returns the two parts, in their order, that an agent keeps going back and forth between.
func flickering(crowd *host.Crowd, a ai.Actor) (between [2]*outline.Part, flickers bool) {
	recent := crowd.Switches(a, flickerSpan)
	if len(recent) < flickerSwitches {
		return between, false
	}
	for _, pair := range recent[len(recent)-flickerSwitches/2:] {
		isOfPair := func(id int32) bool { return id == pair.From || id == pair.To || id == 0 }
		count := 0
		for _, s := range recent {
			if isOfPair(s.From) && isOfPair(s.To) {
				count++
			}
		}
		if parts := crowd.Program(a).Parts; count >= flickerSwitches && pair.To != 0 && pair.To != pair.From {
			return [2]*outline.Part{parts[min(pair.From, pair.To)], parts[max(pair.From, pair.To)]}, true
		}
	}
	return between, false
}
