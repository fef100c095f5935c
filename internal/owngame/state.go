package owngame

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
)

// state is a saved run.
type state struct {
	progress
	script      []sim.Change
	verdicts    []checks.Verdict
	tallies     []checks.Tally
	crowd       ai.Snapshot
	crowdParams ai.Params // as the game has set them
	world       []byte
	size        int
}

// Bytes returns about how much memory it takes.
func (s *state) Bytes() int { return s.size }

// SaveState implements [sim.Saver].
func (r *Run) SaveState() (sim.State, error) {
	const eachAgent = 250
	var world bytes.Buffer
	if err := r.guard(func() error { return r.world.Save(&world) }); err != nil {
		return nil, fmt.Errorf("the game cannot be saved: %w", err)
	}
	s := &state{
		progress:    r.progress,
		script:      r.script,
		verdicts:    slices.Clone(r.ledger.Verdicts),
		tallies:     slices.Clone(r.ledger.Tallies),
		crowdParams: host.CrowdOf(r.crowd).Params(),
		world:       world.Bytes(),
		size:        world.Cap(),
	}
	s.history = r.History()
	r.crowd.Save(&s.crowd)
	for a := range r.crowd.Actors() {
		s.size += eachAgent + r.crowd.Program(a).Size()
	}
	return s, nil
}

// LoadState implements [sim.Saver]. The world and the crowd stay the ones that Start made.
func (r *Run) LoadState(from sim.State) (sim.Run, error) {
	s, ok := from.(*state)
	if !ok {
		return nil, fmt.Errorf("a %T is not a state of %s", from, r.game.rules.Name)
	}
	if err := r.guard(func() error { return r.restore(s) }); err != nil {
		return nil, fmt.Errorf("the game cannot be loaded: %w", err)
	}
	return r, nil
}

func (r *Run) restore(s *state) error {
	if err := r.enforce(s.game, s.settings); err != nil {
		return err
	}
	if err := host.CrowdOf(r.crowd).SetParams(s.crowdParams); err != nil {
		return err
	}
	restore, err := r.crowd.Prepare(&s.crowd)
	if err != nil {
		return err
	}
	restore()
	r.progress = s.progress
	r.script = s.script
	r.ledger.Verdicts = slices.Clone(s.verdicts)
	r.ledger.Tallies = slices.Clone(s.tallies)
	return r.world.Load(bytes.NewReader(s.world))
}
