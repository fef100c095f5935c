// Package geom is vector arithmetic that gives the same bits on every CPU.
//
// On some CPUs Go fuses a multiplication and an addition into one instruction with
// one rounding, unless the product is converted explicitly. Every product here is.
// The simulation uses these functions in place of gmath's Dot, Len, Normalized and
// Mulf, and of the trigonometry in package math; gmath's Add and Sub are safe.
package geom

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/angles"
)

// Dot returns the dot product.
func Dot(a, b gmath.Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) }

// Cross returns the cross product, which is positive when b is clockwise from a
// on the screen.
func Cross(a, b gmath.Vec) float64 { return float64(a.X*b.Y) - float64(a.Y*b.X) }

// Len returns the length.
func Len(v gmath.Vec) float64 { return math.Sqrt(Dot(v, v)) }

// DistSquared returns the square of the distance.
func DistSquared(a, b gmath.Vec) float64 {
	x, y := a.X-b.X, a.Y-b.Y
	return float64(x*x) + float64(y*y)
}

// Dist returns the distance.
func Dist(a, b gmath.Vec) float64 { return math.Sqrt(DistSquared(a, b)) }

// Scale multiplies by a number.
func Scale(v gmath.Vec, by float64) gmath.Vec {
	return gmath.Vec{X: float64(v.X * by), Y: float64(v.Y * by)}
}

// Unit returns the direction, or zero if there is none that can be worked out.
func Unit(v gmath.Vec) gmath.Vec {
	length := Len(v)
	if !(length > 0 && length <= math.MaxFloat64) {
		return gmath.Vec{}
	}
	return gmath.Vec{X: v.X / length, Y: v.Y / length}
}

// Right returns the vector turned a quarter turn, from +x towards +y.
func Right(v gmath.Vec) gmath.Vec { return gmath.Vec{X: 0 - v.Y, Y: v.X} }

// Heading returns the unit vector at an angle in degrees from +x towards +y. It is
// exact at right angles.
func Heading(degrees float64) gmath.Vec { return angles.Heading(degrees) }
