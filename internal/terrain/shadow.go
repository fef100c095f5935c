package terrain

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Corners lists the corners of a box.
func Corners(box gmath.Rect) [4]gmath.Vec {
	return [4]gmath.Vec{box.Min, {X: box.Max.X, Y: box.Min.Y}, box.Max, {X: box.Min.X, Y: box.Max.Y}}
}

// Hides reports whether one straight wall plainly hides all of a box from a place. Such
// a wall's shadow is convex, so it holds the box if it holds the corners.
func (m *Map) Hides(from gmath.Vec, box gmath.Rect) bool {
	if m.Columns == 0 {
		return false
	}
	way := geom.Scale(box.Min.Add(box.Max), 0.5).Sub(from)
	hit := m.sweep(from, way, 0, false)
	inside := from.Add(geom.Scale(way, hit.share)).Sub(geom.Scale(hit.normal, m.Cell/2))
	column, row := m.tile(inside.X), m.tile(inside.Y)
	if hit.share == 1 || !m.Wall(column, row) {
		return false
	}
	for _, along := range [2]point{{1, 0}, {0, 1}} {
		wall := m.straightWall(column, row, along)
		hidden := true
		for _, corner := range Corners(box) {
			hidden = hidden && crosses(from, corner, wall)
		}
		if hidden {
			return true
		}
	}
	return false
}

// straightWall returns the run of walls through a tile, a little smaller than it is.
func (m *Map) straightWall(column, row int, along point) gmath.Rect {
	const farthest = 64
	dx, dy := along.x, along.y
	reach := func(sign int) (tiles int) {
		for tiles < farthest && m.Wall(column+sign*dx*(tiles+1), row+sign*dy*(tiles+1)) {
			tiles++
		}
		return tiles
	}
	before := reach(-1)
	after := reach(1)
	inset := m.girth(0)
	return gmath.Rect{
		Min: gmath.Vec{X: m.edge(column-dx*before) + inset, Y: m.edge(row-dy*before) + inset},
		Max: gmath.Vec{X: m.edge(column+dx*after+1) - inset, Y: m.edge(row+dy*after+1) - inset},
	}
}

func crosses(from, to gmath.Vec, wall gmath.Rect) bool {
	if max(from.X, to.X) <= wall.Min.X || min(from.X, to.X) >= wall.Max.X || max(from.Y, to.Y) <= wall.Min.Y || min(from.Y, to.Y) >= wall.Max.Y {
		return false
	}
	left, right := false, false
	for _, corner := range Corners(wall) {
		side := geom.Cross(to.Sub(from), corner.Sub(from))
		left = left || side < 0
		right = right || side > 0
	}
	return left && right
}
