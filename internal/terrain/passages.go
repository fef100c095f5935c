package terrain

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Pinches reports whether there are walls within a distance of a place on two opposite sides.
func (m *Map) Pinches(p gmath.Vec, distance float64) bool {
	if m.Columns == 0 || m.isOpen(p, distance) {
		return false
	}
	x, y := m.tile(p.X), m.tile(p.Y)
	hasWall := func(dx, dy int) bool {
		reach := distance
		if dx*dy != 0 {
			reach *= math.Sqrt2 / 2
		}
		endX, endY := m.tile(p.X+float64(float64(dx)*reach)), m.tile(p.Y+float64(float64(dy)*reach))
		for i := 1; i <= max((endX-x)*dx, (endY-y)*dy); i++ {
			if m.Wall(x+i*dx, y+i*dy) {
				return true
			}
		}
		return false
	}
	return hasWall(1, 0) && hasWall(-1, 0) || hasWall(0, 1) && hasWall(0, -1) || hasWall(1, 1) && hasWall(-1, -1) || hasWall(1, -1) && hasWall(-1, 1)
}

// Onward returns the way to the middle of the next tile along a passage one tile wide, for a body that is going in about some direction.
func (m *Map) Onward(p, direction gmath.Vec) (way gmath.Vec, ok bool) {
	if m.Columns == 0 {
		return way, false
	}
	x, y := m.tile(p.X), m.tile(p.Y)
	best, exits := math.Inf(-1), 0
	for _, d := range [...]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		if m.Wall(x+d.x, y+d.y) {
			continue
		}
		exits++
		if along := geom.Dot(direction, gmath.Vec{X: float64(d.x), Y: float64(d.y)}); along > best {
			best = along
			way = geom.Unit(m.middleOf(x+d.x, y+d.y).Sub(p))
		}
	}
	return way, exits == 2
}
