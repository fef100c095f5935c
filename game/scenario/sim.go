package scenario

import (
	"fmt"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/sim"
)

// A scenario is a game, and this file is how Arena's tools see it.
var (
	_ sim.Editable   = (*Scenario)(nil)
	_ sim.Movable    = (*Scenario)(nil)
	_ sim.Recycler   = (*Scenario)(nil)
	_ sim.Rewindable = (*Run)(nil)
	_ sim.Skipper    = (*Run)(nil)
	_ sim.Roller     = (*Run)(nil)
	_ sim.Hasher     = (*Run)(nil)
	_ sim.Judge      = (*Run)(nil)
	_ sim.Narrator   = (*Run)(nil)
)

// LoadGame is [Load] as a [sim.Loader].
func LoadGame(path string, options Options) (sim.Game, error) { return asGame(Load(path, options)) }

// asGame and asRun keep a nil pointer from becoming an interface that is not nil.
func asGame(s *Scenario, err error) (sim.Editable, error) {
	if err != nil {
		return nil, err
	}
	return s, nil
}

func asRun(r *Run, duration ai.Duration, err error) (sim.Run, error) {
	if err != nil {
		return nil, err
	}
	r.Duration = duration
	return r, nil
}

func (s *Scenario) describe() sim.About {
	return sim.About{
		Name: s.Name, Seed: s.Seed, Duration: s.Duration, Mock: s.Mock, Metrics: s.MetricNames(), Rules: game.Rules,
		Agents: s.Pawns() + len(s.settlers), Spawns: len(s.files.templates) > 0,
		RunBytes: s.footprint(), StateBytes: int64(s.StateBytes()),
	}
}

// About implements [sim.Game].
func (s *Scenario) About() sim.About {
	about := s.about
	about.Set = s.Set
	return about
}

// Vary is [Scenario.With] for [sim.Game].
func (s *Scenario) Vary(set ...string) (sim.Game, error) { return asGame(s.With(set...)) }

// Begin is [Scenario.Start] for [sim.Game].
func (s *Scenario) Begin(start sim.Start) (sim.Run, error) {
	r, err := s.Start(start.Seed)
	return asRun(r, start.Duration, err)
}

// BeginAgain is [Scenario.Restart] for [sim.Recycler].
func (s *Scenario) BeginAgain(old sim.Run, start sim.Start) (sim.Run, error) {
	spare, _ := old.(*Run)
	r, err := s.Restart(spare, start.Seed)
	return asRun(r, start.Duration, err)
}

// MainFile implements [sim.Loaded].
func (s *Scenario) MainFile() string { return s.Path }

// ReadFile implements [sim.Rewriter].
func (*Scenario) ReadFile(path string) ([]byte, error) { return ReadFile(path) }

// Reopen is [Load] for [sim.Editable].
func (*Scenario) Reopen(path string, options Options) (sim.Editable, error) {
	return asGame(Load(path, options))
}

// SameWorld is [Scenario.SameStage] for [sim.Editable].
func (s *Scenario) SameWorld(other sim.Game) bool {
	next, ok := other.(*Scenario)
	return ok && s.SameStage(next)
}

// Latest implements [sim.Editable].
func (s *Scenario) Latest(name string, running *ai.Program) *ai.Program {
	if sp := s.spawnOf(name); sp != nil {
		return sp.Brain
	}
	return running
}

// Crowd implements [sim.Run].
func (r *Run) Crowd() *ai.Crowd { return r.World.Crowd }

// Now implements [sim.Run].
func (r *Run) Now() ai.Tick { return r.World.Now() }

// Values implements [sim.Run].
func (r *Run) Values() []sim.Value {
	return []sim.Value{{Name: "won", Value: ai.ValueOf(r.Outcome.Won)}, {Name: "lost", Value: ai.ValueOf(r.Outcome.Lost)}}
}

// HashWorld implements [sim.Hasher].
func (r *Run) HashWorld(crowd uint64) sim.Hash { return r.World.HashWith(crowd) }

// Began implements [sim.Steered].
func (r *Run) Began() (sim.Game, sim.Start) {
	return r.Origin(), sim.Start{Seed: r.World.Seed, Duration: r.Duration}
}

// SaveState is [Run.Save] for [sim.Saver].
func (r *Run) SaveState() (sim.State, error) {
	state := &Snapshot{}
	r.Save(state)
	return state, nil
}

// LoadState is [Run.Restore] or, across a reload, [Scenario.Resume].
func (r *Run) LoadState(state sim.State) (sim.Run, error) {
	from, ok := state.(*Snapshot)
	if !ok {
		return nil, fmt.Errorf("a %T is not the state of a scenario", state)
	}
	if r.Restore(from) == nil {
		return r, nil
	}
	other, err := r.Origin().Resume(from)
	return asRun(other, r.Duration, err)
}
