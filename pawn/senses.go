package pawn

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/internal/terrain"
	"github.com/btarena/arena/pawn/geom"
)

// index is the living pawns by place. The first thread to ask on a tick brings it up to date.
type index struct {
	sync.Mutex
	fresh atomic.Bool
	tree  nearby.Tree
	slots []int32 // by actor, its place among the points
}

// enrol notes the team of a pawn that has been put on the stage, perhaps in another's place.
func (x *index) enrol(a ai.Actor, team int32) {
	if int(a) < len(x.slots) && x.tree.Points[x.slots[a]].Team != team {
		x.reset()
	}
}

func (x *index) reset() {
	x.tree = nearby.Tree{Points: x.tree.Points[:0]}
	x.slots = x.slots[:0]
}

func (s *Stage) living() *nearby.Tree {
	x := &s.index
	if x.fresh.Load() {
		return &x.tree
	}
	x.Lock()
	defer x.Unlock()
	if x.fresh.Load() {
		return &x.tree
	}
	for a := len(x.tree.Points); a < len(s.Pawns); a++ {
		x.slots = append(x.slots, int32(a))
		x.tree.Points = append(x.tree.Points, nearby.Point{ID: int32(a), Team: s.Traits(ai.Actor(a)).team})
	}
	for a, slot := range x.slots { // scattered writes cost less than scattered reads
		p, point := &s.Pawns[a], &x.tree.Points[slot]
		point.Pos = p.Pos
		point.Hidden = !p.Alive()
	}
	if x.tree.Update() {
		for slot, point := range x.tree.Points {
			x.slots[point.ID] = int32(slot)
		}
	}
	x.fresh.Store(true)
	return &x.tree
}

// NearestEnemy returns the nearest living enemy, the first in pawn
// order on a tie, or None.
func (s *Stage) NearestEnemy(a ai.Actor) ai.Actor {
	team := s.Traits(a).team
	q := nearby.Query{From: s.Pawns[a].Pos, Radius: math.Inf(1), Team: team, Others: true}
	if s.feuds != nil {
		q.Spares = func(other int32) bool { return !s.areAtWar(team, other) }
		q.Accept = func(id int32) bool { return s.AreEnemies(a, ai.Actor(id)) }
	}
	return ai.Actor(s.living().Nearest(&q))
}

// NearestAlly is [Stage.NearestEnemy] for the pawn's own team.
func (s *Stage) NearestAlly(a ai.Actor) ai.Actor {
	return ai.Actor(s.living().Nearest(&nearby.Query{
		From: s.Pawns[a].Pos, Radius: math.Inf(1), Team: s.Traits(a).team,
		Accept: func(id int32) bool { return ai.Actor(id) != a },
	}))
}

// SeenEnemy is [Stage.NearestEnemy] among those that the pawn can see.
func (s *Stage) SeenEnemy(a ai.Actor) ai.Actor {
	t := s.Traits(a)
	if !s.Pawns[a].Alive() {
		return ai.None
	}
	return ai.Actor(s.living().Nearest(&nearby.Query{
		From: s.Pawns[a].Pos, Radius: t.SightRange + 1, Team: t.team, Others: true,
		Accept: func(id int32) bool {
			return (s.feuds == nil || s.AreEnemies(a, ai.Actor(id))) && s.CanSee(a, s.Pawns[id].Pos)
		},
		RulesOut: func(box gmath.Rect) bool { return s.outsideCone(a, box) || s.Map.Sight().Hides(s.Pawns[a].Pos, box) },
	}))
}

// outsideCone reports whether a box is plainly out of a pawn's cone. A cone of up to half
// a turn is where two half-planes overlap, and a wider one is all that they cover.
func (s *Stage) outsideCone(a ai.Actor, box gmath.Rect) bool {
	const margin = 1e-4 // more than CanSee's own
	p := &s.Pawns[a]
	cos := s.Traits(a).coneCosine
	sin := math.Sqrt(max(0, 1-float64(cos*cos)))
	beyond := [2]bool{true, true}
	for _, corner := range terrain.Corners(box) {
		way := corner.Sub(p.Pos)
		ahead := geom.Dot(p.Facing, way)
		aside := geom.Cross(p.Facing, way)
		slack := float64(margin * geom.Len(way))
		beyond[0] = beyond[0] && float64(aside*cos)-float64(ahead*sin) > slack
		beyond[1] = beyond[1] && float64(-aside*cos)-float64(ahead*sin) > slack
	}
	return beyond[0] && beyond[1] || cos >= 0 && (beyond[0] || beyond[1])
}

// CanSee reports whether a place is in a pawn's range and cone, with no wall between. The dead see nothing.
func (s *Stage) CanSee(a ai.Actor, place gmath.Vec) bool {
	const onTheEdge = 1e-9
	p := &s.Pawns[a]
	t := s.Traits(a)
	way := place.Sub(p.Pos)
	distance := geom.Len(way)
	return p.Alive() && distance <= t.SightRange && geom.Dot(p.Facing, way) >= float64((t.coneCosine-onTheEdge)*distance) && s.Map.Sees(p.Pos, place)
}

// Within implements [ai.Spatial]. Events with a radius reach only the living.
func (s *Stage) Within(center ai.Actor, radius float64, key uint64, visit func(ai.Actor) bool) {
	if radius >= 0 {
		s.living().Spread(s.Pawns[center].Pos, radius, key, func(id int32) bool { return visit(ai.Actor(id)) })
	}
}

// AppendNear appends the living pawns whose centres are within a distance of a place, in pawn order.
func (s *Stage) AppendNear(found []ai.Actor, place gmath.Vec, distance float64) []ai.Actor {
	before := len(found)
	s.living().Nearest(&nearby.Query{From: place, Radius: distance, Team: -1, Others: true, Accept: func(id int32) bool {
		found = append(found, ai.Actor(id))
		return false
	}})
	slices.Sort(found[before:])
	return found
}

// IsDead tells task guards, of which the dead hold no slot.
func (s *Stage) IsDead(a ai.Actor) bool { return !s.Pawns[a].Alive() }

// Gap returns how far two pawns are from touching.
func (s *Stage) Gap(a, b ai.Actor) float64 {
	return geom.Dist(s.Pawns[a].Pos, s.Pawns[b].Pos) - (s.Traits(a).Radius + s.Traits(b).Radius)
}
