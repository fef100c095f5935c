package scenario

import (
	"cmp"
	"reflect"
	"slices"
	"sort"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// Reload lets the run go on, between ticks, under a scenario that was loaded again: its
// brains, its parameters, the rest of its timeline and its ways to win and lose. What
// pawns are doing carries over, as in [ai.Crowd.Replace]. What [Run.Set] has set is forgotten.
// The scenario must have the [Scenario.SameStage]; after an error nothing has changed.
func (r *Run) Reload(next *Scenario) error {
	if !r.SameStage(next) {
		return source.Errorf(source.Pos{File: next.Path}, "the map or the pawns have changed, so the scenario must be started again")
	}
	before := r.Scenario
	origin := r.Origin()
	crowd := r.World.Crowd
	passed := sort.Search(len(next.timeline), func(i int) bool { return next.timeline[i].at >= r.World.Now() })
	set := next.settingsAfter(passed)
	err := r.settle(next, set, func(own map[ai.Actor]ai.Params) error {
		_, err := host.CrowdOf(crowd).ReloadAll(set.wide(), func(first ai.Actor) (*host.Program, ai.Params) {
			return host.ProgramOf(cmp.Or(next.BrainOf(first), crowd.Program(first))), own[first]
		})
		return err
	})
	if err != nil {
		return err
	}
	if next.id != before.id { // the checks may be others
		r.ledger.Reset()
	}
	r.origin = origin
	r.given = nil
	r.nextEntry = passed
	r.remember(sim.Change{Reload: next})
	return nil
}

// Origin returns the scenario that the run began with.
func (r *Run) Origin() *Scenario { return cmp.Or(r.origin, r.Scenario) }

// SameStage reports whether another scenario agrees with this one in what cannot change
// during a run: the seed, the map, and the pawns' names, numbers, bodies and starting places.
func (s *Scenario) SameStage(other *Scenario) bool {
	return s.Seed == other.Seed && s.Map.Size == other.Map.Size && s.files.tileText() == other.files.tileText() &&
		slices.EqualFunc(s.spawns, other.spawns, func(a, b spawn) bool {
			return a.Name == b.Name && a.Count == b.Count && a.role.Count == b.role.Count &&
				reflect.DeepEqual(a.At, b.At) && reflect.DeepEqual(a.Area, b.Area) &&
				a.Traits.Team == b.Traits.Team && a.Traits.Radius == b.Traits.Radius && a.Traits.Solid == b.Traits.Solid
		})
}

// spawnOf returns the entry of pawns that made a pawn, or nil.
func (s *Scenario) spawnOf(a ai.Actor) *spawn {
	i := sort.Search(len(s.spawns), func(i int) bool { return s.spawns[i].role.First+ai.Actor(s.spawns[i].role.Count) > a })
	if a < 0 || i == len(s.spawns) {
		return nil
	}
	return &s.spawns[i]
}

// BrainOf returns the brain that a pawn is given, or nil if there is no such pawn.
func (s *Scenario) BrainOf(a ai.Actor) *ai.Program {
	if sp := s.spawnOf(a); sp != nil {
		return sp.Brain
	}
	return nil
}
