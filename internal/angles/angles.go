// Package angles is trigonometry that gives the same bits on every CPU, as package math's does not.
package angles

import (
	"math"

	"github.com/quasilyte/gmath"
)

// Heading returns the unit vector at an angle in degrees from +x towards +y. It is
// exact at right angles.
func Heading(degrees float64) gmath.Vec {
	degrees = math.Mod(degrees, 360)
	quarters := math.Round(degrees / 90)
	x := float64((degrees - float64(quarters*90)) * (math.Pi / 180))
	// Within an eighth of a turn, nine terms of each series reach the last bit.
	sin, cos := 1.0, 1.0
	for n := 18.0; n > 0; n -= 2 {
		sin = 1 - float64(sin*x*x)/(n*(n+1))
		cos = 1 - float64(cos*x*x)/(n*(n-1))
	}
	v := gmath.Vec{X: cos, Y: float64(sin * x)}
	for range int(quarters+4) % 4 {
		v = gmath.Vec{X: 0 - v.Y, Y: v.X}
	}
	return v
}

// Of undoes [Heading], for a vector of any finite length. It is above -180 and at most 180, and exact at each eighth of a turn.
func Of(v gmath.Vec) float64 {
	x, y := math.Abs(v.X), math.Abs(v.Y)
	degrees := 45.0
	switch {
	case x == 0 && y == 0:
		return 0
	case x > y:
		degrees = arctangent(y / x)
	case x < y:
		degrees = 90 - arctangent(x/y)
	}
	if v.X < 0 {
		degrees = 180 - degrees
	}
	if v.Y < 0 && degrees < 180 {
		return 0 - degrees
	}
	return degrees
}

// arctangent takes a slope from 0 to 1. It halves the angle twice, and twelve terms of the series then reach the last bit.
func arctangent(slope float64) (degrees float64) {
	for range 2 {
		slope /= 1 + math.Sqrt(1+float64(slope*slope))
	}
	sum := 0.0
	for n := 23.0; n > 0; n -= 2 {
		sum = 1/n - float64(float64(slope*slope)*sum)
	}
	return float64(float64(sum*slope) * (4 * 180 / math.Pi))
}
