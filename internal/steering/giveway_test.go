package steering

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/terrain"
)

func TestNobodyWaitsForOneThatWaitsForIt(t *testing.T) {
	manners := [2]Manner{
		{Ticket: tightClass + 2, Stalled: stuck, Grace: grace, WasShoved: true, IsJostled: true},
		{Ticket: tightClass + 1, Stalled: stuck, Grace: grace, Hold: longHold, IsJostled: true},
	}
	steps := [2]Step{{Heading: gmath.Vec{X: 1}, Stride: 6, Left: 37, Waited: 100}, {Heading: gmath.Vec{X: -1}, Stride: 6, Left: 3000, Waited: 100}}
	places := [2]gmath.Vec{{X: 500, Y: 500}, {X: 573, Y: 500}}
	var crowd Crowd
	for now := range int64(60) {
		crowd.Begin(terrain.Open(gmath.Vec{X: 1000, Y: 1000}), now+1, 2)
		for i, radius := range []float64{42, 30} {
			crowd.Add(places[i], radius, false, &steps[i], &manners[i])
		}
		crowd.Settle()
		places = [2]gmath.Vec{crowd.Pos(0), crowd.Pos(1)}
	}
	if places[1].X > 540 {
		t.Errorf("after a second the walker is at %v", places[1])
	}
}
