package sweep

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/source"
)

// Columns is the names of a sweep's parameters and metrics.
type Columns struct{ Params, Metrics []string }

// Columns returns the sweep's.
func (s *Sweep) Columns() Columns {
	return Columns{slices.Collect(source.Names(s.Axes, func(a Axis) string { return a.Name })), s.Scenario.About().Metrics}
}

// These columns follow the metrics. Sweep, run and shard say where a row belongs, so that a
// file needs no other to be carried on or merged.
const (
	passedColumn = iota
	hashColumn
	errorColumn
	sweepColumn
	runColumn
	shardColumn
	rolledColumn // this and the rest are new in version 2
	rulesColumn
	checkColumn
)

var lastColumns = [...]string{"passed", "hash", "error", "sweep", "run", "shard", "rolled", "rules", "check"}

func (c Columns) header() []string {
	header := slices.Concat(c.Params, []string{"seed"}, c.Metrics, lastColumns[:])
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
	rules               int
	runs, shard, shards int
}

// paramsMark ends a sweep's ID, so that a reader can tell whether it has the parameters' columns.
func paramsMark(names []string) string {
	folded := slices.Sorted(source.Names(names, source.Name))
	return fmt.Sprintf("p%04x", uint16(xxh3.HashString(strings.Join(folded, "\n"))))
}

func (s *Sweep) origin() origin {
	return origin{s.ID(), s.Scenario.About().Rules, s.Runs(), s.Shard, s.shards()}
}

func (o origin) record(cells []string, row *Row) []string {
	for _, value := range row.Values {
		cells = append(cells, asText(value))
	}
	cells = append(cells, strconv.FormatUint(row.Seed, 10))
	for _, value := range row.Metrics {
		cells = append(cells, "")
		if !math.IsNaN(value) {
			cells[len(cells)-1] = source.FormatNumber(value)
		}
	}
	hash := ""
	if row.Error == "" {
		hash = row.Hash.String()
	}
	return append(cells, strconv.FormatBool(row.Passed), hash, asText(row.Error), o.id,
		strconv.Itoa(row.Run)+" of "+strconv.Itoa(o.runs), strconv.Itoa(o.shard)+" of "+strconv.Itoa(o.shards),
		strconv.FormatBool(row.Rolled), strconv.Itoa(o.rules), o.check(row).String())
}
