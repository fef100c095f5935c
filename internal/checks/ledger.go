package checks

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/game/sim"
)

// Moment is a run between ticks, but for its crowd.
type Moment struct {
	sim.Start
	// Now is how many ticks have run.
	Now     ai.Tick
	Outcome Outcome
	// Values has the game's, in the order of their names.
	Values []float64
}

// View is a set of checks on one crowd, under some parameters.
type View struct {
	set      *Set
	crowd    *host.Crowd
	params   ai.Params
	observer *host.Observer
}

// View returns an error if the checks cannot take the parameters.
func (s *Set) View(crowd *ai.Crowd, params ai.Params) (View, error) {
	observer, err := host.CrowdOf(crowd).Observe(s.Program, params)
	return View{s, host.CrowdOf(crowd), params, observer}, err
}

// Ledger is what one run's checks have found so far.
type Ledger struct {
	View
	Verdicts []Verdict
	Tallies  []Tally

	clues []host.Clue
}

// Reset forgets all that has been found.
func (l *Ledger) Reset() {
	l.Verdicts = append(l.Verdicts[:0], make([]Verdict, len(l.set.expects))...)
	l.Tallies = append(l.Tallies[:0], make([]Tally, len(l.set.metrics))...)
}

// Look returns the context for an expression of the set's scope. Defer its Catch.
func (l *Ledger) Look(at *Moment) *host.Context { return l.set.look(l.observer, at) }

// Observe is to be called after each tick. It changes the moment's outcome if the run has been won or lost.
func (l *Ledger) Observe(at *Moment) (err error) {
	c := l.Look(at)
	defer c.Catch(&err)
	if l.set.win != nil && l.set.win.Holds(c) {
		at.Outcome.Won = true
	}
	if l.set.lose != nil && l.set.lose.Holds(c) {
		at.Outcome.Lost = true
	}
	*l.set.outcome.Of(c) = at.Outcome
	l.judge(c, at)
	l.measure(c)
	return nil
}

// Skip stands for the calls of Observe while nothing changes, up to some tick at the latest, and returns how far it has got.
func (l *Ledger) Skip(at *Moment, until ai.Tick) ai.Tick {
	for i := range l.set.expects {
		if l.Verdicts[i].Settled {
			continue
		}
		first, last := l.set.expects[i].span(at.Duration)
		until = min(until, last)
		if v := &l.Verdicts[i]; v.IsWaiting {
			until = min(until, v.Since.Add(ai.Duration(l.set.expects[i].within)))
		}
		if first >= at.Now {
			until = min(until, first)
		}
	}
	for i, m := range l.set.metrics {
		switch t := &l.Tallies[i]; {
		case m.kind == metricTime && t.Held:
			t.Value += float64(until - at.Now)
		case m.kind == metricMean:
			for range until - at.Now { // a product would round differently
				t.Value += t.latest
			}
		}
	}
	return until
}
