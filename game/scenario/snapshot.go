package scenario

import (
	"errors"
	"fmt"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/pawn"
)

// Snapshot is a run between ticks: its world, its parameters, and how far its
// timeline, expectations and metrics have got. Its fields are exported for encoding
// only; package replay writes it to a file.
type Snapshot struct {
	Scenario    uint64   // a hash of the scenario's own file and its map
	Loaded, Set []string // the settings that it was loaded with, and those made since
	World       game.Snapshot
	Outcome     Outcome
	NextEntry   int
	Person      person
	Verdicts    []checks.Verdict
	Tallies     []checks.Tally

	history []sim.Change
}

// identity leaves out brain files, which the world compares by their outlines.
func (f *files) identity() uint64 {
	id := xxh3.Hash(f.sources[f.path])
	if f.worldPath != f.path {
		id = xxh3.HashSeed(f.sources[f.worldPath], id)
	}
	if f.tiles != nil {
		id = xxh3.HashStringSeed(f.tiles.text, id)
	}
	for _, path := range f.levelFiles {
		id = xxh3.HashSeed(f.sources[path], id)
	}
	return id
}

// Save takes a snapshot, using again whatever memory the given one has.
func (r *Run) Save(to *Snapshot) {
	to.Scenario = r.id
	to.Loaded = r.Scenario.Set
	to.Set = r.given
	to.history = slices.Clip(r.history)
	to.Outcome = r.Outcome
	to.NextEntry = r.nextEntry
	to.Person = r.person
	to.Verdicts = append(to.Verdicts[:0], r.ledger.Verdicts...)
	to.Tallies = append(to.Tallies[:0], r.ledger.Tallies...)
	r.World.Save(&to.World)
}

// StateBytes returns about how much memory a snapshot takes.
func (s *Scenario) StateBytes() (bytes int) {
	const eachSpawn, wakeTime = 200, 8
	for _, sp := range s.spawns {
		bytes += eachSpawn + sp.role.Count*(sp.Brain.Size()+pawn.Size+wakeTime)
	}
	return bytes
}

// Restore puts a run of the same scenario, at any tick, into the state that was saved.
// From there it does just what the saved run did. A snapshot that is damaged, or is of
// another scenario or other brains, is refused and changes nothing.
func (r *Run) Restore(from *Snapshot) error {
	if len(reloadsIn(from.history)) != len(reloadsIn(r.history)) {
		return errors.New("a reload lies between the snapshot and this run; Scenario.Resume goes across it")
	}
	if from.Scenario != r.id {
		return errors.New("the snapshot is of another scenario, or of another version of this one")
	}
	if !slices.Equal(from.Loaded, r.Scenario.Set) { // they may have shaped the map and the timeline
		return fmt.Errorf("the snapshot is of this scenario loaded with other settings: %q", from.Loaded)
	}
	if from.NextEntry < 0 || from.NextEntry > len(r.timeline) || len(from.Verdicts) != len(r.ledger.Verdicts) || len(from.Tallies) != len(r.ledger.Tallies) {
		return ai.ErrDamaged
	}
	restore, err := r.World.Prepare(&from.World)
	if err != nil {
		return err
	}
	between := r.timeline[min(r.nextEntry, from.NextEntry):max(r.nextEntry, from.NextEntry)]
	if !slices.Equal(from.Set, r.given) || setsParams(between) {
		if err := r.resettleAs(from); err != nil {
			return err
		}
		restore, err = r.World.Prepare(&from.World) // any pawns that it brings back are to have those settings too
		if err != nil {
			return err
		}
	}
	restore()
	r.given = from.Set
	r.history = from.history
	r.Outcome = from.Outcome
	r.nextEntry = from.NextEntry
	r.person = from.Person
	copy(r.ledger.Verdicts, from.Verdicts)
	copy(r.ledger.Tallies, from.Tallies)
	return nil
}

func (r *Run) resettleAs(from *Snapshot) error {
	set := r.settingsAfter(from.NextEntry)
	for _, text := range from.Set {
		var err error
		set, err = set.set(text)
		if err != nil {
			return err
		}
	}
	return r.resettle(set)
}

// Resume returns a new run in the state that was saved. The scenario is the saved run's [Run.Origin].
func (s *Scenario) Resume(from *Snapshot) (*Run, error) {
	run, err := s.Start(from.World.Seed)
	for _, next := range reloadsIn(from.history) {
		if err == nil {
			err = run.Reload(next)
		}
	}
	if err != nil {
		return nil, err
	}
	return run, run.Restore(from)
}

// SetHistory gives a decoded snapshot the history that led up to it.
func (s *Snapshot) SetHistory(history []sim.Change) { s.history = history }
