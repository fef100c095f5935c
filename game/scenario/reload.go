package scenario

import (
	"cmp"
	"reflect"
	"slices"
	"sort"
	"strings"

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
	err := r.settle(next, set, func(shapes []spawn) error {
		_, err := host.CrowdOf(crowd).ReloadAll(set.wide(), func(first ai.Actor) (*host.Program, ai.Params) {
			if i := r.spawnIndex(first); i >= 0 {
				return host.ProgramOf(shapes[i].Brain), shapes[i].Params
			}
			return host.ProgramOf(crowd.Program(first)), nil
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
// during a run: the seed, the map, the teams, and the pawns' and templates' names, numbers, bodies and starting places.
func (s *Scenario) SameStage(other *Scenario) bool {
	return s.Seed == other.Seed && s.fixtures.Equal(other.fixtures) && reflect.DeepEqual(s.enemies(), other.enemies()) && s.firstTemplate == other.firstTemplate &&
		slices.EqualFunc(s.settlers, other.settlers, func(a, b settler) bool { return a.at == b.at && a.spawn == b.spawn }) &&
		slices.EqualFunc(s.spawns, other.spawns, func(a, b spawn) bool {
			return a.Name == b.Name && a.Count == b.Count && a.role.Count == b.role.Count &&
				reflect.DeepEqual(a.At, b.At) && reflect.DeepEqual(a.Area, b.Area) &&
				a.Traits.Team == b.Traits.Team && a.Traits.Radius == b.Traits.Radius && a.Traits.Solid == b.Traits.Solid
		})
}

// fixedIndex returns the place of the entry of pawns that made a pawn, or -1.
func (s *Scenario) fixedIndex(a ai.Actor) int {
	i := sort.Search(s.firstTemplate, func(i int) bool { return s.spawns[i].role.First+ai.Actor(s.spawns[i].role.Count) > a })
	if a < 0 || i == s.firstTemplate {
		return -1
	}
	return i
}

// spawnOf returns the entry of pawns or of templates that a pawn of some name is from, or nil.
func (s *Scenario) spawnOf(name string) *spawn {
	group, _, _ := strings.Cut(source.Name(name), "[")
	role := s.cast[group]
	if i := slices.IndexFunc(s.spawns, func(sp spawn) bool { return sp.role == role }); i >= 0 {
		return &s.spawns[i]
	}
	return nil
}

// BrainOf returns the brain that a pawn is given, or nil if there is no such pawn or a template makes it.
func (s *Scenario) BrainOf(a ai.Actor) *ai.Program {
	if i := s.fixedIndex(a); i >= 0 {
		return s.spawns[i].Brain
	}
	return nil
}
