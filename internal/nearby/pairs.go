package nearby

import (
	"math"
	"math/bits"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Circle is something that may overlap others.
type Circle struct {
	Pos    gmath.Vec
	Radius float32
	ID     int32
}

// Pair is two circles that overlap.
type Pair struct{ A, B int32 }

// Pairer finds the circles that overlap. It keeps only working space from one time to the next.
type Pairer struct {
	grids []grid // one for each twofold range of radius, the smallest first
	order []int32
	pairs []Pair
}

// Pairs sorts the circles by place, and returns their IDs in that order. Each pair is two places in that list, so
// that going through them does not leap about in memory. In a pile it returns only some. The IDs must count up from 0.
func (p *Pairer) Pairs(circles []Circle) (order []int32, pairs []Pair) {
	const few = 16
	p.pairs = p.pairs[:0]
	p.order = p.order[:0]
	if len(circles) <= few {
		for i := range circles {
			p.order = append(p.order, circles[i].ID)
			p.meet(&circles[i], circles[:i])
		}
		return p.order, p.pairs
	}
	p.deal(circles)
	for i := range p.grids {
		g := &p.grids[i]
		g.sort()
		for j := range g.sorted {
			p.order = append(p.order, g.sorted[j].ID)
			g.sorted[j].ID = int32(len(p.order) - 1)
		}
		p.meetWithin(g)
		for j := range i {
			p.meetAcross(g, &p.grids[j])
		}
	}
	return p.order, p.pairs
}

// deal gives each circle to a grid. Most crowds need only one.
func (p *Pairer) deal(circles []Circle) {
	least, most := uint32(math.MaxUint32), uint32(0)
	for i := range circles { // the bits of a positive float are in its order
		least = min(least, math.Float32bits(circles[i].Radius))
		most = max(most, math.Float32bits(circles[i].Radius))
	}
	const doubling = 23
	count := int((most-least)>>doubling) + 1
	p.grids = slices.Grow(p.grids[:0], count)[:count]
	for i := range p.grids {
		g := &p.grids[i]
		g.largest = math.Float32frombits(most - uint32(count-1-i)<<doubling)
		g.own = g.own[:0]
	}
	for i := 0; i < len(circles) && count > 1; i++ {
		g := &p.grids[count-1-int((most-math.Float32bits(circles[i].Radius))>>doubling)]
		g.own = append(g.own, circles[i])
	}
	for i := range p.grids {
		p.grids[i].circles = p.grids[i].own
	}
	if count == 1 {
		p.grids[0].circles = circles
	}
}

// grid holds the circles of about one size, sorted into cells as wide as the largest.
// The cells wrap round a table, with those of a row next to each other.
type grid struct {
	largest      float32
	circles, own []Circle
	perUnit      float64 // cells
	cells        []uint32
	sorted       []Circle
	starts       []int32 // by cell, where its circles start in sorted
	row          uint32  // how far apart in the table two rows are
	mask         uint32
}

// mostLooks bounds a circle's search of one row of cells, so a pile costs no more for each than a crowd does.
const mostLooks = 64

func (g *grid) cell(p gmath.Vec) uint32 {
	return (uint32(int64(p.Y*g.perUnit))*g.row + uint32(int64(p.X*g.perUnit))) & g.mask
}

func (g *grid) sort() {
	n := len(g.circles)
	g.perUnit = 0.5 / max(float64(g.largest), 1)
	size := max(16, 2<<bits.Len(uint(n)))
	g.mask = uint32(size - 1)
	g.row = uint32(float64(size)*0.381966) | 1 // the golden section spreads rows evenly
	g.starts = slices.Grow(g.starts[:0], size+2)[:size+2]
	g.sorted = slices.Grow(g.sorted[:0], n)[:n]
	g.cells = slices.Grow(g.cells[:0], n)[:n]
	starts, sorted, cells := g.starts, g.sorted, g.cells
	clear(starts)
	for i := range g.circles {
		cells[i] = g.cell(g.circles[i].Pos)
		starts[cells[i]+2]++
	}
	total := int32(0)
	for i, count := range starts {
		total += count
		starts[i] = total
	}
	for i, cell := range cells {
		sorted[starts[cell+1]] = g.circles[i]
		starts[cell+1]++
	}
}

// meetWithin has each circle look on along its own row, and at the next row.
func (p *Pairer) meetWithin(g *grid) {
	for i := range g.sorted {
		c := &g.sorted[i]
		cell := g.cell(c.Pos)
		p.meet(c, g.sorted[i+1:min(int(g.starts[cell+2]), i+1+mostLooks)])
		if cell == g.mask {
			p.meetCells(g, c, 0, 1)
		}
		p.meetCells(g, c, cell+g.row-1, 3)
	}
}

func (p *Pairer) meetAcross(g, smaller *grid) {
	for i := 0; i < len(smaller.sorted) && len(g.sorted) > 0; i++ {
		c := &smaller.sorted[i]
		cell := g.cell(c.Pos) - 1
		p.meetCells(g, c, cell-g.row, 3)
		p.meetCells(g, c, cell, 3)
		p.meetCells(g, c, cell+g.row, 3)
	}
}

func (p *Pairer) meetCells(g *grid, c *Circle, first, count uint32) {
	first &= g.mask
	if over := int32(first + count - g.mask - 1); over > 0 {
		p.meetCells(g, c, 0, uint32(over))
		count -= uint32(over)
	}
	others := g.sorted[g.starts[first]:g.starts[first+count]]
	if extra := len(others) - mostLooks; extra > 0 {
		others = others[int(c.ID)%(extra+1):][:mostLooks] // each meets a different part of the pile
	}
	p.meet(c, others)
}

// meet writes down every pair and keeps those that overlap, as a branch here is mispredicted half the time.
func (p *Pairer) meet(c *Circle, others []Circle) {
	count := len(p.pairs)
	if cap(p.pairs)-count < len(others) {
		p.pairs = slices.Grow(p.pairs, len(others))
	}
	pairs := p.pairs[:count+len(others)]
	for i := range others {
		other := &others[i]
		reach := float64(c.Radius + other.Radius)
		pairs[count] = Pair{c.ID, other.ID}
		count += int(math.Float64bits(geom.DistSquared(c.Pos, other.Pos)-float64(reach*reach)) >> 63)
	}
	p.pairs = p.pairs[:count]
}
