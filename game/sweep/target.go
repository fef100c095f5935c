package sweep

import (
	"cmp"
	"math"
	"slices"

	"github.com/btarena/arena/ai/source"
)

// target is a goal, bound to what it measures.
type target struct {
	Goal
	measure measure
	// implied is set on the goal that every run give a value, which comes with each goal on a
	// metric: leaving out the runs that have none would flatter a candidate.
	implied bool
	size    float64 // of the numbers that it is about, once the ranges have been surveyed
}

func (t *Tuning) targets(columns Columns) (targets []*target, err error) {
	for _, goal := range t.Goals {
		place := source.Pos{File: "--goal " + goal.String()}
		m, err := columns.measure("--goal", goal.Metric)
		switch {
		case err != nil:
			return nil, err
		case !(goal.Low <= goal.High):
			return nil, source.Errorf(place, "the range is reversed")
		case goal.isExtreme() && slices.ContainsFunc(targets, (*target).isExtreme):
			return nil, source.Errorf(place, "only one goal can be a min or a max; give the other a range, as in %s=1..2", goal.Metric)
		}
		targets = append(targets, &target{Goal: goal, measure: m, size: 1})
	}
	if targets == nil {
		return nil, source.Errorf(source.Pos{File: "--goal"}, "give one or more, as metric=NUMBER, metric=LOW..HIGH, metric=min or metric=max")
	}
	for _, given := range targets {
		share := measure{metric: given.measure.metric, share: true}
		hasGoal := slices.ContainsFunc(targets, func(t *target) bool { return t.measure == share })
		if share.metric < len(columns.Metrics) && !hasGoal {
			targets = append(targets, &target{Goal: Goal{columns.nameOf(share), 1, 1}, measure: share, implied: true, size: 1})
		}
	}
	return targets, nil
}

// takeSize uses the goal's own numbers or, if they are 0, what is usual among the candidates.
func (t *target) takeSize(candidates []*Candidate) {
	sizes := []float64{t.Low, t.High}
	isUseless := func(x float64) bool { return x == 0 || !finite(x) }
	if isUseless(t.Low) && isUseless(t.High) {
		for _, c := range candidates {
			sizes = append(sizes, c.estimate(t.measure).Mean())
		}
	}
	sizes = slices.DeleteFunc(sizes, isUseless)
	for i := range sizes {
		sizes[i] = math.Abs(sizes[i])
	}
	slices.Sort(sizes)
	if len(sizes) > 0 {
		t.size = sizes[(len(sizes)-1)/2]
	}
}

// tolerance is how near to a value is as good as on it.
func (t *target) tolerance(e Estimate) float64 {
	full, isRate := e.rate()
	switch {
	case !t.isValue():
		return 0
	case isRate:
		return min(math.Abs(t.Low), math.Abs(full-t.Low)) / 100
	case t.Low == 0:
		return t.size / 1000
	}
	return t.size / 100
}

// band is where the whole interval of a mean must lie for the goal to count as met. Chance
// never lets that be one value, so for a value it is a little to each side.
func (t *target) band(e Estimate) (low, high float64) {
	if !t.isValue() {
		return t.Low, t.High
	}
	reach := t.size / 20
	if full, isRate := e.rate(); isRate {
		full = math.Abs(full)
		rarer := min(math.Abs(t.Low), math.Abs(full-math.Abs(t.Low)))
		reach = cmp.Or(min(full/20, rarer/4), full/100)
	}
	return t.Low - reach, t.High + reach
}

// forbids reports whether the goal is that something always happen, or never, so that one run can refute it.
func (t *target) forbids(e Estimate) bool {
	full, isRate := e.rate()
	return isRate && !t.isExtreme() && (t.Low == max(0, full) || t.High == min(0, full))
}

// aim returns where a mean with so much doubt should be, if fresh seeds are to confirm it.
// The slack is the share of a value's tolerance that may be used.
func (t *target) aim(e Estimate, doubt, slack float64) (low, high float64) {
	if t.forbids(e) {
		return t.Low, t.High
	}
	if t.isValue() {
		reach := max(t.tolerance(e)*slack, doubt/3)
		return t.Low - reach, t.High + reach
	}
	low = t.Low + 2*doubt
	high = t.High - 2*doubt
	if full, isRate := e.rate(); isRate && t.Low <= min(0, full) {
		low = t.Low
	} else if isRate && t.High >= max(0, full) {
		high = t.High
	}
	if middle := t.middle(); high-low < doubt/2 {
		return middle - doubt/4, middle + doubt/4
	}
	return low, high
}
