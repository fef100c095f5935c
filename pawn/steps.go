package pawn

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/internal/steering"
	"github.com/btarena/arena/pawn/geom"
)

// Step is a pawn's move on one tick. Heading, of length 1, and Stride are enough for one that is not walking to a place.
type Step = steering.Step

// StepOf returns the step along a vector.
func StepOf(way gmath.Vec) Step { return Step{Heading: geom.Unit(way), Stride: geom.Len(way)} }

// replacedStep is one that a later one has taken the place of, and that counts again if that is taken back.
type replacedStep struct {
	actor ai.Actor
	by    int32
	step  Step
}

// Steer asks for a step on this tick, in place of any asked for before.
func (s *Stage) Steer(a ai.Actor, step gmath.Vec) { *s.Stride(a, 0) = StepOf(step) }

// Halt takes back the step that [Stage.Steer] has asked for on this tick.
func (s *Stage) Halt(a ai.Actor) { s.TakeBack(a, 0) }

// Stride is [Stage.Steer] for one of several tasks, each of which gives its own number. It returns the step to fill in whole.
func (s *Stage) Stride(a ai.Actor, by int32) *Step {
	p := &s.Pawns[a]
	if p.wants&wantsStep != 0 && p.stepBy != by {
		list := &s.replaced[a/ai.BatchSize]
		*list = append(*list, replacedStep{a, p.stepBy, p.step})
	}
	p.stepBy = by
	p.wants |= wantsStep
	s.mark(a)
	return &p.step
}

// TakeBack is [Stage.Halt] for [Stage.Stride].
func (s *Stage) TakeBack(a ai.Actor, by int32) {
	p := &s.Pawns[a]
	if p.wants&wantsStep == 0 {
		return
	}
	list := &s.replaced[a/ai.BatchSize]
	*list = slices.DeleteFunc(*list, func(r replacedStep) bool { return r.actor == a && r.by == by })
	if p.stepBy != by {
		return
	}
	p.wants &^= wantsStep
	for i, r := range slices.Backward(*list) {
		if r.actor == a {
			*list = slices.Delete(*list, i, i+1)
			*s.Stride(a, r.by) = r.step
			return
		}
	}
}

// Queue returns the fewest ticks that anyone has waited whom a pawn was waiting for on the last tick, if it was.
func (s *Stage) Queue(a ai.Actor) (waited int, ok bool) {
	if int(a) >= len(s.manners) {
		return 0, false
	}
	return int(s.manners[a].Queue), s.manners[a].Queue > 0
}

// IsJostled reports whether a pawn has had to allow for others on the last tick.
func (s *Stage) IsJostled(a ai.Actor) bool { return int(a) < len(s.manners) && s.manners[a].IsJostled }

// Blocker returns the nearest solid pawn just ahead of one, or None.
func (s *Stage) Blocker(a ai.Actor) ai.Actor {
	p, radius := &s.Pawns[a], s.Traits(a).Radius
	return ai.Actor(s.living().Nearest(&nearby.Query{From: p.Pos, Radius: float64(3*radius) + s.widest, Team: -1, Others: true, Accept: func(id int32) bool {
		return s.Traits(ai.Actor(id)).blocks() && geom.Dot(p.Facing, s.Pawns[id].Pos.Sub(p.Pos)) > 0
	}}))
}

// IsTaken reports whether other solid pawns leave one no room within some distance of a place: one of them covers
// all of that, or they are packed round it.
func (s *Stage) IsTaken(place gmath.Vec, within float64, a ai.Actor) bool {
	const packed = 0.5 // as a share of the ground
	radius := s.Traits(a).Radius
	around := within + float64(5*radius)
	if int(a) < len(s.manners) && s.manners[a].WasShoved { // it has had its turn, and takes less convincing
		around = within + radius
	}
	room := float64(float64(packed*around) * around)
	return s.living().Nearest(&nearby.Query{From: place, Radius: around + s.widest, Team: -1, Others: true, Accept: func(id int32) bool {
		other, distance := s.Traits(ai.Actor(id)), geom.Dist(s.Pawns[id].Pos, place)
		if ai.Actor(id) == a || !other.blocks() || s.isPassing(ai.Actor(id), place) {
			return false
		}
		if distance < around {
			room -= float64(other.Radius * other.Radius)
		}
		return room < 0 || distance+within < radius+other.Radius
	}}) >= 0
}

// isPassing reports whether a pawn is near a place only because it is held up on its way to another.
func (s *Stage) isPassing(a ai.Actor, place gmath.Vec) bool {
	p := &s.Pawns[a]
	return int(a) < len(s.manners) && s.manners[a].IsHeld() && geom.Dot(p.Facing, geom.Unit(place.Sub(p.Pos))) < 0.95
}

// listSolids finds the runs of solid pawns of one kind.
func (s *Stage) listSolids() {
	s.isUnlisted = false
	s.solids = s.solids[:0]
	s.solidCount = 0
	for a := range ai.Actor(len(s.Pawns)) {
		if !s.Traits(a).blocks() || s.isVacant(a) {
			continue
		}
		s.solidCount++
		if last := len(s.solids) - 1; last >= 0 && s.solids[last].end == a && s.Pawns[a-1].kind == s.Pawns[a].kind {
			s.solids[last].end++
		} else {
			s.solids = append(s.solids, span{a, a + 1})
		}
	}
}

// moveSolids takes the steps of the solid pawns, which must allow for each other.
func (s *Stage) moveSolids() {
	if s.solidCount < 2 {
		s.jostling = false
		return
	}
	if missing := int(s.solids[len(s.solids)-1].end) - len(s.manners); missing > 0 {
		s.manners = append(s.manners, make([]steering.Manner, missing)...)
	}
	ticks := ai.Tick(steering.RoundTicks(s.solidCount))
	isFirst := s.Now%ticks == 0
	if isFirst {
		s.settleRound()
	}
	moved := 0
	for _, group := range s.solids {
		radius := s.Traits(group.first).Radius
		for a := group.first; a < group.end; a++ {
			p := &s.Pawns[a]
			if !p.Alive() {
				continue
			}
			if isFirst {
				p.Pos = s.steering.Pos(moved)
				moved++
			}
			if ticks > 1 {
				if step := s.manners[a].Granted(p.wantedStep()); step != (gmath.Vec{}) {
					p.Pos = s.Map.Slide(p.Pos, step, radius)
				}
			}
			p.wants = 0
		}
	}
}

func (p *Pawn) wantedStep() *Step {
	if p.wants&wantsStep == 0 {
		return nil
	}
	return &p.step
}

func (s *Stage) settleRound() {
	s.steering.Begin(s.Map, int64(s.Now), s.solidCount)
	for _, group := range s.solids {
		traits := s.Traits(group.first)
		for a := group.first; a < group.end; a++ {
			if p := &s.Pawns[a]; p.Alive() {
				s.steering.Add(p.Pos, traits.Radius, traits.Speed == 0, p.wantedStep(), &s.manners[a])
			} else {
				s.manners[a] = steering.Manner{}
			}
		}
	}
	s.jostling = s.steering.Settle()
}
