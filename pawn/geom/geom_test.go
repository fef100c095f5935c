package geom_test

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

func TestHeading(t *testing.T) {
	for degrees := -800.0; degrees < 800; degrees += 0.7 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		if got := geom.Heading(degrees); geom.Dist(got, gmath.Vec{X: cos, Y: sin}) > 1e-14 {
			t.Fatalf("Heading(%v) = %v, want [%v, %v]", degrees, got, cos, sin)
		}
	}
	for degrees, want := range map[float64]gmath.Vec{0: {X: 1}, 90: {Y: 1}, 180: {X: -1}, -90: {Y: -1}} {
		if got := geom.Heading(degrees); got != want {
			t.Errorf("Heading(%v) = %v", degrees, got)
		}
	}
}
