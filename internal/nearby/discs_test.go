package nearby

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

func TestALineMeetsTheDiscThatTryingEachWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var d Discs
	hits := 0
	for range 300 {
		side := math.Pow(10, 1+3*random.Float64())
		place := func() gmath.Vec { return gmath.Vec{X: side * random.Float64(), Y: side * random.Float64()} }
		d.All = d.All[:0]
		for id := range random.Int32N(60) {
			d.All = append(d.All, Disc{place(), 50 * random.Float64(), id, random.Int32N(3)})
		}
		d.Update()
		for range 50 {
			line := Line{place().Mulf(1.2), geom.Heading(360 * random.Float64()), math.Pow(10, 6*random.Float64())}
			want, nearest := int32(-1), math.Inf(1)
			for _, disc := range d.All {
				if entry := line.Entry(disc.Pos, disc.Radius); disc.Team != 0 && entry <= line.Length && entry < nearest {
					want = disc.ID
					nearest = entry
					hits++
				}
			}
			if got, _ := d.First(&line, func(team int32) bool { return team != 0 }); got != want {
				t.Fatalf("%+v meets %d, want %d", line, got, want)
			}
		}
	}
	if hits < 3000 {
		t.Errorf("only %d lines met anything", hits)
	}
}
