package pawn

import (
	"bytes"
	"encoding/gob"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/steering"
	"github.com/btarena/arena/pawn/geom"
)

// Snapshot is the state of a stage between ticks, but for its map and its traits.
type Snapshot struct {
	pawns   []Pawn
	details []Details
	manners []steering.Manner
	input   Input
	now     ai.Tick
	acting  []uint64 // an abort between ticks can leave intents
	actions []action
	foreign bool // it came from a file, so it is not to be trusted
}

// Save takes a snapshot, using again whatever memory the given one has.
func (s *Stage) Save(to *Snapshot) {
	*to = Snapshot{
		pawns:   append(to.pawns[:0], s.Pawns...),
		details: append(to.details[:0], s.Details...),
		manners: append(to.manners[:0], s.manners...),
		acting:  append(to.acting[:0], s.acting...),
		input:   s.Input,
		now:     s.Now,
		actions: slices.Concat(s.actions...),
	}
}

// Now returns the number of ticks that had run.
func (s *Snapshot) Now() ai.Tick { return s.now }

// Prepare is as [ai.Crowd.Prepare].
func (s *Stage) Prepare(from *Snapshot) (restore func(), err error) {
	if len(from.pawns) != len(s.Pawns) || from.foreign && !s.adopt(from) {
		return nil, ai.ErrDamaged
	}
	return func() {
		copy(s.Pawns, from.pawns)
		copy(s.Details, from.details)
		s.manners = append(s.manners[:0], from.manners...)
		copy(s.acting, from.acting)
		clear(s.replaced)
		clear(s.actions)
		for _, d := range from.actions {
			s.do(d)
		}
		s.Input = from.input
		s.Now = from.now
		s.disturb()
	}, nil
}

// adopt gives pawns from a file their kinds, and reports whether they are possible here.
func (s *Stage) adopt(from *Snapshot) bool {
	known := func(a ai.Actor) bool { return a >= 0 && int(a) < len(s.Pawns) }
	finite := func(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
	for i := range from.pawns {
		p, details := &from.pawns[i], &from.details[i]
		p.kind = s.Pawns[i].kind
		if !s.Map.Fits(p.Pos, s.kinds[p.kind].Radius) || details.Attacker != ai.None && !known(details.Attacker) || !known(details.Windup.Target) ||
			!finite(p.Health+p.launch+p.step.Stride+geom.Len(p.Facing)+geom.Len(p.step.Heading)) {
			return false
		}
	}
	isAbsurd := func(m steering.Manner) bool { return !m.IsPossible() }
	return len(from.manners) <= len(s.Pawns) && !slices.ContainsFunc(from.manners, isAbsurd) && from.now >= 0 &&
		!slices.ContainsFunc(from.actions, func(d action) bool { return !known(d.Actor) || !known(d.Other) })
}

// These types are part of the snapshot file format, so their fields keep their names.
type (
	savedStage struct {
		Pawns                  []savedPawn
		Held, Pressed, Pending Keys
		Stick                  Stick
		Now                    ai.Tick
		Deeds                  []action
		Manners                []steering.Manner
	}
	savedPawn struct {
		Pos, Facing, Heading   gmath.Vec
		Color, NextColor       Color
		LandsAt, JumpedAt      ai.Tick
		Jumps                  int32
		Health, Stride, Launch float64
		Wants                  uint8
		Gone                   bool
		Lore                   Details
	}
)

// GobEncode implements [gob.GobEncoder].
func (s *Snapshot) GobEncode() ([]byte, error) {
	saved := savedStage{Held: s.input.Held, Pressed: s.input.Pressed, Pending: s.input.pending, Stick: s.input.Stick, Now: s.now, Deeds: s.actions, Manners: s.manners}
	for i, p := range s.pawns {
		saved.Pawns = append(saved.Pawns, savedPawn{
			p.Pos, p.Facing, p.step.Heading, p.Color, p.nextColor, p.landsAt, p.jumpedAt, p.Jumps,
			p.Health, p.step.Stride, p.launch, uint8(p.wants), p.Gone, s.details[i],
		})
	}
	var out bytes.Buffer
	err := gob.NewEncoder(&out).Encode(saved)
	return out.Bytes(), err
}

// GobDecode implements [gob.GobDecoder].
func (s *Snapshot) GobDecode(data []byte) error {
	var saved savedStage
	err := gob.NewDecoder(bytes.NewReader(data)).Decode(&saved)
	*s = Snapshot{
		input: Input{Held: saved.Held, Pressed: saved.Pressed, pending: saved.Pending, Stick: saved.Stick},
		now:   saved.Now, actions: saved.Deeds, manners: saved.Manners, acting: make([]uint64, (len(saved.Pawns)+63)/64), foreign: true,
	}
	for i, p := range saved.Pawns {
		s.details = append(s.details, p.Lore)
		s.pawns = append(s.pawns, Pawn{
			Pos: p.Pos, Facing: p.Facing, step: Step{Heading: p.Heading, Stride: p.Stride}, Color: p.Color, nextColor: p.NextColor, landsAt: p.LandsAt, jumpedAt: p.JumpedAt,
			Jumps: p.Jumps, Health: p.Health, launch: p.Launch, wants: wants(p.Wants), Gone: p.Gone,
		})
		s.acting[i/64] |= 1 << (i % 64) // a pawn with no intent just does nothing
	}
	return err
}
