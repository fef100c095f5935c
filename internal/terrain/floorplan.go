package terrain

import (
	"math"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// floorPlan is a map as it is to bodies of about one size: each gap that they do not fit through is walled
// up, and they are then points. Which corner sees which is found out as searches come to need it.
type floorPlan struct {
	*Map
	corners
	regions func() *regions
	views   []atomic.Pointer[view] // by corner
	bytes   atomic.Int64           // of the views
	isVast  bool
}

// view is the corners that a path can go on to from one.
type view struct {
	corners []corner
	reach   box
}

func newFloorPlan(m *Map, gap int) *floorPlan {
	const vastFloor, vastCorners = 200_000, 4096
	p := &floorPlan{Map: m, corners: findCorners(&m.walls)}
	if gap > 0 {
		p.Map = tiled(p.closeGaps(gap), m.Cell)
		p.corners = findCorners(&p.walls)
	}
	p.regions = sync.OnceValue(func() *regions { return newRegions(&p.walls) })
	p.views = make([]atomic.Pointer[view], len(p.list))
	floor := 0
	for _, word := range p.walls.words {
		floor += bits.OnesCount64(^word)
	}
	p.isVast = floor > vastFloor && len(p.list) > vastCorners
	return p
}

// widestGap returns the square of the widest gap between two tiles, in tiles, that is too narrow for a body.
func widestGap(radius, cell float64) int {
	const widest = 2 * MaxTiles * MaxTiles
	width := 2 * radius / cell
	for gap := int(min(math.Ceil(float64(width*width)-1e-9), widest)) - 1; gap > 0; gap-- {
		for x := 0; 2*x*x <= gap; x++ {
			if y := int(math.Sqrt(float64(gap - x*x))); x*x+y*y == gap {
				return gap
			}
		}
	}
	return 0
}

// closeGaps draws a wall from each corner to the walls that it faces across no more than a gap. A wall
// that is beyond another both ways needs none.
func (p *floorPlan) closeGaps(gap int) bitmap {
	closed := p.walls.clone()
	for _, c := range p.list {
		x, y := c.x()-max(c.outX(), 0), c.y()-max(c.outY(), 0) // its wall
		nearest := math.MaxInt
		for rows := 0; nearest > 0 && (rows-1)*(rows-1) <= gap; rows++ {
			columns := p.toWall(x+c.outX()*btoi(rows == 0), y+rows*c.outY(), c.outX()) + btoi(rows == 0)
			across, along := max(columns-1, 0), max(rows-1, 0)
			if columns < nearest && across*across+along*along <= gap {
				drawWall(&closed, x, y, columns*c.outX(), rows*c.outY())
			}
			nearest = min(nearest, columns)
		}
	}
	return closed
}

// toWall returns how many columns it is from a tile to a wall.
func (p *floorPlan) toWall(x, y, way int) int {
	switch {
	case p.walls.has(x, y):
		return 0
	case way > 0:
		return p.walls.row(y).nextSet(x) - x
	}
	return x - p.walls.row(y).lastSet(x)
}

func drawWall(walls *bitmap, x, y, dx, dy int) {
	steps := max(dx, -dx, dy, -dy)
	share := func(whole, i int) int { return int(math.Round(float64(whole*i) / float64(steps))) }
	for i := 1; i < steps; i++ {
		if column, row := x+share(dx, i), y+share(dy, i); !walls.has(column, row) {
			walls.set(column, row, true)
		}
	}
}

// viewFrom returns what a corner sees. It may be in the scanner's own memory.
func (p *floorPlan) viewFrom(id uint32, s *scanner) []corner {
	const mostBytes = 256 << 20
	if known := p.views[id].Load(); known != nil {
		return known.corners
	}
	found := s.fromCorner(p, p.list[id])
	if p.bytes.Add(bytesOf(found)) < mostBytes {
		p.views[id].Store(&view{slices.Clone(found), s.reach})
	}
	return found
}

// inherit takes over the views of another version of the map, but for those that a change could touch.
func (p *floorPlan) inherit(old *floorPlan) {
	changed := noBox
	for i, word := range p.walls.words {
		word ^= old.walls.words[i]
		if word != 0 {
			x, y := i%p.walls.stride*64, i/p.walls.stride
			changed.include(x+bits.TrailingZeros64(word), y)
			changed.include(x+bits.Len64(word)-1, y)
		}
	}
	bytes := int64(0)
	for id, c := range old.list {
		if known := old.views[id].Load(); known != nil && !known.reach.meets(changed) {
			p.views[p.id(c)].Store(known)
			bytes += bytesOf(known.corners)
		}
	}
	p.bytes.Store(bytes)
}

func bytesOf(view []corner) int64 { return int64(4*len(view) + 48) }
