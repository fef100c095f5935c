package nearby_test

import (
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

func TestBodiesOfAnySizesEndUpApart(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 30 {
		var p nearby.Pusher
		var bodies []nearby.Body
		for id := range int32(5 + 4*round) {
			at := gmath.Vec{X: 5000 + random.Float64()*float64(40*round), Y: 5000 + random.Float64()*float64(40*round)}
			bodies = append(bodies, nearby.Body{Pos: at, Radius: []float32{42, 42, 42, 30, 10, 300}[random.IntN(6)], ID: id})
		}
		for range 2000 {
			for _, b := range bodies {
				list := p.Add(1, float64(b.Radius))
				*list = append(*list, b)
			}
			p.Push(func(b *nearby.Body, push gmath.Vec) { bodies[b.ID].Pos = b.Pos.Add(push) })
		}
		for i, a := range bodies {
			for _, b := range bodies[:i] {
				if overlap := float64(a.Radius+b.Radius) - geom.Dist(a.Pos, b.Pos); overlap > 0.1 {
					t.Fatalf("round %d: %v and %v overlap by %v", round, a, b, overlap)
				}
			}
		}
	}
}
