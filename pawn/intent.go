package pawn

import (
	"math/bits"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/pawn/geom"
)

func (s *Stage) mark(a ai.Actor) { s.acting[uint32(a)/64] |= 1 << (uint32(a) % 64) }

// SetColor asks for a colour, and reports whether that is a change.
func (s *Stage) SetColor(a ai.Actor, color Color) bool {
	p := &s.Pawns[a]
	if p.nextColor == color {
		return false
	}
	p.nextColor = color
	s.mark(a)
	return true
}

// Jump asks for a jump, which a pawn that is dead or in the air does not make. It
// returns the next tick on which asking again could do anything.
func (s *Stage) Jump(a ai.Actor) ai.Tick {
	p := &s.Pawns[a]
	switch {
	case !p.Grounded(s.Now):
		return p.landsAt
	case !p.Alive():
		return s.Now + 1
	}
	p.wants |= wantsJump
	s.mark(a)
	return s.Now.Add(flight(s.kinds[p.kind].JumpSpeed))
}

// Steer asks for a step on this tick, in place of any asked for before.
func (s *Stage) Steer(a ai.Actor, step gmath.Vec) { s.Stride(a, geom.Unit(step), geom.Len(step)) }

// Stride is [Stage.Steer] for a step given as a direction of length 1 and a length.
func (s *Stage) Stride(a ai.Actor, heading gmath.Vec, length float64) {
	p := &s.Pawns[a]
	p.heading = heading
	p.stride = length
	p.wants |= wantsStep
	s.mark(a)
}

// Halt takes back the step asked for on this tick.
func (s *Stage) Halt(a ai.Actor) { s.Pawns[a].wants &^= wantsStep }

// Act carries out the intents, each sort in pawn order, and ends the tick: pawns move
// and are pushed apart, and then blows land and noises are heard.
func (s *Stage) Act(minds *ai.Crowd) error {
	for word, set := range s.acting {
		if set == 0 {
			continue
		}
		for s.acting[word] = 0; set != 0; set &= set - 1 {
			s.act(ai.Actor(word*64 + bits.TrailingZeros64(set)))
		}
	}
	if s.jostling {
		s.pushApart()
	}
	gone := s.applyActions(minds)
	if s.index.fresh.Load() {
		s.index.fresh.Store(false)
	}
	s.Now++
	for _, a := range gone {
		if err := minds.Stop(a); err != nil {
			return err
		}
	}
	return nil
}

// Still reports whether [Stage.Act] would only count a tick, if no intent were added.
func (s *Stage) Still() bool {
	return !s.jostling && s.Input == Input{} && !slices.ContainsFunc(s.acting, func(set uint64) bool { return set != 0 }) &&
		!slices.ContainsFunc(s.actions, func(actions []action) bool { return len(actions) > 0 })
}

func (s *Stage) pushApart() {
	s.jostling = false
	if s.solidCount < 2 {
		return
	}
	if s.fewAndApart() {
		for _, group := range s.solids {
			for a := group.first; a < group.end; a++ {
				s.Pawns[a].stepped = false
			}
		}
		return
	}
	for _, group := range s.solids {
		radius := s.Traits(group.first).Radius
		list := s.pusher.Add(int(group.end-group.first), radius)
		bodies := (*list)[:cap(*list)]
		count := len(*list)
		for a := group.first; a < group.end; a++ {
			p, b := &s.Pawns[a], &bodies[count]
			if p.Alive() {
				b.Pos = p.Pos
				b.Radius = float32(radius)
				b.ID = int32(a)
				b.Walking = p.stepped
				count++
			}
			p.stepped = false
		}
		*list = bodies[:count]
	}
	s.pusher.Push(func(b *nearby.Body, push gmath.Vec) {
		p := &s.Pawns[b.ID]
		p.Pos = s.Map.Slide(b.Pos, push, s.kinds[p.kind].Radius)
		s.jostling = true
	})
}

// fewAndApart spares a small cast the cost of sorting into cells.
func (s *Stage) fewAndApart() bool {
	const few = 12
	if s.solidCount > few {
		return false
	}
	var earlier [few]*Pawn
	count := 0
	for _, group := range s.solids {
		for a := group.first; a < group.end; a++ {
			p := &s.Pawns[a]
			for _, other := range earlier[:count] {
				reach := (s.kinds[p.kind].Radius + s.kinds[other.kind].Radius) * 1.001 // the pusher rounds radii
				if geom.DistSquared(p.Pos, other.Pos) < reach*reach {
					return false
				}
			}
			earlier[count] = p
			count++
		}
	}
	return true
}

func (s *Stage) act(a ai.Actor) {
	p := &s.Pawns[a]
	traits := &s.kinds[p.kind]
	if p.Color != p.nextColor {
		p.Color = p.nextColor
		if s.Observer != nil {
			s.Observer(Happening{Kind: Recolored, Actor: a, Text: p.Color.String()})
		}
	}
	if p.wants&wantsJump != 0 {
		p.Jumps++
		p.launch = traits.JumpSpeed
		p.jumpedAt = s.Now
		p.landsAt = s.Now.Add(flight(traits.JumpSpeed))
		if s.Observer != nil {
			s.Observer(Happening{Kind: Jumped, Actor: a})
		}
	}
	if p.wants&wantsStep != 0 && p.Alive() && p.stride > 0 && p.heading != (gmath.Vec{}) {
		p.Facing = p.heading
		p.Pos = s.Map.Slide(p.Pos, geom.Scale(p.heading, p.stride), traits.Radius)
		if traits.Solid && s.solidCount > 1 {
			p.stepped = true
			s.jostling = true
		}
	}
	p.wants = 0
}
