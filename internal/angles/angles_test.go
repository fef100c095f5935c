package angles

import (
	"math"
	"testing"
)

func TestOfAgreesWithTheLibraryAndUndoesHeading(t *testing.T) {
	for degrees := -179.9; degrees <= 180; degrees += 0.37 {
		v := Heading(degrees).Mulf(3)
		if got := Of(v); math.Abs(got-degrees) > 1e-12 || math.Abs(got-math.Atan2(v.Y, v.X)*180/math.Pi) > 1e-12 {
			t.Fatalf("the angle of %v is %v, want %v", v, got, degrees)
		}
	}
}
