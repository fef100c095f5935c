package sweep

import (
	"math"
	"slices"
)

// Result is how a goal has fared.
type Result string

// The results.
const (
	Met    Result = "met"
	Missed Result = "missed"
	Unsure Result = "unsure" // the seeds that were run cannot tell
)

// clearGain is how many times its doubt a min or a max must gain over the worst candidate.
const clearGain = 5

// wantsSeeds reports whether another round could change the answer enough to be worth its runs.
func (s *search) wantsSeeds() bool {
	c := s.inDoubt()
	cheap := s.cheap()
	switch {
	case c == nil:
		return false
	case s.costWith(c, 1) > largestBadness: // chance does not explain what it misses by
		return cheap
	case s.seeds < usualSeeds || cheap && s.brink(c) != nil:
		return true
	}
	for _, t := range s.goals {
		e := c.estimate(t.measure)
		doubt := s.doubt(c, t.measure, s.seeds)
		low, high := t.band(e)
		switch {
		case t.forbids(e):
		case t.isValue() && cheap && doubt > t.tolerance(e)/2,
			doubt > 0.75*(high-low)/2,
			!t.isValue() && s.miss(c, t, 0) > 0:
			return true
		}
	}
	if s.objective == nil {
		return false
	}
	doubt := s.doubt(c, s.objective.measure, s.seeds)
	gain := s.gain()
	pressing := slices.ContainsFunc(s.goals, func(t *target) bool { return !t.implied && s.doubt(c, t.measure, s.seeds) > t.size/200 })
	return gain <= 2*clearGain*doubt || cheap && (gain < 200*doubt || pressing)
}

// inDoubt returns the best candidate, or one that may yet beat it, that other seeds could change.
func (s *search) inDoubt() *Candidate {
	if !s.best.exact() {
		return s.best
	}
	for _, c := range s.all {
		if !c.exact() && !s.settled() && !s.ruledOut(c) && !s.lapsed(c) {
			return c
		}
	}
	return nil
}

// confirm runs a candidate on seeds that the search has not used, until each goal has a clear
// result or there have been four times as many as a search may use.
func (s *search) confirm(best *Candidate) *Answer {
	a := &Answer{Best: *best, Confirmed: *best, tuning: s.Tuning}
	if !best.exact() {
		a.Confirmed.Cell = newCell(nil, s.seen)
	}
	seeds := max(4*s.firstSeeds, s.seeds, min(4*s.seeds, s.affordable/2))
	if !s.nearAll(best) {
		seeds = 4 * s.firstSeeds
	} else if slices.ContainsFunc(s.all, s.chancy) {
		seeds = max(seeds, s.mostSeeds)
	}
	for {
		s.extend(&a.Confirmed, 1+uint64(best.Runs()), seeds)
		a.Verdicts = a.Verdicts[:0]
		for _, t := range s.goals {
			a.Verdicts = append(a.Verdicts, Verdict{Goal: t.Goal, Result: s.judge(t, best, &a.Confirmed), target: t})
		}
		if a.has(Missed) || !a.has(Unsure) || a.Confirmed.Errors > 0 || seeds >= 4*s.mostSeeds || s.err != nil {
			break
		}
		seeds *= 2
	}
	if t := s.objective; t != nil {
		a.Verdicts = append(a.Verdicts, Verdict{Goal: t.Goal, Result: s.judgeObjective(&a.Confirmed), target: t})
	}
	a.Met = !a.has(Missed) && !a.has(Unsure) && a.Confirmed.Errors == 0 && best.Errors == 0
	return a
}

func (s *search) judge(t *target, found, fresh *Candidate) Result {
	e := fresh.estimate(t.measure)
	switch {
	case !s.near(found, t) || math.IsNaN(e.Mean()):
		return Missed
	case found.exact():
		return Met
	case t.forbids(e) && t.badness(e.Mean()) > 0:
		return Missed
	case t.implied || t.forbids(e) && e.Samples >= 400:
		return Met
	}
	low, high := e.Interval()
	if _, isRate := e.rate(); !isRate {
		doubt := s.doubt(fresh, t.measure, fresh.Runs())
		low = min(low, e.Mean()-doubt)
		high = max(high, e.Mean()+doubt)
	}
	// Half as much again as the margins, so that chance seldom fails a good answer.
	chance := 1.5 * e.Margin()
	if s.seeds >= s.mostSeeds { // no further round can make up for the search's own luck
		chance = 1.5 * math.Hypot(s.doubt(found, t.measure, found.Runs()), e.Margin())
	}
	least, most := t.band(e)
	switch {
	case t.badness(e.Mean()) > max(t.tolerance(e), chance) || high < least || low > most:
		return Missed
	case low >= least && high <= most:
		return Met
	}
	return Unsure
}

func (s *search) judgeObjective(fresh *Candidate) Result {
	m := s.objective.measure
	switch {
	case math.IsNaN(fresh.estimate(m).Mean()):
		return Missed
	case s.gain() > clearGain*s.doubt(fresh, m, s.seeds):
		return Met
	}
	return Unsure
}
