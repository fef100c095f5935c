package sweep

import (
	"math"
	"slices"
)

// simplest rounds each of the best values as far as it can without doing noticeably worse.
func (s *search) simplest() *Candidate {
	best := s.best
	relaxed := *s
	relaxed.slack = 0.05
	limit := relaxed.cost(best)
	switch {
	case limit > largestBadness:
		limit *= 1.001
	case s.objective == nil:
		limit = largestBadness
	case !s.objective.isExtreme():
		limit += s.objective.size / 500
	default:
		limit += max(s.doubt(best, s.objective.measure, s.seeds)/4, s.gain()*1e-5)
	}
	for i, r := range s.Ranges {
		for _, value := range roundings(best.Values[i], r) {
			atEnd := value == r.Min || value == r.Max
			if !s.cheap() && best.Rolled() && !atEnd && rounded(best.Values[i], 4) == best.Values[i] {
				break // it is simple enough, for what one more digit would cost
			}
			values := slices.Clone(best.Values)
			values[i] = value
			c := s.with(values)
			s.extend(c, 1, s.seeds)
			isClose := math.Abs(value-best.Values[i]) <= math.Abs(value)*0.003 || atEnd
			if relaxed.cost(c) <= relaxed.cost(best) || isClose && relaxed.cost(c) <= limit {
				best = c
				break
			}
		}
	}
	return best
}

// roundings lists the simple numbers near a value, the simplest first.
func roundings(value float64, r Range) (near []float64) {
	all := []float64{r.Min, r.Max, 0}
	for digits := 1; digits <= 7; digits++ {
		nearest := rounded(value, digits)
		other := rounded(nearest+math.Copysign(math.Pow(10, math.Floor(math.Log10(math.Abs(value)))+float64(1-digits)), value-nearest), digits)
		all = append(all, nearest, other)
	}
	for i, x := range all {
		reach := (r.Max - r.Min) / 200
		if i < 2 {
			reach *= 4
		}
		if math.Abs(x-value) <= reach && x >= r.Min && x <= r.Max && !slices.Contains(near, x) {
			near = append(near, x)
		}
	}
	return near
}

// mishaps counts a candidate's runs that must not happen: they stopped, or broke a goal of never or always.
func (s *search) mishaps(c *Candidate) int {
	count := c.Errors
	for _, t := range s.goals {
		if e := c.estimate(t.measure); t.forbids(e) {
			full, _ := e.rate()
			count = max(count, int(math.Round(t.badness(e.Mean())/math.Abs(full)*float64(e.Samples))))
		}
	}
	return count
}

// chancy reports whether mishaps have been seen to come on some seeds and not on others.
func (s *search) chancy(c *Candidate) bool { return s.mishaps(c) > 0 && s.mishaps(c) < c.Runs() }

// brink returns the nearest candidate with mishaps by chance, if the search has pressed up to one.
func (s *search) brink(best *Candidate) (brink *Candidate) {
	reach := max(0.02, 3/float64(s.seeds))
	for _, c := range s.all {
		if s.objective != nil && c != best && distance(c, best) <= reach && s.chancy(c) {
			brink = c
			reach = distance(c, best)
		}
	}
	return brink
}

// retreat steps back from where mishaps come by chance. A search for a min or a max presses on
// until the seeds show one, and so ends where they are rare but real. It goes as far back as
// it would have to go on for them to be common.
func (s *search) retreat(best *Candidate) *Candidate {
	const common, farthest = 10, 0.25
	brink := s.brink(best)
	if brink == nil {
		return best
	}
	towards := func(way float64) *Candidate {
		values := slices.Clone(best.Values)
		for i := range values {
			values[i] = rounded(values[i]+float64(way*(brink.Values[i]-values[i])/distance(brink, best)), 4)
		}
		c := s.with(values)
		s.extend(c, 1, s.seeds)
		return c
	}
	way := 0.001
	for way < farthest && s.mishaps(towards(way)) < common {
		way *= 2
	}
	if back := towards(-way); s.cost(back) < largestBadness {
		return back
	}
	return best
}

// gain is how much better the best is than the worst, for the objective.
func (s *search) gain() float64 {
	badness := func(c *Candidate) float64 { return s.objective.badness(c.estimate(s.objective.measure).Mean()) }
	worst := s.best
	for _, c := range s.all {
		if badness(c) > badness(worst) || badness(c) == badness(worst) && distance(c, s.best) > distance(worst, s.best) {
			worst = c
		}
	}
	s.extend(worst, 1, s.seeds)
	if badness(worst) == badness(s.best) {
		return 0
	}
	return min(badness(worst)-badness(s.best), largestBadness)
}
