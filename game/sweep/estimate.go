package sweep

import (
	"cmp"
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/btarena/arena/ai/source"
)

// Estimate is a metric's mean so far. The zero value has no samples.
type Estimate struct {
	// Samples is how many runs had a value.
	Samples int

	mean, spread float64 // by Welford's method
	infinite     float64 // the sum of the samples that are
	least, most  float64
	nonzero      int
	rolled       bool // other seeds may give other samples
	seen         *outcomes
}

// outcomes is which values a metric has had, over all the runs of a sweep or a search.
type outcomes struct {
	zero    bool
	nonzero float64 // the first
	others  bool
}

func (o *outcomes) add(x float64) {
	switch {
	case x == 0:
		o.zero = true
	case o.nonzero == 0 && finite(x):
		o.nonzero = x
	case x != o.nonzero:
		o.others = true
	}
}

// rate reports whether the metric says only if something happened, and what it gives when
// that does: 1 for a test, or a number of the user's, as in "won ? 100 : 0".
func (o *outcomes) rate() (full float64, isRate bool) {
	full = cmp.Or(o.nonzero, 1)
	return full, !o.others && (o.zero || full == 1)
}

// Add adds a sample, unless it is NaN.
func (e *Estimate) Add(x float64) { e.add(x, true) }

func (e *Estimate) add(x float64, rolled bool) {
	if math.IsNaN(x) {
		return
	}
	if e.seen == nil {
		e.seen = &outcomes{}
	}
	e.seen.add(x)
	e.Samples++
	e.rolled = e.rolled || rolled
	if x != 0 {
		e.nonzero++
	}
	if math.IsInf(x, 0) {
		e.infinite += x
		return
	}
	if e.Samples == 1 {
		e.least = x
		e.most = x
	}
	e.least = min(e.least, x)
	e.most = max(e.most, x)
	step := x - e.mean
	e.mean += step / float64(e.Samples)
	e.spread += float64(step * (x - e.mean))
}

func (e Estimate) rate() (full float64, isRate bool) {
	if e.Samples == 0 {
		return 0, false
	}
	return e.seen.rate()
}

// Mean is NaN if there are no samples.
func (e Estimate) Mean() float64 {
	if e.Samples == 0 {
		return math.NaN()
	}
	if full, isRate := e.rate(); isRate {
		return full * float64(e.nonzero) / float64(e.Samples) // exact, where a running mean leaves dust
	}
	return e.mean + e.infinite
}

// Interval returns the 95% interval of the mean: Clopper and Pearson's for a rate, and
// otherwise Student's. It has no width if no run drew a roll.
func (e Estimate) Interval() (low, high float64) {
	const tail = 0.025
	n := float64(e.Samples)
	full, isRate := e.rate()
	switch {
	case e.rolled && isRate:
		low, high = rateInterval(float64(e.nonzero), n, tail)
		return min(low*full, high*full), max(low*full, high*full)
	case !e.rolled || e.spread == 0 || e.infinite != 0:
		return e.Mean(), e.Mean()
	}
	margin := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(1-tail) * math.Sqrt(e.spread/(n-1)/n)
	return e.mean - margin, e.mean + margin
}

func rateInterval(hits, tries, tail float64) (low, high float64) {
	low = 0
	high = 1
	if hits > 0 {
		low = distuv.Beta{Alpha: hits, Beta: tries - hits + 1}.Quantile(tail)
	}
	if hits < tries {
		high = distuv.Beta{Alpha: hits + 1, Beta: tries - hits}.Quantile(1 - tail)
	}
	return low, high
}

// Margin is how far the interval reaches from the mean, on its longer side.
func (e Estimate) Margin() float64 {
	low, high := e.Interval()
	if !(low < high) {
		return 0
	}
	return max(e.Mean()-low, high-e.Mean())
}

func (e Estimate) String() string { return e.format(1, "") }

// format writes the mean and its interval, multiplied by the scale.
func (e Estimate) format(scale float64, unit string) string {
	mean := e.Mean() * scale
	low, high := e.Interval()
	_, isRate := e.rate()
	switch {
	case e.Samples == 0:
		return "none"
	case e.Samples == 1 || !(low < high):
		return brief(mean, 6) + unit
	case !isRate:
		return brief(mean, 4) + " ± " + brief((high-low)/2, 2)
	}
	// The ends are rounded outwards, so that what is printed is still a 95% interval.
	step := math.Pow(10, math.Floor(math.Log10((high-low)*scale))-1)
	low = math.Floor(low*scale/step+1e-9) * step
	high = math.Ceil(high*scale/step-1e-9) * step
	return fmt.Sprintf("%s%s (%s to %s%[2]s)", brief(mean, 4), unit, brief(low, 9), brief(high, 9))
}

func brief(x float64, digits int) string {
	if math.Abs(x) >= math.Pow10(digits) {
		return source.FormatNumber(math.Round(x))
	}
	return source.FormatNumber(rounded(x, digits))
}
