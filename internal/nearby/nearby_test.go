package nearby_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/pawn/geom"
)

func TestTheTreeAgreesWithLookingAtEveryPoint(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	place := func() gmath.Vec { return gmath.Vec{X: float64(random.IntN(20)), Y: float64(random.IntN(20))} } // many ties
	for count := range 150 {
		var tree nearby.Tree
		for id := range int32(count) {
			tree.Points = append(tree.Points, nearby.Point{Pos: place(), ID: id, Team: random.Int32N(3 + int32(count%3/2)*9)})
		}
		for range 20 {
			for i := 0; i < count; i += 1 + random.IntN(9) {
				tree.Points[i].Pos = place()
				tree.Points[i].Hidden = random.IntN(3) == 0
			}
			tree.Update()
			q := nearby.Query{From: place(), Radius: float64(random.IntN(15)), Team: 1, Others: count%2 == 0, Accept: func(id int32) bool { return id%5 != 0 }}
			want := int32(-1)
			least := math.Inf(1)
			inRange := 0
			for _, p := range tree.Points {
				d := geom.Dist(p.Pos, q.From)
				if p.Hidden || d > q.Radius {
					continue
				}
				inRange++
				if (p.Team != 1) == q.Others && q.Accept(p.ID) && (d < least || d == least && p.ID < want) {
					want = p.ID
					least = d
				}
			}
			tree.Spread(q.From, q.Radius, 0, func(int32) bool { inRange--; return true })
			if got := tree.Nearest(&q); got != want || inRange != 0 {
				t.Fatalf("of %d points the nearest is %d, want %d; Spread missed %d", count, got, want, inRange)
			}
		}
	}
}

func TestThePairsAreThoseThatOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var pairer nearby.Pairer
	for round := range 60 {
		var circles []nearby.Circle
		want := map[nearby.Pair]bool{}
		for id := range int32(5 + 4*round) {
			at := gmath.Vec{X: random.Float64() * float64(100*round), Y: random.Float64() * float64(100*round)}
			c := nearby.Circle{Pos: at, Radius: []float32{42, 42, 42, 30, 10, 300}[random.IntN(1+round%6)], ID: id}
			for _, other := range circles {
				if geom.Dist(c.Pos, other.Pos) < float64(c.Radius+other.Radius) {
					want[nearby.Pair{A: other.ID, B: id}] = true
				}
			}
			circles = append(circles, c)
		}
		order, pairs := pairer.Pairs(circles)
		got := map[nearby.Pair]bool{}
		for _, pair := range pairs {
			got[nearby.Pair{A: min(order[pair.A], order[pair.B]), B: max(order[pair.A], order[pair.B])}] = true
		}
		if len(pairs) != len(want) || !maps.Equal(got, want) {
			t.Fatalf("round %d: %d pairs, want %d", round, len(pairs), len(want))
		}
	}
}
