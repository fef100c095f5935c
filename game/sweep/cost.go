package sweep

import (
	"math"
	"slices"
)

// Costs come in tiers: any candidate whose runs stop is worse than any that lacks values,
// which is worse than any that misses a goal. The optimisers only compare them.
const (
	largestBadness = 1e100
	missesTier     = 1e150
	lacksTier      = 1e200
	stopsTier      = 1e250
)

func (s *search) cost(c *Candidate) float64 { return s.costWith(c, 0) }

// ruledOut reports whether a candidate would be worse than the best even with luck on its side.
func (s *search) ruledOut(c *Candidate) bool {
	const fewest, luck = 16, 1.5
	return s.best != nil && (c.Runs() >= fewest || c.exact()) && s.costWith(c, luck) > s.cost(s.best)
}

// costWith moves each mean towards its goal by so many times its doubt.
func (s *search) costWith(c *Candidate, luck float64) float64 {
	if c.Runs() == 0 { // the tuning has been interrupted
		return math.MaxFloat64
	}
	if c.Errors > 0 {
		return stopsTier * float64(c.Errors) / float64(c.Runs())
	}
	var lacks, misses, offCentre float64
	for _, t := range s.goals {
		if t.implied {
			lacks += 1 - c.estimate(t.measure).Mean()
			continue
		}
		misses += s.miss(c, t, luck)
		if middle := t.middle(); finite(middle) {
			offCentre += max(0, math.Abs(c.estimate(t.measure).Mean()-middle)-luck*s.doubt(c, t.measure, c.Runs())) / t.size
		}
	}
	switch {
	case lacks > 0:
		return lacksTier * lacks
	case misses > 0:
		return missesTier * min(max(misses, 1e-20), 1e20)
	case s.objective == nil:
		return offCentre
	}
	m := s.objective.measure
	badness := s.objective.badness(c.estimate(m).Mean()) - luck*s.doubt(c, m, c.Runs())
	if math.IsNaN(badness) {
		return lacksTier
	}
	return min(max(badness, -largestBadness), largestBadness)
}

// miss is how far a candidate is from where it should be for a goal, as a share of the goal's size.
func (s *search) miss(c *Candidate, t *target, luck float64) float64 {
	e := c.estimate(t.measure)
	if math.IsNaN(e.Mean()) {
		return math.Inf(1)
	}
	if t.forbids(e) {
		luck = 0
	}
	low, high := t.aim(e, s.doubt(c, t.measure, max(s.seeds, c.Runs())), s.slack)
	return max(0, outside(e.Mean(), low, high)-luck*s.doubt(c, t.measure, c.Runs())) / t.size
}

// near reports whether a candidate is at a goal, or no farther from it than chance could put it.
func (s *search) near(c *Candidate, t *target) bool {
	e := c.estimate(t.measure)
	leeway := max(t.tolerance(e), s.doubt(c, t.measure, max(s.seeds, c.Runs())))
	if t.forbids(e) {
		leeway = 0
	}
	return !math.IsNaN(e.Mean()) && t.badness(e.Mean()) <= leeway
}

func (s *search) nearAll(c *Candidate) bool {
	return c.Errors == 0 && !slices.ContainsFunc(s.goals, func(t *target) bool { return !s.near(c, t) })
}

// lapsed reports whether a run of the candidate has stopped or lacked a value, which more seeds cannot undo.
func (s *search) lapsed(c *Candidate) bool {
	return c.Errors > 0 || slices.ContainsFunc(s.goals, func(t *target) bool { return t.implied && !s.near(c, t) })
}
