package sweep

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

// Estimate is a mean so far. The zero value has no samples.
type Estimate struct {
	Samples      int
	mean, spread float64 // by Welford's method
	infinite     float64 // the sum of those that are
}

// Add adds a sample, unless it is NaN.
func (e *Estimate) Add(x float64) {
	if math.IsNaN(x) {
		return
	}
	if e.Samples++; math.IsInf(x, 0) {
		e.infinite += x
		return
	}
	step := x - e.mean
	e.mean += step / float64(e.Samples)
	e.spread += float64(step * (x - e.mean))
}

// Mean is NaN if there are no samples.
func (e Estimate) Mean() float64 {
	if e.Samples == 0 {
		return math.NaN()
	}
	return e.mean + e.infinite
}

// Margin is half the width of the 95% interval of the mean, by Student's t; 0 if none is known.
func (e Estimate) Margin() float64 {
	if e.Samples < 2 || e.spread == 0 || e.infinite != 0 {
		return 0
	}
	n := float64(e.Samples)
	return distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * math.Sqrt(e.spread/(n-1)/n)
}

func (e Estimate) String() string {
	switch {
	case e.Samples == 0:
		return "none"
	case e.Margin() == 0:
		return brief(e.Mean(), 6)
	}
	return brief(e.Mean(), 4) + " ± " + brief(e.Margin(), 2)
}

func brief(x float64, digits int) string {
	if math.Abs(x) >= math.Pow10(digits) {
		return ai.FormatNumber(math.Round(x))
	}
	return ai.FormatNumber(rounded(x, digits))
}

// Cell is all the runs of one combination of values.
type Cell struct {
	Values  []string
	Metrics []Estimate
	Passed  Estimate
	Errors  int

	results ai.Digest // of its runs in order
	first   ai.Digest
}

// Passed is the name under which the pass rate can be plotted or tuned, as if it were a metric.
const Passed = "passed"

// measures lists the metrics, and then the pass rate.
func (c Columns) measures() []string { return append(slices.Clip(c.Metrics), Passed) }

// metric finds a name's place among the measures.
func (c Columns) metric(flag, name string) (int, error) {
	known := c.measures()
	i := slices.IndexFunc(known, func(m string) bool { return source.Name(m) == source.Name(name) })
	if i < 0 {
		return i, source.Errorf(source.Pos{File: flag}, "unknown metric %q%s", name, source.Hint(name, slices.Values(known)))
	}
	return i, nil
}

func (c *Cell) estimate(metric int) Estimate {
	if metric == len(c.Metrics) {
		return c.Passed
	}
	return c.Metrics[metric]
}

// Summary is the means of a sweep's metrics. Its memory does not grow with the seeds.
type Summary struct {
	Columns
	Cells []*Cell // in the order met
	// FirstError is what stopped the first run that did stop.
	FirstError string

	byValues   map[string]*Cell
	seedMatter bool
}

// NewSummary returns a summary of no runs.
func NewSummary(columns Columns) *Summary {
	return &Summary{Columns: columns, byValues: map[string]*Cell{}}
}

func keyOf(values []string) string { return strings.Join(values, "\x00") }

// Add takes in some rows.
func (s *Summary) Add(rows []Row) {
	for i := range rows {
		row := &rows[i]
		cell := s.byValues[keyOf(row.Values)]
		if cell == nil {
			cell = &Cell{Values: row.Values, Metrics: make([]Estimate, len(s.Metrics))}
			s.byValues[keyOf(row.Values)], s.Cells = cell, append(s.Cells, cell)
		}
		var result ai.Digest
		for m, value := range row.Metrics {
			cell.Metrics[m].Add(value)
			result.Add(ai.Bits(value))
		}
		passed := ai.ValueOf(row.Passed)
		result.Add(uint64(passed.Int))
		if cell.Passed.Add(passed.Float); cell.Passed.Samples == 1 {
			cell.first = result
		}
		cell.results.Add(uint64(result))
		if s.seedMatter = s.seedMatter || result != cell.first; row.Error != "" {
			if cell.Errors++; s.FirstError == "" {
				s.FirstError = row.Error
			}
		}
	}
}

// values lists a parameter's values in the order met.
func (s *Summary) values(param int) (values []string) {
	seen := map[string]bool{}
	for _, cell := range s.Cells {
		if value := cell.Values[param]; !seen[value] {
			seen[value], values = true, append(values, value)
		}
	}
	return values
}

// changedNothing reports whether all the cells that differ only in a parameter agree.
func (s *Summary) changedNothing(param int) bool {
	results, compared := map[string]ai.Digest{}, false
	for _, cell := range s.Cells {
		others := keyOf(slices.Delete(slices.Clone(cell.Values), param, param+1))
		before, met := results[others]
		if met && before != cell.results {
			return false
		}
		results[others], compared = cell.results, compared || met
	}
	return compared
}

// String returns the table, and what there is to say about it.
func (s *Summary) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	line := func(cells []string) { _, _ = fmt.Fprintln(table, strings.Join(cells, "\t")) } // to a Builder, which cannot fail
	line(slices.Concat(s.Params, []string{"runs"}, s.measures()))
	stopped, repeated := 0, false
	for _, cell := range s.Cells {
		runs := cell.Passed.Samples
		cells := append(slices.Clone(cell.Values), fmt.Sprint(runs))
		for _, m := range cell.Metrics {
			if cells = append(cells, m.String()); m.Samples > 0 && m.Samples < runs {
				cells[len(cells)-1] += fmt.Sprintf(" (in %d)", m.Samples)
			}
		}
		line(append(cells, brief(100*cell.Passed.Mean(), 3)+"%"))
		stopped, repeated = stopped+cell.Errors, repeated || runs > 1
	}
	_ = table.Flush()
	if s.seedMatter {
		text.WriteString("± is the 95% interval of the mean.\n")
	} else if repeated {
		text.WriteString("The seed changed nothing in the results.\n")
	}
	for i, name := range s.Params {
		if s.changedNothing(i) {
			fmt.Fprintf(&text, "%s changed nothing in the results.\n", name)
		}
	}
	if stopped > 0 {
		fmt.Fprintf(&text, "%d runs stopped on an error, the first on: %s\n", stopped, s.FirstError)
	}
	return text.String()
}
