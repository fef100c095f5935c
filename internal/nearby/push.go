package nearby

import (
	"math"
	"math/bits"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Body is a circle that pushes others.
type Body struct {
	Pos     gmath.Vec
	Radius  float32
	ID      int32
	cell    uint32
	Walking bool
}

// Pusher works out how overlapping bodies push each other apart. It keeps only
// working space from one push to the next.
type Pusher struct {
	grids  []grid // one for each fourfold range of radius, the smallest first
	pushes []gmath.Vec
}

// Add makes room for bodies of one radius, and returns the list to add them to for
// the next Push. Add them in the order of their IDs.
func (p *Pusher) Add(count int, radius float64) *[]Body {
	_, exponent := math.Frexp(max(radius, 1))
	class := (exponent + 1) / 2
	i, found := slices.BinarySearchFunc(p.grids, class, func(g grid, class int) int { return g.class - class })
	if !found {
		p.grids = slices.Insert(p.grids, i, grid{class: class})
	}
	g := &p.grids[i]
	g.bodies = slices.Grow(g.bodies, count)
	g.largest = max(g.largest, radius)
	return &g.bodies
}

// grid holds the bodies of about one size, sorted into cells as wide as the largest.
// The cells wrap round a table, with those of a row next to each other.
type grid struct {
	class   int
	largest float64
	perUnit float64 // cells
	bodies  []Body
	sorted  []Body
	pushes  []gmath.Vec // by ID; all the grids share it
	starts  []int32     // by cell, where its bodies start in sorted
	row     uint32      // how far apart in the table two rows are
	mask    uint32
}

const (
	// mostLooks bounds a body's search of one row of cells, so a pile costs no more
	// for each body than a crowd does.
	mostLooks = 12
	touching  = 1e-6
)

// Push tells apply how far each body that overlaps another should move.
func (p *Pusher) Push(apply func(b *Body, push gmath.Vec)) {
	for _, g := range p.grids {
		if n := len(g.bodies); n > 0 && int(g.bodies[n-1].ID) >= len(p.pushes) {
			p.pushes = make([]gmath.Vec, g.bodies[n-1].ID+1)
		}
	}
	for i := range p.grids {
		g := &p.grids[i]
		g.pushes = p.pushes
		g.sort()
		g.pushWithin()
		for j := range i {
			g.pushFrom(&p.grids[j])
		}
	}
	for i := range p.grids {
		p.grids[i].apply(apply)
	}
}

// apply goes in the order that the bodies were added in, which suits the caller's memory.
func (g *grid) apply(apply func(*Body, gmath.Vec)) {
	for i := range g.bodies {
		b := &g.bodies[i]
		push := g.pushes[b.ID]
		g.pushes[b.ID] = gmath.Vec{}
		if squared, most := geom.Dot(push, push), float64(b.Radius); squared > float64(most*most) {
			apply(b, geom.Scale(push, most/math.Sqrt(squared)))
		} else if squared > 0 {
			apply(b, push)
		}
	}
	g.bodies = g.bodies[:0]
}

func (g *grid) cell(p gmath.Vec) uint32 {
	return (uint32(int64(p.Y*g.perUnit))*g.row + uint32(int64(p.X*g.perUnit))) & g.mask
}

func (g *grid) sort() {
	n := len(g.bodies)
	g.perUnit = 0.5 / max(g.largest, 1)
	size := max(16, 4<<bits.Len(uint(n)))
	g.mask = uint32(size - 1)
	g.row = uint32(float64(size)*0.381966) | 1 // the golden section spreads rows evenly
	starts := slices.Grow(g.starts[:0], size+2)[:size+2]
	sorted := slices.Grow(g.sorted[:0], n)[:n]
	bodies := g.bodies
	g.starts = starts
	g.sorted = sorted
	g.largest = 0
	clear(starts)
	for i := range bodies {
		bodies[i].cell = g.cell(bodies[i].Pos)
	}
	for i := range bodies {
		starts[bodies[i].cell+2]++
	}
	total := int32(0)
	for i, count := range starts {
		total += count
		starts[i] = total
	}
	for i := range bodies {
		next := &starts[bodies[i].cell+1]
		sorted[*next] = bodies[i]
		*next++
	}
}

// pushWithin meets each pair once: a body looks on along its own row, and at the next row.
func (g *grid) pushWithin() {
	sorted, starts := g.sorted, g.starts
	for i := range sorted {
		b := &sorted[i]
		if end := starts[b.cell+2]; int32(i+1) < end {
			meet(b, sorted[i+1:min(int(end), i+1+mostLooks)], g.pushes)
		}
		if b.cell == g.mask {
			g.meetCells(b, 0, 1)
		}
		if below := (b.cell + g.row - 1) & g.mask; below+2 > g.mask || starts[below] != starts[below+3] {
			g.meetCells(b, below, 3)
		}
	}
}

func (g *grid) pushFrom(smaller *grid) {
	for i := 0; i < len(smaller.sorted) && len(g.sorted) > 0; i++ {
		b := &smaller.sorted[i]
		cell := g.cell(b.Pos) - 1
		g.meetCells(b, cell-g.row, 3)
		g.meetCells(b, cell, 3)
		g.meetCells(b, cell+g.row, 3)
	}
}

func (g *grid) meetCells(b *Body, first, count uint32) {
	first &= g.mask
	if over := int32(first + count - g.mask - 1); over > 0 {
		g.meetCells(b, 0, uint32(over))
		count -= uint32(over)
	}
	others := g.sorted[g.starts[first]:g.starts[first+count]]
	if extra := len(others) - mostLooks; extra > 0 {
		others = others[int(b.ID)%(extra+1):][:mostLooks] // each body meets a different part of the pile
	}
	meet(b, others, g.pushes)
}

// Between two that walk, the earlier in pawn order has the right of way, and a push
// on a walker has a twist. Even pushes would lock them in doorways and head on.
const (
	rightOfWay = 0.1 // the share of the push that the earlier takes
	twist      = 0.3
)

func meet(a *Body, others []Body, pushes []gmath.Vec) {
	for i := range others {
		b := &others[i]
		reach := float64(a.Radius) + float64(b.Radius)
		squared := geom.DistSquared(a.Pos, b.Pos)
		if squared >= float64(reach*reach) {
			continue
		}
		distance := math.Sqrt(squared)
		apart := geom.Scale(a.Pos.Sub(b.Pos), reach/distance-1)
		if reach-distance < touching {
			continue
		}
		if distance < touching {
			apart = geom.Scale(anyWay(a.ID, b.ID), reach)
		}
		share := 0.5
		if a.Walking || b.Walking {
			apart = apart.Add(geom.Scale(geom.Right(apart), twist))
		}
		if a.Walking && b.Walking {
			share = [2]float64{1 - rightOfWay, rightOfWay}[uint32(a.ID-b.ID)>>31]
		}
		mine := geom.Scale(apart, share)
		pushes[a.ID] = pushes[a.ID].Add(mine)
		pushes[b.ID] = pushes[b.ID].Add(mine.Sub(apart))
	}
}

// anyWay is for bodies on one spot: no direction is better than another, so their numbers pick one.
func anyWay(a, b int32) gmath.Vec { return ways[(uint32(a)*2654435761+uint32(b)*2246822519)>>26] }

var ways = func() (all [64]gmath.Vec) {
	for i := range all {
		all[i] = geom.Heading(float64(float64(i) * 360 / 64))
	}
	return all
}()
