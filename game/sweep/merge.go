package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

// piece is the rows that one file has of one shard.
type piece struct {
	origin
	path string
	rows []Row
}

// Merge sums up the files of some sweeps, or of a sweep's shards. A run that is in more than
// one counts once. The remarks name the shards that are missing, unfinished or repeated.
func Merge(paths ...string) (summary *Summary, remarks []string, err error) {
	var columns Columns
	var pieces []*piece
	for i, path := range paths {
		found, its, err := readPieces(path)
		if err != nil {
			return nil, nil, err
		}
		if i > 0 && !slices.Equal(its.header(), columns.header()) {
			return nil, nil, source.Errorf(source.Pos{File: path}, "its columns are not those of %s", paths[0])
		}
		columns = its
		pieces = append(pieces, found...)
	}
	slices.SortStableFunc(pieces, func(a, b *piece) int { return cmp.Or(cmp.Compare(a.id, b.id), a.shards-b.shards, a.shard-b.shard) })
	if err := checkAgreement(pieces); err != nil {
		return nil, nil, err
	}
	summary = NewSummary(columns)
	seen := map[string]string{} // the file of each run, when sweeps are mixed
	for rest := pieces; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].id == rest[0].id {
			n++
		}
		rows, about := mergeShards(rest[:n])
		for i := 0; i < len(rows) && n < len(pieces); i++ {
			key := fmt.Sprintf("%s, seed %d", strings.Join(rows[i].Values, ", "), rows[i].Seed)
			if other, twice := seen[key]; twice {
				return nil, nil, source.Errorf(source.Pos{File: rest[0].path}, "it and %s are from different sweeps or sources, and both have the run %s", other, key)
			}
			seen[key] = rest[0].path
		}
		if len(rest) < len(pieces) {
			about = append(about, fmt.Sprintf("%s and %s are from different sweeps, whose sources may differ", pieces[0].path, rest[0].path))
		}
		summary.Add(rows)
		summary.Missing += rest[0].runs - len(rows)
		remarks = append(remarks, about...)
		rest = rest[n:]
	}
	if len(pieces) > 0 {
		summary.Rules = pieces[0].rules
	}
	return summary, remarks, nil
}

// checkAgreement refuses rows that cannot all be as sweeps wrote them. It is all that can
// show damage in a file with no column check.
func checkAgreement(pieces []*piece) error {
	type run struct {
		sweep  string
		number int
	}
	type setting struct {
		sweep, values string
		seed          uint64
	}
	rows := map[run]*Row{}
	numbers := map[setting]int{}
	for i, p := range pieces {
		place := source.Pos{File: p.path}
		if p.rules != pieces[0].rules {
			return source.Errorf(place, "it was made under revision %d of the rules and %s under %d, so their runs cannot be merged; run the older sweep's command again to renew its file",
				p.rules, pieces[0].path, pieces[0].rules)
		}
		if i > 0 && p.id == pieces[i-1].id && p.runs != pieces[i-1].runs {
			return source.Errorf(place, "a row is damaged: one sweep cannot have both %d and %d runs", pieces[i-1].runs, p.runs)
		}
		for j := range p.rows {
			row := &p.rows[j]
			its := setting{p.id, keyOf(row.Values), row.Seed}
			if twin := rows[run{p.id, row.Run}]; twin != nil && !twin.alike(row) {
				return source.Errorf(place, "a row is damaged: run %d is here twice, with different results", row.Run)
			}
			if number, met := numbers[its]; met && number != row.Run {
				return source.Errorf(place, "a row is damaged: the runs %d and %d have the same values and seed", number, row.Run)
			}
			rows[run{p.id, row.Run}] = row
			numbers[its] = row.Run
		}
	}
	return nil
}

// alike reports whether two rows are of the same run with the same results, but for a spreadsheet's rounding.
func (r *Row) alike(other *Row) bool {
	var o origin
	same := *other
	same.Rolled = r.Rolled // version 1 does not say
	return o.check(r).agrees(o.check(&same).String())
}

func readPieces(path string) (pieces []*piece, columns Columns, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, columns, source.Errorf(source.Pos{File: path}, "cannot read it: %v", errors.Unwrap(err))
	}
	defer file.Close()
	r, err := newReader(path, transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if err != nil {
		return nil, columns, err
	}
	var first []ai.Value
	byOrigin := map[origin]*piece{}
	for {
		row, from, err := r.next()
		if errors.Is(err, io.EOF) {
			return pieces, r.Columns, nil
		} else if err != nil {
			return nil, columns, err
		}
		first, err = r.settle(&row, first)
		if err != nil {
			return nil, columns, err
		}
		if byOrigin[from] == nil {
			byOrigin[from] = &piece{origin: from, path: path}
			pieces = append(pieces, byOrigin[from])
		}
		byOrigin[from].rows = append(byOrigin[from].rows, row)
	}
}

// mergeShards returns one sweep's rows in order, once each.
func mergeShards(pieces []*piece) (rows []Row, remarks []string) {
	first := pieces[0]
	have := map[int]bool{}
	for i, p := range pieces {
		if i > 0 && p.origin == pieces[i-1].origin {
			remarks = append(remarks, fmt.Sprintf("shard %d/%d is repeated, in %s and %s; its runs count once", p.shard, p.shards, pieces[i-1].path, p.path))
		}
		if whole := (p.runs - p.shard + p.shards - 1) / p.shards; len(p.rows) < whole {
			remarks = append(remarks, fmt.Sprintf("shard %d/%d is unfinished: %s has %d of its %d runs", p.shard, p.shards, p.path, len(p.rows), whole))
		}
		rows = append(rows, p.rows...)
		have[p.shard] = have[p.shard] || p.shards == first.shards
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return a.Run - b.Run })
	rows = slices.CompactFunc(rows, func(a, b Row) bool { return a.Run == b.Run })
	const mostNamed = 50
	var missing []string
	for shard := 0; shard < min(first.shards, first.runs) && len(rows) < first.runs && len(missing) < mostNamed; shard++ {
		if !have[shard] {
			missing = append(missing, fmt.Sprintf("%d/%d", shard, first.shards))
		}
	}
	if missing != nil {
		remarks = append(remarks, fmt.Sprintf("missing shards: %s; only %d of the %d runs are here", strings.Join(missing, ", "), len(rows), first.runs))
	}
	return rows, remarks
}
