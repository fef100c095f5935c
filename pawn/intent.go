package pawn

import (
	"math/bits"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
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

// Act carries out the intents, each sort in pawn order, and ends the tick: pawns move,
// shots fly, blows land, noises are heard and doors swing. It leaves [Stage.Orders] to the caller.
func (s *Stage) Act(minds *ai.Crowd) error {
	if s.isUnlisted {
		s.listSolids()
	}
	for word, set := range s.acting {
		if set == 0 {
			continue
		}
		for s.acting[word] = 0; set != 0; set &= set - 1 {
			s.act(ai.Actor(word*64 + bits.TrailingZeros64(set)))
		}
	}
	if s.jostling {
		s.moveSolids()
	}
	for batch := range s.replaced {
		s.replaced[batch] = s.replaced[batch][:0]
	}
	if s.index.fresh.Load() { // they have moved
		s.index.fresh.Store(false)
	}
	gone := s.applyActions(minds)
	if s.index.fresh.Load() {
		s.index.fresh.Store(false)
	}
	if s.swinging > 0 {
		s.swingDoors(s.Now + 1)
	}
	s.Now++
	if len(gone) == 0 {
		return nil
	}
	return s.dismiss(gone, minds)
}

// Still reports whether [Stage.Act] would only count a tick, if no intent were added.
func (s *Stage) Still() bool {
	return !s.jostling && s.Input == Input{} && len(s.Shots)+len(s.Marks)+s.swinging == 0 &&
		!slices.ContainsFunc(s.acting, func(set uint64) bool { return set != 0 }) &&
		!slices.ContainsFunc(s.actions, func(actions []action) bool { return len(actions) > 0 })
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
	wanted := p.wants&wantsStep != 0
	p.wants = 0
	if !wanted || !p.Alive() || !(p.step.Stride > 0) || p.step.Heading == (gmath.Vec{}) {
		return
	}
	p.Facing = p.step.Heading
	if s.watchesWalkers {
		s.noteEffort(a)
	}
	if traits.OpensDoors && s.Map != s.unlocked {
		s.knock(a)
	}
	if traits.blocks() && s.solidCount > 1 {
		p.wants = wantsStep
		s.jostling = true
	} else {
		p.Pos = s.Map.Slide(p.Pos, geom.Scale(p.step.Heading, p.step.Stride), traits.Radius)
	}
}
