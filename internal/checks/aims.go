package checks

import (
	"iter"
	"math"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
)

// Aims tells a search how near a run is to winning and to breaking each invariant. The first aim is to win. The clues are
// good only during the call.
func (l *Ledger) Aims(at *Moment, tell func(aim int, clues []host.Clue)) {
	const triggerPlaces = 1 << 30
	c := l.Look(at)
	if l.set.win != nil {
		l.clues = l.set.win.AppendClues(l.clues[:0], c, true)
		tell(0, l.clues)
	}
	for i := range l.set.expects {
		e, v := &l.set.expects[i], &l.Verdicts[i]
		if !e.isInvariant || v.Settled {
			continue
		}
		l.clues = l.clues[:0]
		if e.trigger != nil {
			l.clues = e.trigger.AppendClues(l.clues, c, true)
			for i := range l.clues {
				l.clues[i].Place += triggerPlaces
			}
			waiting := host.Clue{Place: -1, IsMet: v.IsWaiting, Gap: math.NaN()}
			if v.IsWaiting {
				waiting.Gap = (v.Since + e.within - at.Now).Seconds()
			}
			l.clues = append(l.clues, waiting)
		}
		l.clues = e.test.AppendClues(l.clues, c, e.kind == expectNever)
		tell(1+i, l.clues)
	}
}

// CanWin reports whether there is an expression for that.
func (s *Set) CanWin() bool { return s.win != nil }

// Invariants lists them as they are written.
func (l *Ledger) Invariants() (written []ExpectDecl) {
	for _, e := range l.set.expects {
		if e.isInvariant {
			written = append(written, e.written)
		}
	}
	return written
}

// AppendClues appends those of a probe that is a test, for making it true.
func (p *Probe) AppendClues(clues []host.Clue) []host.Clue {
	_ = p.ask(func(c *host.Context, _ *Moment) { clues = p.test.AppendClues(clues, c, true) }) // a fault is one clue fewer
	return clues
}

// DropExpectations leaves only the invariants to be judged.
func (l *Ledger) DropExpectations() {
	for i := range l.set.expects {
		l.Verdicts[i].Settled = l.Verdicts[i].Settled || !l.set.expects[i].isInvariant
	}
}

// Tested yields the invariants that this run could have broken by now.
func (l *Ledger) Tested(at *Moment) iter.Seq[*ExpectDecl] {
	return func(yield func(*ExpectDecl) bool) {
		for i := range l.set.expects {
			e := &l.set.expects[i]
			isTested := e.first < at.Now && (e.trigger == nil || l.Verdicts[i].EverTriggered && e.within < ai.Tick(at.Duration))
			if e.isInvariant && isTested && !yield(&e.written) {
				return
			}
		}
	}
}

// Has reports whether a place is in one of its expressions.
func (d *ExpectDecl) Has(pos source.Pos) bool {
	return slices.ContainsFunc([]code{d.Always, d.Never, d.After, d.That}, func(c code) bool {
		return c.IsSet() && c.Pos.File == pos.File && c.Pos.Line == pos.Line && pos.Column >= c.Pos.Column && pos.Column <= c.Pos.Column+len(c.Value)
	})
}
