package pawn

import (
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/pawn/geom"
)

// Nursery finds places for the pawns that are born on one tick, clear of walls and, if it can, of each other and everyone else.
type Nursery struct {
	stage *Stage
	taken map[[2]int][]nearby.Disc // by squares as wide as the widest pawn
	// covered is the area of the solid pawns of all broods, with those to come.
	covered float64
}

// Nursery returns one that is good until a pawn is added.
func (s *Stage) Nursery() *Nursery { return &Nursery{stage: s} }

// Places returns those nearest a point for some pawns of a kind.
func (n *Nursery) Places(kind Kind, at gmath.Vec, count int) ([]gmath.Vec, error) {
	const triesAtFirst, triesEach = 300, 10
	traits, ground := &n.stage.kinds[kind], n.stage.Map
	middle, err := Room(ground, at, traits.Radius)
	if err != nil {
		return nil, err
	}
	if !n.reserve(traits, count) {
		return nil, errors.New("solid pawns would cover the map twice over; have some despawn, or make them solid: false")
	}
	places := make([]gmath.Vec, 0, count)
	tries := triesAtFirst + triesEach*count
	for place := range spiral(middle, traits.Radius) {
		tries--
		if len(places) == count || tries < 0 || !traits.blocks() {
			break
		}
		if ground.Fits(place, traits.Radius) && n.isFree(place, traits.Radius) && ground.Clear(middle, place, traits.Radius) {
			places = append(places, place)
			n.take(place, traits.Radius)
		}
	}
	for i := 0; len(places) < count; i++ { // they will make room for each other
		if i == len(places) {
			places = append(places, middle)
		} else {
			places = append(places, places[i])
		}
	}
	return places, nil
}

// Room returns the place nearest a point where a body of the radius fits.
func Room(m *Map, at gmath.Vec, radius float64) (gmath.Vec, error) {
	place, ok := m.Room(at, radius)
	if !ok {
		return place, fmt.Errorf("the map has no room for a pawn of radius %s", source.FormatNumber(radius))
	}
	return place, nil
}

// spiral yields a point, and then rings round it that are a little more than a gap apart.
func spiral(middle gmath.Vec, gap float64) iter.Seq[gmath.Vec] {
	const looseness = 1.05
	return func(yield func(gmath.Vec) bool) {
		for ring := 0.0; ; ring++ {
			count := max(1, float64(6*ring))
			for i := 0.0; i < count; i++ {
				if !yield(middle.Add(geom.Scale(geom.Heading(360*i/count), float64(ring*gap)*looseness))) {
					return
				}
			}
		}
	}
}

func (n *Nursery) square(place gmath.Vec) [2]int {
	side := max(2*n.stage.widest, 1)
	return [2]int{int(place.X / side), int(place.Y / side)}
}

func (n *Nursery) take(place gmath.Vec, radius float64) {
	if n.taken == nil {
		n.taken = map[[2]int][]nearby.Disc{}
	}
	n.taken[n.square(place)] = append(n.taken[n.square(place)], nearby.Disc{Pos: place, Radius: radius})
}

func (n *Nursery) isFree(place gmath.Vec, radius float64) bool {
	s, own := n.stage, n.square(place)
	for i := range 9 {
		for _, other := range n.taken[[2]int{own[0] + i%3 - 1, own[1] + i/3 - 1}] {
			if geom.Dist(other.Pos, place) < radius+other.Radius {
				return false
			}
		}
	}
	return s.living().Nearest(&nearby.Query{From: place, Radius: radius + s.widest, Team: -1, Others: true, Accept: func(id int32) bool {
		traits := s.Traits(ai.Actor(id))
		return traits.blocks() && geom.Dist(s.Pawns[id].Pos, place) < radius+traits.Radius
	}}) < 0
}

// reserve counts the floor that some more bodies take, and reports whether they could still move at all.
func (n *Nursery) reserve(traits *Traits, count int) bool {
	const mostCrowding = 2
	area := func(t *Traits) float64 { return float64(float64(math.Pi*t.Radius) * t.Radius) }
	if !traits.blocks() {
		return true
	}
	s := n.stage
	if n.covered == 0 {
		for _, brood := range s.all {
			for _, a := range brood.members {
				if s.Pawns[a].Alive() && s.Traits(a).blocks() {
					n.covered += area(s.Traits(a))
				}
			}
		}
	}
	n.covered += float64(float64(count) * area(traits))
	return n.covered <= float64(mostCrowding*s.Map.Size.X)*s.Map.Size.Y
}
