package scenario

import (
	"context"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
)

// Run is a scenario under way.
type Run struct {
	*Scenario
	World *game.World
	// Duration is when the run is [Run.Done]. Change it before the first tick.
	Duration ai.Duration
	Outcome  Outcome

	origin          *Scenario // once it has been reloaded
	settings        settings
	pawnParams      []ai.Params // by spawn
	ledger          checks.Ledger
	nextEntry       int
	person          person
	given           []string // by Set
	history, script []sim.Change
	blank           *game.Snapshot // as spawned, for Restart
}

// Start spawns the pawns. The scenario's own seed is s.Seed.
func (s *Scenario) Start(seed uint64) (*Run, error) {
	r, err := s.spawn(seed)
	if err != nil {
		return nil, err
	}
	return r, r.writeStartingValues()
}

func (s *Scenario) spawn(seed uint64) (*Run, error) {
	r := &Run{
		Scenario: s, World: game.Furnished(s.fixtures, seed), Duration: s.Duration, settings: s.settings,
		pawnParams: make([]ai.Params, len(s.spawns)),
	}
	r.watchFor(s.checks.Program)
	for _, team := range s.enemies() {
		r.World.Stage.SetEnemies(team[0], team[1:]...)
	}
	crowd := r.World.Crowd
	if err := host.CrowdOf(crowd).SetParams(s.settings.wide()); err != nil {
		return nil, err
	}
	for i := range s.spawns {
		sp := &s.spawns[i]
		r.pawnParams[i] = sp.Params
		if sp.role.Count == 0 {
			continue
		}
		if _, err := r.World.Spawn(sp.Spawn); err != nil {
			return nil, source.Errorf(sp.decl.Pos, "%s: %v", sp.Name, err)
		}
	}
	if err := r.settleLevel(); err != nil {
		return nil, err
	}
	var err error
	r.ledger.View, err = s.checks.View(crowd, s.settings.wide())
	r.ledger.Reset()
	return r, err
}

func (r *Run) writeStartingValues() error {
	for i := range r.spawns {
		sp := &r.spawns[i]
		if err := r.write(i, sp.role.First, sp.role.First+ai.Actor(sp.role.Count), sp.writes); err != nil {
			return err
		}
	}
	first := ai.Actor(r.Pawns())
	for i := range ai.Actor(len(r.settlers)) {
		if err := r.greet(first + i); err != nil {
			return err
		}
	}
	return nil
}

// Over reports whether the game has been won or lost.
func (r *Run) Over() bool { return r.Outcome != Outcome{} }

// Done reports whether the run is over or its time is up.
func (r *Run) Done() bool { return r.Over() || r.World.Now() >= ai.Tick(r.Duration) }

// Finish ticks until the run is done.
func (r *Run) Finish() error { return sim.Finish(context.Background(), r, nil) }

// Tick runs the timeline's entries, the world, and then expectations and metrics.
// Its error is an *[ai.RunError].
func (r *Run) Tick() error {
	if err := r.follow(); err != nil {
		return err
	}
	for ; r.nextEntry < len(r.timeline) && r.timeline[r.nextEntry].at <= r.World.Now(); r.nextEntry++ {
		if err := r.apply(&r.timeline[r.nextEntry]); err != nil {
			return err
		}
	}
	if err := r.World.Tick(); err != nil {
		return err
	}
	if err := r.observe(); err != nil || len(r.script) == 0 || !r.Done() {
		return err
	}
	return r.follow() // what was done after the last tick
}

// Pawn is [game.World.Find] with an error that names the nearest pawn.
func (r *Run) Pawn(name string) (controller.AIController, error) {
	if c, ok := r.World.Find(name); ok {
		return c, nil
	}
	agent, err := inspect.Find(r.World.Crowd, name)
	return r.World.Controller(agent.Actor), err
}

// Rolled reports whether the seed may have had a part in the run so far, by placing a
// pawn or through a roll. If not, every seed gives this run.
func (r *Run) Rolled() bool {
	for i := range r.spawns {
		if r.spawns[i].scattered() {
			return true
		}
	}
	return host.CrowdOf(r.World.Crowd).Rolled()
}
