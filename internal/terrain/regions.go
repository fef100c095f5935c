package terrain

import (
	"math/bits"
	"sort"
)

// regions says which floor tiles are connected. Each row is a list of runs of floor.
type regions struct {
	runs   []run
	starts []int32 // by row, and one more
}

type run struct {
	from, to int16 // the columns, of which the last is not in it
	region   int32
}

func newRegions(walls *bitmap) *regions {
	g := &regions{starts: make([]int32, 1, walls.rows+1)}
	count := 0
	for _, word := range walls.words { // a run begins at each clear bit after a set one, and at most once more in each word
		count += bits.OnesCount64(^word & (word<<1 | 1))
	}
	g.runs = make([]run, 0, count)
	above := 0
	for y := range walls.rows {
		row, first := walls.row(y), len(g.runs)
		for from := row.nextClear(0); from < walls.columns; {
			own := run{int16(from), int16(row.nextSet(from)), int32(len(g.runs))}
			g.runs = append(g.runs, own)
			for above < first && g.runs[above].to <= own.from {
				above++
			}
			for i := above; i < first && g.runs[i].from < own.to; i++ {
				g.join(int32(i), own.region)
			}
			from = row.nextClear(int(own.to))
		}
		above = first
		g.starts = append(g.starts, int32(len(g.runs)))
	}
	for i := range g.runs { // each points to an earlier one
		g.runs[i].region = g.runs[g.runs[i].region].region
	}
	return g
}

func (g *regions) root(i int32) int32 {
	for g.runs[i].region != i {
		g.runs[i].region = g.runs[g.runs[i].region].region
		i = g.runs[i].region
	}
	return i
}

func (g *regions) join(a, b int32) {
	a = g.root(a)
	b = g.root(b)
	g.runs[max(a, b)].region = min(a, b)
}

// from returns the runs of a row that end after a column.
func (g *regions) from(x, y int) []run {
	runs := g.runs[g.starts[y]:g.starts[y+1]]
	return runs[sort.Search(len(runs), func(i int) bool { return int(runs[i].to) > x }):]
}

// at returns the region of a floor tile.
func (g *regions) at(x, y int) int32 { return g.from(x, y)[0].region }
