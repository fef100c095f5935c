package terrain

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

func scattered(random *rand.Rand, side int, share float64) []Tile {
	tiles := make([]Tile, side*side)
	for i := range tiles {
		if random.Float64() < share {
			tiles[i] = Wall
		}
	}
	return tiles
}

func (m *Map) anyPlace(random *rand.Rand, radius float64) gmath.Vec {
	for {
		if p := (gmath.Vec{X: random.Float64() * m.Size.X, Y: random.Float64() * m.Size.Y}); m.Fits(p, radius) {
			return p
		}
	}
}

// walk follows a route to its end, and returns how far that was.
func (m *Map) walk(from, goal gmath.Vec, radius float64) (length float64) {
	var r Route
	for ok := m.Plan(&r, from, goal, radius); geom.Dist(from, goal) > 1e-6; ok = m.Advance(&r, from, goal, radius) {
		if !ok || length > 1e7 {
			return math.Inf(1)
		}
		next := m.Slide(from, r.Waypoint.Sub(from), radius)
		length += geom.Dist(from, next) + 1e-3
		from = next
	}
	return length
}

// shortest is Dijkstra's search over points round every corner, with a sweep of the body between each two.
func (m *Map) shortest(from, goal gmath.Vec, radius float64) float64 {
	const points = 4
	places := []gmath.Vec{from, goal}
	for _, c := range findCorners(&m.walls).list {
		for i := range points {
			way := geom.Scale(geom.Heading((float64(i)+0.5)*90/points), radius/geom.Heading(45.0/points).X)
			if p := m.placeOf(c).Add(way.Mul(c.out())); m.Fits(p, radius) {
				places = append(places, p)
			}
		}
	}
	lengths := slices.Repeat([]float64{math.Inf(1)}, len(places))
	lengths[0] = 0
	open := slices.Clone(lengths)
	for least := 0.0; least < lengths[1]; least = slices.Min(open) {
		at := slices.Index(open, least)
		open[at] = math.Inf(1)
		for i, p := range places {
			if length := least + geom.Dist(places[at], p); length < lengths[i] && m.Clear(places[at], p, radius) {
				lengths[i] = length
				open[i] = length
			}
		}
	}
	return lengths[1]
}

func TestBodiesOfAnySizeWalkNearlyTheShortestWay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, radius := range []float64{1, 25, 42, 50, 60, 80, 100, 130} {
		var sum, count float64
		for range 80 {
			m := Tiled(scattered(random, 16, random.Float64()*0.3*min(1, 1500/(radius*radius))), 16, 100)
			from, goal := m.anyPlace(random, radius), m.anyPlace(random, radius)
			want := m.shortest(from, goal, radius)
			if math.IsInf(want, 0) {
				continue
			}
			got := m.walk(from, goal, radius)
			if got > want*1.15 {
				t.Fatalf("a radius of %v goes %v from %v to %v, and could go %v", radius, got, from, goal, want)
			}
			sum += got / want
			count++
		}
		if sum/count > 1.006 {
			t.Errorf("a radius of %v goes %v times as far as it need", radius, sum/count)
		}
	}
}

func TestWhatHasBeenSearchedBeforeChangesNoRoute(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	tiles := scattered(random, 48, 0.15)
	used := Tiled(tiles, 48, 100)
	middle := func() gmath.Vec { // where ties are common
		p := used.anyPlace(random, 0)
		return gmath.Vec{X: used.edge(used.tile(p.X)) + 50, Y: used.edge(used.tile(p.Y)) + 50}
	}
	goal := middle()
	for i := range 600 {
		if i%40 > 20 {
			goal = middle()
		}
		var got, want Route
		from, radius := middle(), []float64{0, 42}[i%2]
		used.Plan(&got, from, goal, radius)
		Tiled(tiles, 48, 100).Plan(&want, from, goal, radius)
		if got != want {
			t.Fatalf("route %d is %v, and on a new map %v", i, got, want)
		}
	}
	if g := used.graph(42); g.landmarks.Load() == nil || g.treeNodes == 0 {
		t.Error("nothing was kept, so nothing was tested")
	}
}

func TestAChangedTileKeepsMostViewsAndGivesTheRoutesOfANewMap(t *testing.T) {
	const side = 40
	random := rand.New(rand.NewPCG(5, 6))
	tiles := scattered(random, side, 0.12)
	var spots [][]Spot
	for _, i := range random.Perm(len(tiles))[:30] {
		tiles[i] = Floor
		spots = append(spots, []Spot{{i % side, i / side}})
	}
	gates, shut := NewGates(Tiled(tiles, side, 100), spots), make([]bool, len(spots))
	m := gates.Shut(shut)
	before, after := 0, 0
	for round := range 150 {
		i := random.IntN(len(spots))
		shut[i] = !shut[i]
		tiles[spots[i][0].Row*side+spots[i][0].Column] ^= Wall
		before += m.views()
		m = gates.Shut(shut)
		after += m.views()
		fresh := Tiled(tiles, side, 100)
		for _, radius := range []float64{42, 42, 42, 60} {
			var got, want Route
			from, goal := m.anyPlace(random, radius), m.anyPlace(random, radius)
			m.Plan(&got, from, goal, radius)
			fresh.Plan(&want, from, goal, radius)
			if got != want || m.Sees(from, goal) != fresh.Sees(from, goal) {
				t.Fatalf("in round %d the route is %v, and on a new map %v", round, got, want)
			}
		}
	}
	if after < before/2 {
		t.Errorf("only %d of %d views were kept", after, before)
	}
}

func (m *Map) views() (count int) {
	plan := m.graph(42).floorPlan
	for id := range plan.views {
		count += btoi(plan.views[id].Load() != nil)
	}
	return count
}

func TestOnAVastMapHasteCostsLittle(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, share := range []float64{0.02, 0.1, 0.25} {
		tiles := scattered(random, 560, share)
		hasty, exact := Tiled(tiles, 560, 100), Tiled(tiles, 560, 100)
		exact.graph(42).isVast = false
		var got, want float64
		for range 8 {
			from, goal := hasty.anyPlace(random, 42), hasty.anyPlace(random, 42)
			if length := exact.walk(from, goal, 42); !math.IsInf(length, 0) {
				got += hasty.walk(from, goal, 42)
				want += length
			}
		}
		t.Logf("with %v walls it goes %.4f times as far", share, got/want)
		if !hasty.graph(42).isVast || got > want*1.06 {
			t.Fail()
		}
	}
}
