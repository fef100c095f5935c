package pawn

import (
	"math"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/steering"
	"github.com/btarena/arena/pawn/geom"
)

// adopt gives pawns from a file their kinds, and reports whether all that it holds is possible here.
func (s *Stage) adopt(from *Snapshot) bool {
	if s.all != nil && len(from.births) != len(from.pawns) || len(from.manners) > len(from.pawns) || from.now < 0 {
		return false
	}
	isKnown := func(a ai.Actor) bool { return a >= 0 && int(a) < len(from.pawns) }
	isAnyone := func(a ai.Actor) bool { return a == ai.None || isKnown(a) }
	ground := s.Fixtures.shut(func(door int) bool { return from.hinges[door].State != DoorOpen })
	for i := range from.pawns {
		p, details := &from.pawns[i], &from.details[i]
		if !s.giveKind(from, i) || !isAnyone(details.Attacker) || !isKnown(details.Windup.Target) || from.isBorn(i) && !isAnyone(from.births[i].Spawner) {
			return false
		}
		radius := s.kinds[p.kind].Radius
		fits := ground.Fits(p.Pos, radius) || p.Gone && s.Fixtures.Floor.Fits(p.Pos, radius)
		if !fits || !isFinite(p.Health+p.launch+p.step.Stride+geom.Len(p.Facing)+geom.Len(p.step.Heading)) {
			return false
		}
	}
	isTeam := func(team int32) bool { return team >= 0 && int(team) < len(s.numbers) }
	return all(from.manners, func(m steering.Manner) bool { return m.IsPossible() }) &&
		all(from.actions, func(d action) bool { return isKnown(d.Actor) && isKnown(d.Other) && d.isPossible() }) &&
		all(from.hinges, func(h hinge) bool { return h.State <= DoorLocked && h.Wanted <= DoorLocked }) &&
		all(from.marks, func(m Mark) bool { return isTeam(m.Team) }) &&
		all(from.shots, func(shot Shot) bool {
			return isTeam(shot.Team) && isAnyone(shot.Owner) && shot.Stride > 0 && isFinite(shot.Stride+shot.Range+shot.End+shot.Damage+geom.Len(shot.Pos()))
		})
}

func (s *Stage) giveKind(from *Snapshot, a int) (ok bool) {
	if !from.isBorn(a) {
		ok = a < len(s.Pawns) && s.Traits(ai.Actor(a)).brood == 0
		if ok {
			from.pawns[a].kind = s.Pawns[a].kind
		}
		return ok
	}
	kind := from.births[a].Kind
	from.pawns[a].kind = kind
	return kind >= 0 && int(kind) < len(s.kinds) && s.kinds[kind].brood != 0
}

func (d *action) isPossible() bool {
	isLaunch := d.Kind == Fired || d.Kind == ordered
	return !isLaunch || isFinite(geom.Len(d.Place)+geom.Len(d.Way)+d.Amount) && d.Amount >= 0 && (d.Kind == ordered || geom.Len(d.Way) > 0)
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
