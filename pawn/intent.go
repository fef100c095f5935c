package pawn

import (
	"math/bits"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn/geom"
)

func (s *Stage) mark(a ai.Actor) { s.acting[a/64] |= 1 << (a % 64) }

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
func (s *Stage) Steer(a ai.Actor, step gmath.Vec) {
	p := &s.Pawns[a]
	p.step, p.wants = step, p.wants|wantsStep
	s.mark(a)
}

// Halt takes back the step asked for on this tick.
func (s *Stage) Halt(a ai.Actor) { s.Pawns[a].wants &^= wantsStep }

// Act carries out the intents, in pawn order, and ends the tick.
func (s *Stage) Act() {
	for word, set := range s.acting {
		if set == 0 {
			continue
		}
		for s.acting[word] = 0; set != 0; set &= set - 1 {
			s.act(ai.Actor(word*64 + bits.TrailingZeros64(set)))
		}
	}
	s.Now++
}

func (s *Stage) act(a ai.Actor) {
	p := &s.Pawns[a]
	traits := &s.kinds[p.kind]
	if p.Color != p.nextColor {
		if p.Color = p.nextColor; s.Observer != nil {
			s.Observer(Happening{Recolored, a, p.Color.String()})
		}
	}
	if p.wants&wantsJump != 0 {
		p.Jumps++
		p.launch, p.jumpedAt, p.landsAt = traits.JumpSpeed, s.Now, s.Now.Add(flight(traits.JumpSpeed))
		if s.Observer != nil {
			s.Observer(Happening{Kind: Jumped, Actor: a})
		}
	}
	if p.wants&wantsStep != 0 && p.Alive() {
		if facing := geom.Unit(p.step); facing != (gmath.Vec{}) {
			p.Facing, p.Pos = facing, s.Map.Slide(p.Pos, p.step, traits.Radius)
		}
	}
	p.wants = 0
}
