package sweep

import (
	"cmp"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
)

// Cell is all the runs of one combination of values.
type Cell struct {
	Values  []string
	Metrics []Estimate
	Passed  Estimate
	// Errors is how many runs stopped, and FirstError what stopped the first.
	Errors     int
	FirstError string

	results digest.Digest // of its runs in order
}

// newCell returns a cell of no runs. Cells that share what has been seen, one for each
// metric, agree on which of them are rates.
func newCell(values []string, seen []outcomes) *Cell {
	c := &Cell{Values: values, Metrics: make([]Estimate, len(seen))}
	for i := range seen {
		c.Metrics[i].seen = &seen[i]
	}
	return c
}

func (c *Cell) add(row *Row) {
	for m, value := range row.Metrics {
		c.Metrics[m].add(value, row.Rolled)
		c.results.Add(digest.Bits(value))
	}
	passed := ai.ValueOf(row.Passed)
	c.Passed.add(passed.Float, row.Rolled)
	c.results.Add(uint64(passed.Int))
	if row.Error != "" {
		c.Errors++
		c.FirstError = cmp.Or(c.FirstError, row.Error)
	}
}

// Runs returns how many there were.
func (c *Cell) Runs() int { return c.Passed.Samples }

// Rolled reports whether any run drew a roll. If none did, every seed gives these results.
func (c *Cell) Rolled() bool { return c.Passed.rolled }

// Passed is the name under which the pass rate can be plotted or tuned, as if it were a metric.
const Passed = "passed"

// shareSuffix makes of a metric's name that of the rate at which runs give it a value.
const shareSuffix = ".share"

// measure is something that a cell has an estimate of.
type measure struct {
	metric int // one past the last is the pass rate
	share  bool
}

// names lists the metrics, and then the pass rate.
func (c Columns) names() []string { return append(slices.Clip(c.Metrics), Passed) }

func (c Columns) nameOf(m measure) string {
	if m.share {
		return c.Metrics[m.metric] + shareSuffix
	}
	return c.names()[m.metric]
}

// measure finds what a name that was given to a flag means.
func (c Columns) measure(flag, name string) (measure, error) {
	for i, known := range c.names() {
		switch source.Name(name) {
		case source.Name(known):
			return measure{metric: i}, nil
		case source.Name(known) + shareSuffix:
			if i < len(c.Metrics) {
				return measure{metric: i, share: true}, nil
			}
		}
	}
	return measure{}, source.Errorf(source.Pos{File: flag}, "unknown metric %q%s", name, source.Hint(name, slices.Values(c.names())))
}

func (c *Cell) estimate(m measure) Estimate {
	switch {
	case m.share:
		return Estimate{Samples: c.Runs(), nonzero: c.Metrics[m.metric].Samples, rolled: c.Rolled(), seen: &outcomes{}}
	case m.metric == len(c.Metrics):
		return c.Passed
	}
	return c.Metrics[m.metric]
}
