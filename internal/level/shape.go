package level

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

type shapeKind int

const (
	point shapeKind = iota
	box
	ellipse
	polygon
	polyline
)

// shape is an object's form, in tiles. An ellipse has the corners of the box around it,
// which is a parallelogram if it is rotated and the tiles are not square.
type shape struct {
	kind    shapeKind
	corners []gmath.Vec
}

// boxAround returns, in pixels, a box with the origin at its pivot. The pivot is a fraction of the size.
func boxAround(size, pivot gmath.Vec) shape {
	if size == (gmath.Vec{}) {
		return shape{point, []gmath.Vec{{}}}
	}
	low := gmath.Vec{X: -float64(size.X * pivot.X), Y: -float64(size.Y * pivot.Y)}
	high := low.Add(size)
	return shape{box, []gmath.Vec{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}}}
}

// placed turns a shape in pixels about its origin, puts that at a pixel, and gives the result in tiles.
func (s shape) placed(at gmath.Vec, degrees float64, tileSize gmath.Vec) shape {
	across := geom.Heading(degrees)
	down := geom.Right(across)
	corners := make([]gmath.Vec, len(s.corners))
	for i, corner := range s.corners {
		turned := geom.Scale(across, corner.X).Add(geom.Scale(down, corner.Y))
		corners[i] = inTiles(at.Add(turned), tileSize)
	}
	return shape{s.kind, corners}
}

// inTiles converts explicitly, since a division by a constant may be compiled to a product.
func inTiles(pixels, tileSize gmath.Vec) gmath.Vec {
	return gmath.Vec{X: float64(pixels.X / tileSize.X), Y: float64(pixels.Y / tileSize.Y)}
}

func (s shape) move(by gmath.Vec) {
	for i, corner := range s.corners {
		s.corners[i] = corner.Add(by)
	}
}

// axes returns two radii of an ellipse, along the sides of its box.
func (s shape) axes() (u, v gmath.Vec) {
	return geom.Scale(s.corners[1].Sub(s.corners[0]), 0.5), geom.Scale(s.corners[3].Sub(s.corners[0]), 0.5)
}

func (s shape) bounds() gmath.Rect {
	if s.kind == ellipse {
		center := midpoint(s.corners[0], s.corners[2])
		u, v := s.axes()
		reach := gmath.Vec{X: geom.Len(gmath.Vec{X: u.X, Y: v.X}), Y: geom.Len(gmath.Vec{X: u.Y, Y: v.Y})}
		return gmath.Rect{Min: center.Sub(reach), Max: center.Add(reach)}
	}
	bounds := gmath.Rect{Min: s.corners[0], Max: s.corners[0]}
	for _, corner := range s.corners {
		bounds.Min = gmath.Vec{X: min(bounds.Min.X, corner.X), Y: min(bounds.Min.Y, corner.Y)}
		bounds.Max = gmath.Vec{X: max(bounds.Max.X, corner.X), Y: max(bounds.Max.Y, corner.Y)}
	}
	return bounds
}

func (s shape) center() gmath.Vec {
	bounds := s.bounds()
	return midpoint(bounds.Min, bounds.Max)
}

func midpoint(a, b gmath.Vec) gmath.Vec { return geom.Scale(a.Add(b), 0.5) }

// path returns the corners that the user drew, if any.
func (s shape) path() []gmath.Vec {
	if s.kind == polygon || s.kind == polyline {
		return s.corners
	}
	return nil
}

// object returns an object that has only its geometry.
func (s shape) object() Object {
	if s.kind == point {
		return Object{Center: s.center()}
	}
	return Object{Center: s.center(), Bounds: s.bounds(), Corners: s.path()}
}

// edge returns the side that begins at a corner.
func (s shape) edge(i int) (from, to gmath.Vec) {
	return s.corners[i], s.corners[(i+1)%len(s.corners)]
}

func (s shape) area() float64 {
	twice := 0.0
	for i := range s.corners {
		from, to := s.edge(i)
		twice += geom.Cross(from.Sub(s.corners[0]), to.Sub(s.corners[0]))
	}
	return float64(math.Abs(twice) / 2)
}

// isThin reports whether the rectangle with the same area and perimeter is under a tile wide.
// That is exact for boxes at any angle, and for strips with bends.
func (s shape) isThin() bool {
	const rounding = 1e-6
	perimeter := 0.0
	for i := range s.corners {
		perimeter += geom.Dist(s.edge(i))
	}
	area := s.area() + rounding
	return area < 1 || area+1 < perimeter/2 // for sides w and h, the latter is (w-1)(h-1) < 0
}
