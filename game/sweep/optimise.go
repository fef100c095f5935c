package sweep

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
)

// evolve runs CMA-ES, which copes with noise and plateaus, and returns the best that it met.
func (s *search) evolve(from *Candidate, seed uint64) *Candidate {
	const reach = 0.2
	count := len(s.Ranges)
	var spread mat.Cholesky // InitStepSize does not scale the first samples
	spread.Factorize(mat.NewDiagDense(count, slices.Repeat([]float64{reach * reach}, count)))
	method := &optimize.CmaEsChol{InitCholesky: &spread, InitStepSize: 1, Src: rand.NewPCG(2, seed), StopLogDet: float64(count) * math.Log(1e-9)}
	return s.minimise(from, method, 70*count*(count+1))
}

// polish runs Nelder-Mead, for so many candidates times about the square of the ranges.
func (s *search) polish(from *Candidate, reach float64, effort int) {
	count := len(s.Ranges)
	s.minimise(from, &optimize.NelderMead{SimplexSize: reach}, effort*count*(count+1))
}

// minimise tries up to so many candidates, or a third of them once the work is no longer cheap.
func (s *search) minimise(from *Candidate, method optimize.Method, most int) *Candidate {
	best, tried := from, 0
	problem := optimize.Problem{
		Func: func(place []float64) float64 {
			// Beyond an edge the cube is mirrored, so that there is no plateau to get lost on.
			inside := make([]float64, len(place))
			for i, x := range place {
				if finite(x) {
					inside[i] = math.Abs(math.Remainder(x, 2))
				}
			}
			c := s.try(s.at(inside))
			tried++
			if s.cost(c) < s.cost(best) {
				best = c
			}
			return s.cost(c)
		},
		Status: func() (optimize.Status, error) {
			if s.settled() || s.spent > 2*s.affordable && tried > max(most/3, 8) {
				return optimize.Success, nil
			}
			return optimize.NotTerminated, nil
		},
	}
	// However it ends, every candidate that it tried has been kept.
	_, _ = optimize.Minimize(problem, from.place, &optimize.Settings{FuncEvaluations: most, Converger: optimize.NeverTerminate{}}, method)
	return best
}
