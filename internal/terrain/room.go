package terrain

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Room returns the place nearest a target where a body fits, whether or not it could walk there.
func (m *Map) Room(target gmath.Vec, radius float64) (place gmath.Vec, ok bool) {
	target = m.Clamp(target, radius)
	if m.Fits(target, radius) || m.Columns == 0 {
		return target, m.Fits(target, radius)
	}
	least := math.Inf(1)
	try := func(column, row int) {
		if m.Wall(column, row) {
			return
		}
		for _, share := range footholds {
			from := gmath.Vec{X: m.edge(column), Y: m.edge(row)}.Add(geom.Scale(share, m.Cell))
			if !m.Fits(from, radius) {
				continue
			}
			if near := m.Slide(from, target.Sub(from), radius); geom.Dist(near, target) < least {
				place = near
				least = geom.Dist(near, target)
			}
		}
	}
	x, y := m.tile(target.X), m.tile(target.Y)
	for ring := 0; ring <= max(m.Columns, m.Rows) && m.edge(ring-2) < least; ring++ {
		for i := -ring; i <= ring; i++ {
			try(x+i, y-ring)
			try(x+i, y+ring)
			try(x-ring, y+i)
			try(x+ring, y+i)
		}
	}
	return place, !math.IsInf(least, 1)
}

// footholds are where in a tile a body may fit, as shares of its side. A wide one may fit only on its edge.
var footholds = [...]gmath.Vec{{X: 0.5, Y: 0.5}, {X: 0.5}, {Y: 0.5}, {}}
