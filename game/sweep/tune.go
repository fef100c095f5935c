package sweep

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// MaxRanges is the most parameters that can be tuned at once.
const MaxRanges = 16

// Tuning is a search for the values of some parameters that meet some goals. Candidates are
// compared on the same seeds, and the answer is then confirmed on others.
type Tuning struct {
	Scenario sim.Game
	Ranges   []Range
	// Goals are any number of values and ranges, and at most one min or max within them.
	Goals []Goal
	// Seeds is how many each candidate gets, 50 if it is zero. One that may be the best gets
	// more, and one that draws no roll needs only the first.
	Seeds   int
	Threads int
	// Progress, if it is given, is told of each candidate.
	Progress func()
}

// Set returns the values as --set takes them.
func (t *Tuning) Set(c Candidate) (set []string) {
	for i, r := range t.Ranges {
		set = append(set, r.Name+"="+source.FormatNumber(c.Values[i]))
	}
	return set
}

func (t *Tuning) check() (targets []*target, err error) {
	if len(t.Ranges) < 1 || len(t.Ranges) > MaxRanges {
		return nil, source.Errorf(source.Pos{File: "--vary"}, "tune takes from 1 to %d parameters", MaxRanges)
	}
	if t.Seeds < 0 || t.Seeds > MaxRuns/8 {
		return nil, source.Errorf(source.Pos{File: "--seeds"}, "it is from 1 to %d", MaxRuns/8)
	}
	ends := Sweep{Scenario: t.Scenario, Seeds: 1}
	for i, r := range t.Ranges {
		if r.Step == 0 && wantsWhole(t.Scenario, r) {
			r = Range{r.Name, math.Ceil(r.Min), math.Floor(r.Max), 1}
		}
		if !(r.Min < r.Max) {
			return nil, badVary(r.Name, "the range is empty: its min is its max")
		}
		t.Ranges[i] = r
		ends.Axes = append(ends.Axes, Axis{r.Name, []string{source.FormatNumber(r.Min), source.FormatNumber(r.Max)}})
	}
	if err := ends.Check(); err != nil {
		return nil, err
	}
	return t.targets(ends.Columns())
}

// Run searches. A goal that is not met is no error.
func (t *Tuning) Run(ctx context.Context) (*Answer, error) {
	t.Ranges = slices.Clone(t.Ranges)
	goals, err := t.check()
	if err != nil {
		return nil, err
	}
	var objective *target
	if i := slices.IndexFunc(goals, (*target).isExtreme); i >= 0 {
		objective = goals[i]
		goals = without(goals, objective)
	}
	s := newSearch(newTrials(ctx, t), goals, objective)
	a := s.answer()
	switch {
	case s.err != nil:
		return nil, s.err
	case a.Best.Errors > 0:
		return nil, fmt.Errorf("runs stopped at every one of the %d candidates, such as %s: %s", len(s.all), t.setLine(a.Best), a.Best.FirstError)
	case !a.Met && !s.nearAll(s.best):
		s.diagnose(a)
	}
	a.noteTrials(s.all)
	return a, s.err
}

// answer goes on to more seeds until fresh ones confirm the best, or no more would help.
func (s *search) answer() *Answer {
	s.explore()
	s.spent = min(s.spent, s.affordable/2) // the later rounds have an allowance too
	for {
		last := s.seeds >= s.mostSeeds || s.err != nil
		if last || !s.wantsSeeds() {
			a := s.confirm(s.retreat(s.simplest()))
			if a.Met || last || s.inDoubt() == nil || !s.nearAll(s.best) {
				return a
			}
		}
		s.refine()
	}
}
