package sweep

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A min or a max within other goals usually lies on their edge, or on the thin ridge where a value
// is met. The optimisers fall off that with every step, and stall. So slide moves one parameter,
// and then uses the others to get back to the goals.

func (s *search) hasEdge() bool {
	return s.objective != nil && len(s.Ranges) > 1 && slices.ContainsFunc(s.goals, func(t *target) bool { return !t.implied })
}

// slide follows the goals' edge for as long as the objective gains, in steps from the given one down.
func (s *search) slide(step float64) {
	if !s.hasEdge() || s.cost(s.best) > largestBadness {
		return
	}
	defer func() { s.slidTo = s.best }()
	for round := 0; round < 3 || round < 6 && s.cheap(); round++ {
		for moved := range s.Ranges {
			if !s.slideAlong(moved, step) {
				s.slideAlong(moved, -step)
			}
		}
		step /= 2
	}
}

// slideAlong reports whether it has found a better candidate.
func (s *search) slideAlong(moved int, step float64) bool {
	start := s.best
	for s.err == nil {
		from := s.best
		if c := s.shifted(from, unit(len(s.Ranges), moved), step); c != from {
			s.restoreAll(c, from, moved)
		}
		if s.best == from || math.Abs(s.best.place[moved]-from.place[moved]) < math.Abs(step)/2 {
			break
		}
	}
	return s.best != start
}

// restoreAll goes from a candidate back to all the goals, by the slopes at one that is near them.
func (s *search) restoreAll(c, near *Candidate, held int) {
	s.try(c)
	for range 2 * len(s.goals) {
		missed := slices.IndexFunc(s.goals, func(t *target) bool { return !t.implied && s.miss(c, t, 0) > 0 })
		if missed < 0 || s.lapsed(c) {
			return
		}
		restored := s.restore(c, s.goals[missed], s.slope(near, s.goals[missed], held))
		if restored == c {
			return
		}
		c = restored
	}
}

func unit(count, axis int) []float64 {
	direction := make([]float64, count)
	direction[axis] = 1
	return direction
}

func (s *search) shifted(c *Candidate, direction []float64, by float64) *Candidate {
	return s.at(floats.AddScaledTo(make([]float64, len(direction)), c.place, by, direction))
}

// slope returns the direction in which a goal's mean rises fastest, with one parameter held still, or -1.
func (s *search) slope(at *Candidate, t *target, held int) []float64 {
	slope := make([]float64, len(s.Ranges))
	for i, r := range s.Ranges {
		if i == held {
			continue
		}
		reach := max(0.03, r.Step/(r.Max-r.Min))
		above := s.try(s.shifted(at, unit(len(slope), i), reach))
		below := s.try(s.shifted(at, unit(len(slope), i), -reach))
		rise := (above.estimate(t.measure).Mean() - below.estimate(t.measure).Mean()) / (above.place[i] - below.place[i])
		if finite(rise) {
			slope[i] = rise
		}
	}
	if length := floats.Norm(slope, 2); length > 0 {
		floats.Scale(1/length, slope)
	}
	return slope
}

// restore goes up or down a slope to where a goal is first met. It returns the candidate that it
// was given if there is no such place.
func (s *search) restore(c *Candidate, t *target, slope []float64) *Candidate {
	side := cmp.Compare(c.estimate(t.measure).Mean(), t.middle())
	isShort := func(other *Candidate) bool {
		return s.miss(other, t, 0) > 0 && cmp.Compare(other.estimate(t.measure).Mean(), t.middle()) == side
	}
	short, past := c, c
	for way := 0.02; isShort(past); way *= 3 {
		if way > 2 {
			return c
		}
		short = past
		past = s.try(s.shifted(c, slope, -float64(side)*way))
	}
	for halvings := 0; halvings < 3 || halvings < 12 && (s.miss(past, t, 0) > 0 || past.exact()); halvings++ {
		middle := s.try(s.between(short, past))
		if isShort(middle) {
			short = middle
		} else {
			past = middle
		}
	}
	return past
}
