package sweep

import (
	"cmp"
	"math"
	"slices"
)

// search looks for the best candidate among those that meet some goals, in rounds of more
// and more seeds.
type search struct {
	*trials
	goals     []*target
	objective *target // what to get nearest to within the goals; nil if any candidate will do
	slack     float64 // see target.aim
	seeds     int     // in this round
	best      *Candidate
	slidTo    *Candidate // where slide last ended
}

func newSearch(tr *trials, goals []*target, objective *target) *search {
	s := &search{trials: tr, goals: goals, objective: objective, slack: 0.01}
	s.seeds = cmp.Or(tr.Seeds, min(max(tr.affordable/200/len(tr.Ranges), usualSeeds), 1000))
	if objective != nil {
		s.slack = 0.05
	}
	return s
}

// try gives a candidate the round's seeds, or as many as show that it is not the best.
func (s *search) try(c *Candidate) *Candidate {
	// The first few seeds can be unlucky for every candidate alike, so later rounds do not go by them.
	s.extend(c, 1, max(s.firstSeeds, s.seeds/20))
	for c.Runs() < s.seeds && !c.exact() && !s.ruledOut(c) && !s.lapsed(c) && s.err == nil {
		s.extend(c, 1, min(4*c.Runs(), s.seeds))
	}
	if s.best == nil || s.cost(c) < s.cost(s.best) && !s.ruledOut(c) {
		s.best = c
	}
	return c
}

// settled reports whether there is nothing better to look for.
func (s *search) settled() bool {
	return s.err != nil || s.objective == nil && s.cost(s.best) < largestBadness
}

// explore is the first round: it looks everywhere coarsely, and then closely.
func (s *search) explore() {
	s.survey()
	for _, t := range s.goals {
		t.takeSize(s.all)
	}
	s.best = nil
	starts := s.contenders(4, 0.15)
	s.halveAll()
	for i, start := range starts {
		if s.settled() || i > 0 && !s.cheap() {
			break
		}
		if len(s.Ranges) > 1 {
			start = s.evolve(start, uint64(i))
		}
		s.polish(start, 0.03, 30)
		s.halveAll()
	}
	s.slide(0.25)
}

// refine is a later round, in which the contenders get more seeds.
func (s *search) refine() {
	s.seeds = min(4*s.seeds, s.mostSeeds)
	before := s.best
	s.best = nil
	s.try(before)
	if s.hasEdge() { // more seeds have moved the edge a little
		s.restoreAll(before, before, -1)
	}
	if !s.settled() {
		s.halveAll()
	}
	if s.settled() {
		return
	}
	reach := 0.01
	count := 2 + len(s.Ranges)
	if s.cheap() {
		count *= 2
	}
	for _, c := range s.contenders(count, 0.06) {
		if !s.ruledOut(c) {
			reach = max(reach, min(distance(c, s.best)/2, 0.1))
		}
	}
	s.halveAll()
	s.polish(s.best, reach, 5)
	if s.slidTo == nil || distance(s.best, s.slidTo) > 0.03 {
		s.slide(0.25)
	}
}

// contenders tries the most promising candidates that are some way apart, and returns them, best first.
func (s *search) contenders(count int, apart float64) (picked []*Candidate) {
	costs := make(map[*Candidate]float64, len(s.all))
	for _, c := range s.all {
		costs[c] = s.cost(c)
	}
	ranked := slices.Clone(s.all)
	slices.SortStableFunc(ranked, func(a, b *Candidate) int { return cmp.Compare(costs[a], costs[b]) })
	for _, c := range ranked {
		crowded := slices.ContainsFunc(picked, func(other *Candidate) bool { return distance(c, other) < apart })
		if len(picked) < count && !crowded {
			picked = append(picked, s.try(c))
		}
	}
	slices.SortStableFunc(picked, func(a, b *Candidate) int { return cmp.Compare(s.cost(a), s.cost(b)) })
	return picked
}

// survey tries the diagonal, and then places spread evenly, the more the cheaper they are.
func (s *search) survey() {
	const diagonal = 16
	count := len(s.Ranges)
	least := diagonal + 1 + 12*(count-1)
	most := 1 + min(1024*count, 4096)
	for i := 0; i < least || i < most && s.spent < s.affordable/4 && !s.settled(); i++ {
		place := make([]float64, count)
		for j := range place {
			switch {
			case i == 1:
				place[j] = 1
			case i > diagonal:
				place[j] = halton(i-1, primes[j])
			case i > 1:
				place[j] = halton(i-1, 2)
			}
		}
		s.try(s.at(place))
		if i == least-1 {
			s.halveAll()
		}
	}
}

var primes = [MaxRanges]int{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53}

// halton returns a term of the sequence that fills the gaps between its earlier terms.
func halton(index, base int) (x float64) {
	for unit := 1 / float64(base); index > 0; index /= base {
		x += float64(unit * float64(index%base))
		unit /= float64(base)
	}
	return x
}

// nearest returns the best candidates on each side of a goal, and of several that are as
// good, those closest to the other side. Either may be nil.
func (s *search) nearest(t *target) (below, above *Candidate) {
	above = s.bestOnSide(t, 1, s.best)
	below = s.bestOnSide(t, -1, cmp.Or(above, s.best))
	return below, s.bestOnSide(t, 1, cmp.Or(below, s.best))
}

func (s *search) bestOnSide(t *target, side int, closeTo *Candidate) (best *Candidate) {
	least := math.Inf(1)
	for _, c := range s.all {
		mean := c.estimate(t.measure).Mean()
		doubtful := c.Runs() < s.seeds && math.Abs(mean-t.middle()) < s.doubt(c, t.measure, c.Runs())
		if c.Errors > 0 || doubtful || math.IsNaN(mean) || cmp.Compare(mean, t.middle()) != side || s.miss(c, t, 0) == 0 {
			continue
		}
		if cost := s.cost(c); cost < least || cost == least && distance(c, closeTo) < distance(best, closeTo) {
			best = c
			least = cost
		}
	}
	return best
}

func (s *search) halveAll() {
	for _, t := range s.goals {
		if !t.implied && !s.settled() {
			s.halve(t)
		}
	}
}

// halve closes in on a goal from candidates on either side, which noise and steps do not mislead.
func (s *search) halve(t *target) {
	below, above := s.nearest(t)
	for below != nil && above != nil && !s.settled() {
		finest := 1e-8
		if below.Rolled() && s.doubt(below, t.measure, s.seeds) > 0 {
			finest = 0.1 / float64(s.seeds)
		}
		c := s.try(s.between(below, above))
		switch {
		case c == below || c == above || distance(below, above) < finest || s.miss(c, t, 0) == 0:
			return
		case c.estimate(t.measure).Mean() < t.middle():
			below = c
		default:
			above = c
		}
	}
}
