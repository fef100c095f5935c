// Package terrain is the ground that pawns stand on: its walls, how round bodies
// move and see among them, and the paths between them.
package terrain

import (
	"sync"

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

	walls []bool
	slack float64 // how far a body may sink into a wall, to absorb rounding
	paths paths
}

// Open returns open ground of a size.
func Open(size gmath.Vec) *Map { return &Map{Size: size, slack: slackFor(size)} }

func slackFor(size gmath.Vec) float64 { return max(1e-7, float64(max(size.X, size.Y)*1e-14)) }

// Tiled returns a map of tiles, given row by row, true for a wall.
func Tiled(walls []bool, columns int, cell float64) *Map {
	rows := len(walls) / columns
	size := gmath.Vec{X: float64(float64(columns) * cell), Y: float64(float64(rows) * cell)}
	m := &Map{Size: size, Columns: columns, Rows: rows, Cell: cell, walls: walls, slack: slackFor(size)}
	m.paths.narrow = sync.OnceValue(func() *lattice { return newLattice(m, 0) })
	return m
}

// Wall reports whether a tile is a wall. All beyond the edge are.
func (m *Map) Wall(column, row int) bool {
	return uint(column) >= uint(m.Columns) || uint(row) >= uint(m.Rows) || m.walls[row*m.Columns+column]
}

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

// girth gives even a point some width, so that it cannot slip between two walls
// that touch at a corner.
func (m *Map) girth(radius float64) float64 { return max(radius, 100*m.slack) }

// Fits reports whether a body of the radius is clear of all walls.
func (m *Map) Fits(p gmath.Vec, radius float64) bool {
	if m.walls != nil {
		radius = m.girth(radius) - float64(2*m.slack)
	}
	if !m.Inside(p, radius) {
		return false
	}
	if m.walls == nil {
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
	if to := from.Add(step); m.walls == nil && m.Inside(to, radius) {
		return to
	} else if m.walls == nil {
		return m.Clamp(to, radius)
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

// Clear reports whether a body that fits can go straight from one place to another.
// With no radius, that is whether there is a line of sight.
func (m *Map) Clear(from, to gmath.Vec, radius float64) bool {
	return m.Inside(to, max(0, radius-float64(2*m.slack))) && (m.walls == nil || m.sweep(from, to.Sub(from), radius, true).share == 1)
}

// Reach returns how far a body that fits gets, going straight towards a place.
func (m *Map) Reach(from, to gmath.Vec, radius float64) gmath.Vec {
	way, share := to.Sub(from), 1.0
	if inside := m.Clamp(to, radius); m.walls != nil {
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
