package sweep

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game"
)

// Columns is the names of a sweep's parameters and metrics.
type Columns struct{ Params, Metrics []string }

// Columns returns the sweep's.
func (s *Sweep) Columns() Columns {
	return Columns{slices.Collect(source.Names(s.Axes, func(a Axis) string { return a.Name })), s.Scenario.MetricNames()}
}

// The last three say where a row belongs, so that a file needs no other to be carried on or merged.
var lastColumns = []string{"passed", "hash", "error", "sweep", "run", "shard"}

func (c Columns) header() []string {
	header := slices.Concat(c.Params, []string{"seed"}, c.Metrics, lastColumns)
	for i := range header {
		header[i] = asText(header[i])
	}
	return header
}

// asText keeps a spreadsheet from taking text for a formula.
func asText(cell string) string {
	if cell == "" || !strings.ContainsRune("=+-@\t\r'", rune(cell[0])) {
		return cell
	}
	if _, err := strconv.ParseFloat(cell, 64); err == nil {
		return cell
	}
	return "'" + cell
}

func fromText(cell string) string { return strings.TrimPrefix(cell, "'") }

// origin is which shard of which sweep a row is from.
type origin struct {
	id                  string
	runs, shard, shards int
}

func (s *Sweep) origin() origin { return origin{s.ID(), s.Runs(), s.Shard, s.shards()} }

func (o origin) record(cells []string, row *Row) []string {
	for _, value := range row.Values {
		cells = append(cells, asText(value))
	}
	cells = append(cells, strconv.FormatUint(row.Seed, 10))
	for _, value := range row.Metrics {
		if cells = append(cells, ""); !math.IsNaN(value) {
			cells[len(cells)-1] = ai.FormatNumber(value)
		}
	}
	hash := ""
	if row.Error == "" {
		hash = row.Hash.String()
	}
	return append(cells, strconv.FormatBool(row.Passed), hash, asText(row.Error), o.id,
		strconv.Itoa(row.Run)+" of "+strconv.Itoa(o.runs), strconv.Itoa(o.shard)+" of "+strconv.Itoa(o.shards))
}

// reader reads the rows of a sweep's file.
type reader struct {
	Columns
	path string
	csv  *csv.Reader
}

var errNotSweep = errors.New("this is not a sweep's CSV, whose first row has the columns seed, and then " + strings.Join(lastColumns, ", ") + ", with commas between")

func newReader(path string, from io.Reader) (*reader, error) {
	r := &reader{path: path, csv: csv.NewReader(from)}
	r.csv.FieldsPerRecord = -1
	header, _ := r.csv.Read() // a header that cannot be read is not ours either
	for i := range header {
		header[i] = fromText(strings.TrimSpace(header[i]))
	}
	column := func(name string) int {
		return slices.IndexFunc(header, func(cell string) bool { return strings.EqualFold(cell, name) })
	}
	seed, last := column("seed"), len(header)-len(lastColumns)
	for last > seed && !slices.EqualFunc(header[last:last+len(lastColumns)], lastColumns, strings.EqualFold) {
		last-- // past any columns that a person has added
	}
	if len(header) == 1 && strings.ContainsAny(header[0], ";\t") {
		return nil, source.Errorf(source.Pos{File: path, Line: 1}, "its cells have semicolons or tabs between them; save it with commas, and decimal points")
	}
	if seed < 0 || last <= seed {
		return nil, source.Errorf(source.Pos{File: path, Line: 1}, "%v", errNotSweep)
	}
	r.Columns = Columns{header[:seed], header[seed+1 : last]}
	return r, nil
}

func withoutEmptyEnd(cells []string) []string {
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// next returns io.EOF after the last row.
func (r *reader) next() (row Row, from origin, err error) {
	var cells []string
	for len(cells) == 0 {
		if cells, err = r.csv.Read(); errors.Is(err, io.EOF) {
			return row, from, err
		} else if err != nil {
			return row, from, source.Errorf(source.Pos{File: r.path}, "%v", err)
		}
		cells = withoutEmptyEnd(cells)
	}
	line, _ := r.csv.FieldPos(0)
	if row, from, err = r.parse(cells); err != nil {
		return row, from, source.Errorf(source.Pos{File: r.path, Line: line}, "%v", err)
	}
	return row, from, nil
}

func (r *reader) parse(cells []string) (row Row, from origin, err error) {
	params, metrics := len(r.Params), len(r.Metrics)
	if want := params + 1 + metrics + len(lastColumns); len(cells) < want {
		return row, from, fmt.Errorf("this row has %d cells, and needs %d; if a sweep was killed, run it again to finish its file", len(cells), want)
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	check := func(column int, failed error) {
		if failed != nil {
			err = cmp.Or(err, fmt.Errorf("cannot read %q under %s", cells[column], r.header()[column]))
		}
	}
	for _, cell := range cells[:params] {
		row.Values = append(row.Values, fromText(cell))
	}
	var failed error
	row.Seed, failed = strconv.ParseUint(strings.TrimSuffix(cells[params], ".0"), 10, 64)
	check(params, failed)
	for i := params + 1; i <= params+metrics; i++ {
		value, failed := strconv.ParseFloat(cmp.Or(cells[i], "NaN"), 64)
		check(i, failed)
		row.Metrics = append(row.Metrics, value)
	}
	last := params + 1 + metrics
	row.Passed, failed = strconv.ParseBool(cells[last])
	check(last, failed)
	hash, _ := strconv.ParseUint(cells[last+1], 16, 64) // no report needs it, and spreadsheets spoil it
	row.Hash, row.Error, from.id = game.Hash(hash), fromText(cells[last+2]), cells[last+3]
	check(last+4, parseOf(cells[last+4], &row.Run, &from.runs))
	check(last+5, parseOf(cells[last+5], &from.shard, &from.shards))
	return row, from, err
}

// parseOf reads "3 of 8".
func parseOf(cell string, index, count *int) error {
	if _, err := fmt.Sscanf(cell, "%d of %d", index, count); err != nil || *index < 0 || *index >= *count || *count > MaxRuns {
		return strconv.ErrRange
	}
	return nil
}
