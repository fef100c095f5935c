// Package terrain is the ground that pawns stand on: its walls, how round bodies
// move and see among them, and the paths between them.
package terrain

import (
	"cmp"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// MaxTiles is the most columns, and the most rows, that a map may have.
const MaxTiles = 4096

// Map is open ground or square tiles. Its edge is a wall. It never changes, so any
// number of worlds and threads can share it.
type Map struct {
	Size gmath.Vec
	// Columns and Rows are zero on open ground.
	Columns, Rows int
	Cell          float64

	walls  bitmap
	sight  *Map    // if water makes that another
	slack  float64 // how far a body may sink into a wall, to absorb rounding
	graphs graphs
	gates  *Gates // if it is one of theirs
}

// Tile is a kind of ground.
type Tile uint8

// Water stops bodies, and not sight.
const (
	Floor Tile = iota
	Wall
	Water
)

// Open returns open ground of a size.
func Open(size gmath.Vec) *Map { return &Map{Size: size, slack: slackFor(size)} }

func slackFor(size gmath.Vec) float64 { return max(1e-7, float64(max(size.X, size.Y)*1e-14)) }

// Tiled returns a map of tiles, given row by row.
func Tiled(tiles []Tile, columns int, cell float64) *Map {
	walls := newBitmap(columns, len(tiles)/columns)
	opaque := walls.clone()
	for y := range walls.rows {
		for x, tile := range tiles[y*columns:][:columns] {
			if tile != Floor {
				walls.set(x, y, true)
				opaque.set(x, y, tile == Wall)
			}
		}
	}
	return layered(walls, opaque, cell)
}

func layered(walls, opaque bitmap, cell float64) *Map {
	m := tiled(walls, cell)
	if !slices.Equal(walls.words, opaque.words) {
		m.sight = tiled(opaque, cell)
	}
	return m
}

func tiled(walls bitmap, cell float64) *Map {
	size := gmath.Vec{X: float64(float64(walls.columns) * cell), Y: float64(float64(walls.rows) * cell)}
	return &Map{Size: size, Columns: walls.columns, Rows: walls.rows, Cell: cell, walls: walls, slack: slackFor(size)}
}

// Sight returns the map as it is to eyes and blows, with floor where there is water.
func (m *Map) Sight() *Map { return cmp.Or(m.sight, m) }

// Sees reports whether there is a line of sight from one place to another.
func (m *Map) Sees(from, to gmath.Vec) bool { return m.Sight().Clear(from, to, 0) }

// Equal reports whether two maps are of the same ground.
func (m *Map) Equal(other *Map) bool {
	return m.Size == other.Size && m.Columns == other.Columns &&
		slices.Equal(m.walls.words, other.walls.words) && slices.Equal(m.Sight().walls.words, other.Sight().walls.words)
}

// IsFloor reports whether a place is on the map, in a tile that bodies can enter.
func (m *Map) IsFloor(p gmath.Vec) bool {
	return m.Inside(p, 0) && (m.Columns == 0 || !m.Wall(min(m.tile(p.X), m.Columns-1), min(m.tile(p.Y), m.Rows-1)))
}

// Wall reports whether a tile stops bodies. All beyond the edge do.
func (m *Map) Wall(column, row int) bool { return m.walls.has(column, row) }

// tile returns the column or row of a coordinate, at most one beyond the largest map.
func (m *Map) tile(x float64) int {
	x /= m.Cell
	switch {
	case x < 0:
		return -1
	case x < MaxTiles:
		return int(x)
	}
	return MaxTiles
}

func (m *Map) edge(tile int) float64 { return float64(float64(tile) * m.Cell) }

func (m *Map) middleOf(column, row int) gmath.Vec {
	half := float64(m.Cell / 2)
	return gmath.Vec{X: m.edge(column) + half, Y: m.edge(row) + half}
}

// girth gives even a point some width, so that it cannot slip between two walls
// that touch at a corner.
func (m *Map) girth(radius float64) float64 { return max(radius, 100*m.slack) }

// Fits reports whether a body of the radius is clear of all walls.
func (m *Map) Fits(p gmath.Vec, radius float64) bool {
	if m.Columns > 0 {
		radius = m.girth(radius) - float64(2*m.slack)
	}
	if !m.Inside(p, radius) {
		return false
	}
	if m.Columns == 0 {
		return true
	}
	for row, last := m.tile(p.Y-radius), m.tile(p.Y+radius); row <= last; row++ {
		for column, last := m.tile(p.X-radius), m.tile(p.X+radius); column <= last; column++ {
			if !m.Wall(column, row) {
				continue
			}
			nearest := gmath.Vec{X: min(max(p.X, m.edge(column)), m.edge(column+1)), Y: min(max(p.Y, m.edge(row)), m.edge(row+1))}
			if geom.DistSquared(p, nearest) < float64(radius*radius) {
				return false
			}
		}
	}
	return true
}

// Clamp returns the nearest place where a body is inside the edge.
func (m *Map) Clamp(p gmath.Vec, radius float64) gmath.Vec {
	if m.Inside(p, radius) {
		return p
	}
	return gmath.Vec{X: min(max(p.X, radius), m.Size.X-radius), Y: min(max(p.Y, radius), m.Size.Y-radius)}
}

// Inside reports whether a body is inside the edge.
func (m *Map) Inside(p gmath.Vec, radius float64) bool {
	return p.X >= radius && p.Y >= radius && p.X <= m.Size.X-radius && p.Y <= m.Size.Y-radius
}

// Slide returns where a body that fits ends up after a step of any length, sliding
// along the walls that it meets.
func (m *Map) Slide(from, step gmath.Vec, radius float64) gmath.Vec {
	if to := from.Add(step); m.Columns == 0 && m.Inside(to, radius) {
		return to
	} else if m.Columns == 0 {
		return m.Clamp(to, radius)
	}
	if m.isOpen(from, radius+math.Abs(step.X)+math.Abs(step.Y)) {
		return from.Add(step)
	}
	const mostTurns = 4
	at, wish := from, step
	for range mostTurns {
		hit := m.sweep(at, step, radius, false)
		if hit.share == 1 {
			return at.Add(step)
		}
		next := at.Add(geom.Scale(step, hit.share))
		if !m.Fits(next, radius) {
			break
		}
		rest := geom.Scale(step, 1-hit.share)
		at = next
		step = rest.Sub(geom.Scale(hit.normal, geom.Dot(rest, hit.normal)))
		if geom.Dot(step, wish) <= 0 {
			break
		}
	}
	return at
}

// isOpen is a quick test that there is no wall within a distance of a place, each way. It may fail though there is none.
func (m *Map) isOpen(p gmath.Vec, distance float64) bool {
	perUnit := 1 / m.Cell
	x, y, reach := float64(p.X*perUnit), float64(p.Y*perUnit), float64(distance*perUnit)+0.01
	if !(reach < 4 && x > reach && y > reach && x+reach < float64(m.Columns) && y+reach < float64(m.Rows)) {
		return false
	}
	left, right := int(x-reach), int(x+reach)
	if left>>6 != right>>6 {
		return false
	}
	walls := uint64(0)
	for row, last := int(y-reach), int(y+reach); row <= last; row++ {
		walls |= m.walls.words[row*m.walls.stride+left>>6]
	}
	return walls>>(left&63)<<((63-right+left)&63) == 0
}

// Clear reports whether a body that fits can go straight from one place to another.
func (m *Map) Clear(from, to gmath.Vec, radius float64) bool {
	return m.Inside(to, max(0, radius-float64(2*m.slack))) && (m.Columns == 0 || m.sweep(from, to.Sub(from), radius, true).share == 1)
}

// Reach returns how far a body that fits gets, going straight towards a place.
func (m *Map) Reach(from, to gmath.Vec, radius float64) gmath.Vec {
	way, share := to.Sub(from), 1.0
	if inside := m.Clamp(to, radius); m.Columns > 0 {
		share = m.sweep(from, way, radius, false).share
	} else if inside != to {
		for _, axis := range [...][2]float64{{inside.X - from.X, way.X}, {inside.Y - from.Y, way.Y}} {
			if axis[1] != 0 {
				share = min(share, max(0, axis[0]/axis[1]))
			}
		}
	}
	return m.Clamp(from.Add(geom.Scale(way, share)), radius)
}
