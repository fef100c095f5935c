package sweep

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/btarena/arena/game/sim"
)

// rowReader reads the cells of one row, and keeps its first error.
type rowReader struct {
	*reader
	cells []string
	err   error
}

func (r *rowReader) row() (row Row) {
	for _, cell := range r.cells[:r.seed] {
		row.Values = append(row.Values, r.plain(cell))
	}
	row.Seed = r.whole(r.seed)
	for i := range r.Metrics {
		row.Metrics = append(row.Metrics, r.number(r.seed+1+i))
	}
	hash, _ := strconv.ParseUint(r.cells[r.last[hashColumn]], 16, 64) // no report needs it, and spreadsheets spoil it
	row.Hash = sim.Hash(hash)
	row.Passed = r.truth(r.last[passedColumn])
	row.Error = r.cells[r.last[errorColumn]]
	row.Rolled = r.last[rolledColumn] == 0 || r.truth(r.last[rolledColumn])
	return row
}

func (r *rowReader) origin() (from origin, run int) {
	from.id = strings.ToLower(r.cells[r.last[sweepColumn]])
	run, from.runs = r.indexOf(r.last[runColumn])
	from.shard, from.shards = r.indexOf(r.last[shardColumn])
	from.rules = 1
	if r.last[rulesColumn] != 0 {
		from.rules = int(r.whole(r.last[rulesColumn]))
	}
	return from, run
}

func (r *rowReader) expect(column int, fine bool) {
	if !fine && r.err == nil {
		r.err = fmt.Errorf("cannot read %q under %s", r.cells[column], r.names[column])
	}
}

func (r *rowReader) whole(column int) uint64 {
	n, err := strconv.ParseUint(strings.TrimSuffix(r.plain(r.cells[column]), ".0"), 10, 64)
	r.expect(column, err == nil)
	return n
}

func (r *rowReader) number(column int) float64 {
	x, err := strconv.ParseFloat(cmp.Or(r.plain(r.cells[column]), "NaN"), 64)
	r.expect(column, err == nil)
	return x
}

func (r *rowReader) truth(column int) bool {
	truth, err := strconv.ParseBool(r.cells[column])
	r.expect(column, err == nil)
	return truth
}

// indexOf reads "3 of 8".
func (r *rowReader) indexOf(column int) (index, count int) {
	before, after, _ := strings.Cut(strings.ToLower(r.cells[column]), "of")
	index, badIndex := strconv.Atoi(strings.TrimSpace(before))
	count, badCount := strconv.Atoi(strings.TrimSpace(after))
	r.expect(column, badIndex == nil && badCount == nil && index >= 0 && index < count && count <= MaxRuns)
	return index, count
}
