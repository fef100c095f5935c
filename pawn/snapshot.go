package pawn

import (
	"bytes"
	"encoding/gob"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/steering"
)

// Snapshot is the state of a stage between ticks, but for its map and its traits.
type Snapshot struct {
	pawns   []Pawn
	details []Details
	manners []steering.Manner
	efforts []effort
	input   Input
	now     ai.Tick
	acting  []uint64 // an abort between ticks can leave intents
	actions []action
	shots   []Shot
	marks   []Mark
	hinges  []hinge
	births  []birth
	born    []int64 // by brood
	foreign bool    // it came from a file, so it is not to be trusted
}

// Save takes a snapshot, using again whatever memory the given one has.
func (s *Stage) Save(to *Snapshot) {
	*to = Snapshot{
		pawns:   append(to.pawns[:0], s.Pawns...),
		details: append(to.details[:0], s.Details...),
		manners: append(to.manners[:0], s.manners...),
		efforts: append(to.efforts[:0], s.efforts...),
		acting:  append(to.acting[:0], s.acting...),
		input:   s.Input,
		now:     s.Now,
		actions: slices.Concat(s.actions...),
		shots:   append(to.shots[:0], s.Shots...),
		marks:   append(to.marks[:0], s.Marks...),
		hinges:  append(to.hinges[:0], s.hinges...),
		births:  append(to.births[:0], s.births...),
		born:    to.born[:0],
	}
	for _, b := range s.all {
		to.born = append(to.born, b.born)
	}
}

// Now returns the number of ticks that had run.
func (s *Snapshot) Now() ai.Tick { return s.now }

// Has reports whether an actor is that of a pawn, and has not been given up.
func (s *Snapshot) Has(a ai.Actor) bool {
	return int(a) < len(s.pawns) && (!s.pawns[a].Gone || !s.isBorn(int(a)))
}

// Len returns how many actors have been given out.
func (s *Snapshot) Len() int { return len(s.pawns) }

func (s *Snapshot) isBorn(a int) bool { return a < len(s.births) && s.births[a].Number != 0 }

// Prepare is as [ai.Crowd.Prepare].
func (s *Stage) Prepare(from *Snapshot) (restore func(), err error) {
	fits := len(from.born) == len(s.all) && len(from.hinges) == len(s.hinges) && (s.all != nil || len(from.pawns) == len(s.Pawns))
	if !fits || from.foreign && !s.adopt(from) {
		return nil, ai.ErrDamaged
	}
	return func() { s.restore(from) }, nil
}

func (s *Stage) restore(from *Snapshot) {
	s.resize(len(from.pawns))
	copy(s.Pawns, from.pawns)
	copy(s.Details, from.details)
	s.manners = append(s.manners[:0], from.manners...)
	s.efforts = append(s.efforts[:0], from.efforts...)
	copy(s.acting, from.acting)
	clear(s.replaced)
	clear(s.actions)
	for _, d := range from.actions {
		s.do(d)
	}
	s.Input = from.input
	s.Now = from.now
	s.Shots = append(s.Shots[:0], from.shots...)
	s.Marks = append(s.Marks[:0], from.marks...)
	if !slices.Equal(s.hinges, from.hinges) {
		copy(s.hinges, from.hinges)
		s.remap()
	}
	if s.all != nil {
		copy(s.births, from.births)
		for i, born := range from.born {
			s.all[i].born = born
		}
		s.relist()
		s.index.reset()
		s.isUnlisted = true
	}
	s.disturb()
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
		Efforts                []effort
		Aim                    Aim
		Shots                  []Shot
		Marks                  []Mark
		Hinges                 []hinge
		Births                 []birth
		Born                   []int64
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
	saved := savedStage{
		Held: s.input.Held, Pressed: s.input.Pressed, Pending: s.input.pending, Stick: s.input.Stick, Aim: s.input.Aim,
		Now: s.now, Deeds: s.actions, Manners: s.manners, Efforts: s.efforts, Shots: s.shots, Marks: s.marks, Hinges: s.hinges, Births: s.births, Born: s.born,
	}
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
		input: Input{Held: saved.Held, Pressed: saved.Pressed, pending: saved.Pending, Stick: saved.Stick, Aim: saved.Aim},
		shots: saved.Shots, marks: saved.Marks, hinges: saved.Hinges, births: saved.Births, born: saved.Born,
		now: saved.Now, actions: saved.Deeds, manners: saved.Manners, efforts: saved.Efforts, acting: make([]uint64, (len(saved.Pawns)+63)/64), foreign: true,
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
