// Package terrain is the ground that pawns stand on.
package terrain

import "github.com/quasilyte/gmath"

// Map is the ground. It never changes, so worlds can share it. Its edge is a wall.
type Map struct {
	Size gmath.Vec
}

// Open returns open ground of a size.
func Open(size gmath.Vec) *Map { return &Map{Size: size} }

// Fits reports whether a body of the radius is clear of all walls.
func (m *Map) Fits(p gmath.Vec, radius float64) bool {
	return p.X >= radius && p.Y >= radius && p.X <= m.Size.X-radius && p.Y <= m.Size.Y-radius
}

// Slide returns where a body that fits ends up after a step, sliding along walls.
func (m *Map) Slide(from, step gmath.Vec, radius float64) gmath.Vec {
	return gmath.Vec{
		X: min(max(from.X+step.X, radius), m.Size.X-radius),
		Y: min(max(from.Y+step.Y, radius), m.Size.Y-radius),
	}
}
