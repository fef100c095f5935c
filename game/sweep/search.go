package sweep

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/optimize"

	"github.com/btarena/arena/ai"
)

// search is one try at a tuning. It works in a cube, in which each range runs from 0 to 1.
type search struct {
	*Tuning
	ctx           context.Context
	metric, seeds int
	tried         map[string]*Candidate
	inOrder       []*Candidate
	firstError    string
	needsSeeds    bool
	err           error
}

func (s *search) stopped() bool { return s.err != nil || s.needsSeeds }

func (s *search) measure(values []float64, firstSeed uint64, seeds int) *Cell {
	sweep := Sweep{Scenario: s.Scenario, FirstSeed: firstSeed, Seeds: seeds, Threads: s.Threads}
	for i, r := range s.Ranges {
		sweep.Axes = append(sweep.Axes, Axis{r.Name, []string{ai.FormatNumber(values[i])}})
	}
	summary := NewSummary(sweep.Columns())
	if !s.stopped() {
		s.err = sweep.Run(s.ctx, 0, func(rows []Row) error { summary.Add(rows); return nil })
	}
	if s.firstError = cmp.Or(s.firstError, summary.FirstError); s.stopped() {
		return &Cell{Metrics: make([]Estimate, len(summary.Metrics))}
	}
	return summary.Cells[0]
}

// try measures the values at a place, to so many digits.
func (s *search) try(place []float64, digits int) *Candidate {
	c := &Candidate{place: slices.Clone(place)}
	for i, r := range s.Ranges {
		c.place[i] = min(max(place[i], 0), 1)
		span := float64(c.place[i] * (r.Max - r.Min))
		value := min(max(rounded(r.Min+span, digits), r.Min), r.Max)
		if r.Step > 0 {
			value = r.at(min(math.Round(span/r.Step), math.Floor((r.Max-r.Min)/r.Step+1e-9)))
		}
		c.Values = append(c.Values, value)
	}
	key := fmt.Sprint(c.Values)
	if known := s.tried[key]; known != nil {
		c.Cell = known.Cell
		return c
	}
	c.Cell = s.measure(c.Values, 1, s.seeds)
	s.needsSeeds = s.needsSeeds || s.seeds < s.Tuning.seeds() && c.estimate(s.metric).Margin() > 0
	if s.tried[key], s.inOrder = c, append(s.inOrder, c); s.Progress != nil {
		s.Progress()
	}
	return c
}

const allDigits = 9

// mean is NaN if the metric has no value, or if a run stopped on an error.
func (s *search) mean(c *Candidate) float64 {
	if c.Errors > 0 {
		return math.NaN()
	}
	return c.estimate(s.metric).Mean()
}

func (s *search) cost(c *Candidate) float64 {
	const worst = 1e300
	switch mean, goal := s.mean(c), s.Goal.Value; {
	case math.IsNaN(mean):
		return math.MaxFloat64
	case finite(goal):
		return min(math.Abs(mean-goal), worst)
	default:
		return min(max(mean*-math.Copysign(1, goal), -worst), worst)
	}
}

func (s *search) best() *Candidate {
	return slices.MinFunc(s.inOrder, func(a, b *Candidate) int { return cmp.Compare(s.cost(a), s.cost(b)) })
}

// nearest returns the best candidate below the goal (-1) or above it (1), or nil.
func (s *search) nearest(side int) (nearest *Candidate) {
	for _, c := range s.inOrder {
		if mean := s.mean(c); !math.IsNaN(mean) && cmp.Compare(mean, s.Goal.Value) == side && (nearest == nil || s.cost(c) <= s.cost(nearest)) {
			nearest = c
		}
	}
	return nearest
}

// tolerance is 1% of the goal or, if that is 0, a little of how far the metric was seen to range.
func (s *search) tolerance() (tolerance float64) {
	for _, c := range s.inOrder {
		if mean := s.mean(c); s.Goal.Value == 0 && finite(mean) {
			tolerance = max(tolerance, math.Abs(mean)*1e-4)
		}
	}
	return max(tolerance, math.Abs(s.Goal.Value)/100)
}

// run looks everywhere coarsely, and then closely. Halving between two candidates on either
// side of the goal is not misled by noise or steps, so that is used whenever it can be.
func (s *search) run() *Candidate {
	s.survey()
	if !s.settled() {
		s.optimise()
	}
	if below, above := s.nearest(-1), s.nearest(1); below != nil && above != nil {
		for halvings := 0; halvings < 24 && s.cost(s.best()) > s.tolerance()/100; halvings++ {
			middle := make([]float64, len(s.Ranges))
			for i := range middle {
				middle[i] = (below.place[i] + above.place[i]) / 2
			}
			if c := s.try(middle, allDigits); s.mean(c) < s.Goal.Value {
				below = c
			} else {
				above = c
			}
		}
	}
	return s.simplest(s.best())
}

// settled reports whether the goal has been hit or has candidates on both sides.
func (s *search) settled() bool {
	return s.stopped() || finite(s.Goal.Value) && (s.cost(s.best()) == 0 || s.nearest(-1) != nil && s.nearest(1) != nil)
}

func (s *search) survey() {
	const alongDiagonal = 16
	place, random := make([]float64, len(s.Ranges)), rand.New(rand.NewPCG(1, 1))
	for i := range alongDiagonal + 1 + 12*(len(place)-1) {
		for j := range place {
			if place[j] = float64(i) / alongDiagonal; i > alongDiagonal {
				place[j] = random.Float64()
			}
		}
		s.try(place, allDigits)
	}
}

// optimise uses CMA-ES, which copes with noise and plateaus, and polishes with Nelder-Mead.
func (s *search) optimise() {
	count := len(s.Ranges)
	methods := []optimize.Method{
		&optimize.CmaEsChol{InitStepSize: 0.25, Src: rand.NewPCG(2, 2), StopLogDet: float64(count) * math.Log(1e-9)},
		&optimize.NelderMead{SimplexSize: 0.02},
	}
	problem := optimize.Problem{
		Func: func(place []float64) float64 {
			// Beyond an edge the cube is mirrored, so that there is no plateau to get lost on.
			inside := make([]float64, count)
			for i, x := range place {
				inside[i] = math.Abs(math.Remainder(x, 2))
			}
			return s.cost(s.try(inside, allDigits))
		},
		Status: func() (optimize.Status, error) {
			if s.settled() {
				return optimize.Success, nil
			}
			return optimize.NotTerminated, nil
		},
	}
	for i, method := range methods {
		budget := []int{70 * count * (count + 1), 20 * count * (count + 1)}[i]
		// However it ends, every candidate that it tried has been kept.
		_, _ = optimize.Minimize(problem, s.best().place, &optimize.Settings{FuncEvaluations: budget, Converger: optimize.NeverTerminate{}}, method)
	}
}

// simplest rounds the values as far as it can without doing noticeably worse.
func (s *search) simplest(best *Candidate) *Candidate {
	slack := 0.0
	if finite(s.Goal.Value) {
		slack = s.tolerance() / 20
	}
	for digits := 2; digits <= 6; digits++ {
		if c := s.try(best.place, digits); s.cost(c) <= s.cost(best)+slack || digits == 6 && s.cost(c)-s.cost(best) <= math.Abs(s.mean(best))*1e-6 {
			return c
		}
	}
	return best
}
