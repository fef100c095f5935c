package pawn

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/pawn/geom"
)

// Mark is the ground that a blast is about to hit. It is part of the snapshot format, so its fields keep their names.
type Mark struct {
	At          gmath.Vec
	Radius      float64
	From, Until ai.Tick
	Team        int32
}

// Mark asks for a mark on the ground, which lasts until a tick.
func (s *Stage) Mark(a ai.Actor, at gmath.Vec, radius float64, until ai.Tick) {
	s.do(action{Kind: marked, Actor: a, Place: at, Reach: radius, Until: until})
}

// Unmark takes one back.
func (s *Stage) Unmark(a ai.Actor, at gmath.Vec, radius float64, until ai.Tick) {
	s.do(action{Kind: unmarked, Actor: a, Place: at, Reach: radius, Until: until})
}

// Blast asks for a blow to each enemy whose centre is within a radius of a place, with no wall between.
func (s *Stage) Blast(a ai.Actor, at gmath.Vec, radius, damage float64) {
	s.do(action{Kind: Blasted, Actor: a, Place: at, Reach: radius, Amount: max(damage, 0)})
}

func (s *Stage) changeMarks(d *action) {
	mark := Mark{At: d.Place, Radius: d.Reach, From: s.Now, Until: d.Until, Team: s.Traits(d.Actor).team}
	if d.Kind == marked {
		s.Marks = append(s.Marks, mark)
		return
	}
	i := slices.IndexFunc(s.Marks, func(m Mark) bool {
		m.From = mark.From
		return m == mark
	})
	if i >= 0 {
		s.Marks = slices.Delete(s.Marks, i, i+1)
	}
}

func (s *Stage) explode(d *action) {
	if !s.Map.Inside(d.Place, 0) {
		return
	}
	for _, a := range s.AppendNear(nil, d.Place, d.Reach+1) {
		if s.AreEnemies(d.Actor, a) && s.isInBlast(s.Pawns[a].Pos, d.Place, d.Reach) {
			s.volley = append(s.volley, action{Actor: d.Actor, Other: a, Amount: d.Amount})
		}
	}
}

func (s *Stage) isInBlast(place, center gmath.Vec, radius float64) bool {
	return geom.Dist(place, center) <= radius && s.Map.Sees(place, center)
}

// IsHostile reports whether a team, as a shot or a mark has it, is a pawn's enemy.
func (s *Stage) IsHostile(team int32, to ai.Actor) bool { return s.areAtWar(team, s.Traits(to).team) }

func (m *Mark) hash() uint64 {
	return hashPoint(5, m.At) + digest.Mix(digest.Bits(m.Radius), uint64(m.Until), uint64(m.Team))
}
