package terrain

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// lattice is the places where a body of some radius can stand, and the steps between
// them. A body no wider than a tile stands on the tiles' centres. A wider one also
// stands on their edges and corners, which is where the middle of a passage may be.
type lattice struct {
	columns, rows int
	pitch, origin float64
	exits         []uint8 // a bit for each of the directions
	region        []int32 // 0 where the body does not fit
}

// node is a place on a lattice.
type node struct{ x, y int16 }

// directions has each one's opposite four places on. The odd ones are diagonal.
var directions = [8]node{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

func (n node) step(direction int) node {
	return node{n.x + directions[direction].x, n.y + directions[direction].y}
}

func (l *lattice) index(n node) int { return int(n.y)*l.columns + int(n.x) }

func (l *lattice) place(n node) gmath.Vec {
	return gmath.Vec{X: l.origin + float64(float64(n.x)*l.pitch), Y: l.origin + float64(float64(n.y)*l.pitch)}
}

func (l *lattice) nearest(p gmath.Vec) node {
	round := func(x float64, count int) int16 {
		return int16(min(max(math.Floor((x-l.origin)/l.pitch+0.5), 0), float64(count-1)))
	}
	return node{round(p.X, l.columns), round(p.Y, l.rows)}
}

func (l *lattice) regionOf(n node) int32 {
	if uint(n.x) >= uint(l.columns) || uint(n.y) >= uint(l.rows) {
		return 0
	}
	return l.region[l.index(n)]
}

func (l *lattice) nodes(yield func(node) bool) {
	for y := range int16(l.rows) {
		for x := range int16(l.columns) {
			if !yield(node{x, y}) {
				return
			}
		}
	}
}

func newLattice(m *Map, radius float64) *lattice {
	const unlabelled = -1
	l := &lattice{columns: m.Columns, rows: m.Rows, pitch: m.Cell, origin: float64(m.Cell / 2)}
	wide := radius > m.Cell/2
	if wide {
		l.columns = 2*m.Columns - 1
		l.rows = 2*m.Rows - 1
		l.pitch = l.origin
	}
	l.exits = make([]uint8, l.columns*l.rows)
	l.region = make([]int32, l.columns*l.rows)
	for n := range l.nodes {
		if wide && m.Fits(l.place(n), radius) || !wide && !m.walls[l.index(n)] {
			l.region[l.index(n)] = unlabelled
		}
	}
	for n := range l.nodes {
		for direction := 0; direction < 4 && l.regionOf(n) != 0; direction++ {
			next := n.step(direction)
			open := l.regionOf(next) != 0
			if open && wide {
				open = m.Clear(l.place(n), l.place(next), radius)
			} else if open {
				open = l.regionOf(node{n.x, next.y}) != 0 && l.regionOf(node{next.x, n.y}) != 0
			}
			if open {
				l.exits[l.index(n)] |= 1 << direction
				l.exits[l.index(next)] |= 1 << (direction + 4)
			}
		}
	}
	regions := int32(0)
	for n := range l.nodes {
		if l.region[l.index(n)] == unlabelled {
			regions++
			l.flood(n, regions)
		}
	}
	return l
}

func (l *lattice) flood(from node, region int32) {
	l.region[l.index(from)] = region
	for queue := []node{from}; len(queue) > 0; queue = queue[1:] {
		for direction := range directions {
			if next := queue[0].step(direction); l.exits[l.index(queue[0])]>>direction&1 != 0 && l.region[l.index(next)] != region {
				l.region[l.index(next)] = region
				queue = append(queue, next)
			}
		}
	}
}

// around yields the nodes where the body fits, within so many steps of a place.
func (l *lattice) around(p gmath.Vec, steps int16) func(func(node) bool) {
	center := l.nearest(p)
	return func(yield func(node) bool) {
		for y := center.y - steps; y <= center.y+steps; y++ {
			for x := center.x - steps; x <= center.x+steps; x++ {
				if l.regionOf(node{x, y}) != 0 && !yield(node{x, y}) {
					return
				}
			}
		}
	}
}

// attach finds the nearest node that a body at a place can go straight to.
func (l *lattice) attach(m *Map, p gmath.Vec, radius float64) (best node, ok bool) {
	if l.pitch == m.Cell { // a narrow body can always reach the centre of its own tile
		return l.nearest(p), l.regionOf(l.nearest(p)) != 0
	}
	least := math.Inf(1)
	for n := range l.around(p, 2) {
		if d := geom.DistSquared(p, l.place(n)); d < least && m.Clear(p, l.place(n), radius) {
			best = n
			least = d
			ok = true
		}
	}
	return best, ok
}
