package sweep

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/btarena/arena/internal/digest"
)

// Summary is the means of a sweep's metrics. Its memory does not grow with the seeds.
type Summary struct {
	Columns
	Cells []*Cell // in the order met
	// FirstError is what stopped the first run that did stop.
	FirstError string
	// Missing is how many runs the files that were merged do not have.
	Missing int
	// Rules is the revision of the rules that those files were made under.
	Rules int

	byValues map[string]*Cell
	seen     []outcomes
	rolled   bool
}

// NewSummary returns a summary of no runs.
func NewSummary(columns Columns) *Summary {
	return &Summary{Columns: columns, byValues: map[string]*Cell{}, seen: make([]outcomes, len(columns.Metrics))}
}

func keyOf(values []string) string { return strings.Join(values, "\x00") }

// Add takes in some rows.
func (s *Summary) Add(rows []Row) {
	for i := range rows {
		row := &rows[i]
		key := keyOf(row.Values)
		cell := s.byValues[key]
		if cell == nil {
			cell = newCell(row.Values, s.seen)
			s.byValues[key] = cell
			s.Cells = append(s.Cells, cell)
		}
		cell.add(row)
		s.rolled = s.rolled || row.Rolled
		s.FirstError = cmp.Or(s.FirstError, row.Error)
	}
}

// values lists a parameter's values in the order met.
func (s *Summary) values(param int) (values []string) {
	seen := map[string]bool{}
	for _, cell := range s.Cells {
		if value := cell.Values[param]; !seen[value] {
			seen[value] = true
			values = append(values, value)
		}
	}
	return values
}

// changedNothing reports whether all the cells that differ only in a parameter agree.
func (s *Summary) changedNothing(param int) bool {
	results := map[string]digest.Digest{}
	compared := false
	for _, cell := range s.Cells {
		others := keyOf(slices.Delete(slices.Clone(cell.Values), param, param+1))
		before, met := results[others]
		if met && before != cell.results {
			return false
		}
		results[others] = cell.results
		compared = compared || met
	}
	return compared
}

// String returns the table, and what there is to say about it.
func (s *Summary) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	line := func(cells []string) { _, _ = fmt.Fprintln(table, strings.Join(cells, "\t")) } // to a Builder, which cannot fail
	line(slices.Concat(s.Params, []string{"runs"}, s.names()))
	for _, cell := range s.Cells {
		line(cell.texts())
	}
	_ = table.Flush()
	for _, remark := range s.remarks() {
		text.WriteString(remark + "\n")
	}
	return text.String()
}

func (c *Cell) texts() []string {
	texts := append(slices.Clone(c.Values), fmt.Sprint(c.Runs()))
	for _, m := range c.Metrics {
		text := m.String()
		if m.Samples > 0 && m.Samples < c.Runs() {
			text += fmt.Sprintf(" (in %d)", m.Samples)
		}
		texts = append(texts, text)
	}
	return append(texts, c.Passed.format(100, "%"))
}

func (s *Summary) remarks() (remarks []string) {
	stopped, repeated := 0, false
	for _, cell := range s.Cells {
		stopped += cell.Errors
		repeated = repeated || cell.Runs() > 1
	}
	switch {
	case s.rolled && repeated:
		remarks = append(remarks, "± and (a to b) are the 95% interval of the mean.")
	case s.rolled:
		remarks = append(remarks, "Each row is one run, and another seed may give another; --seeds N gives means.")
	case repeated:
		remarks = append(remarks, "The seed changed nothing in the results: no roll was drawn.")
	}
	for i, name := range s.Params {
		if s.changedNothing(i) {
			remarks = append(remarks, name+" changed nothing in the results.")
		}
	}
	if stopped > 0 {
		remarks = append(remarks, fmt.Sprintf("%d runs stopped on an error, the first on: %s", stopped, s.FirstError))
	}
	return remarks
}
