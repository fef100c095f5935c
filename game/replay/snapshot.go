// Package replay is package recording put together for Arena's scenarios: their snapshots as files,
// and their recordings turned into tests.
package replay

import (
	"io"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/scenario"
)

// WriteSnapshot writes a run as it is now.
func WriteSnapshot(w io.Writer, run *scenario.Run) error {
	var state scenario.Snapshot
	run.Save(&state)
	return recording.WriteSnapshot(w, run, &state)
}

// ReadSnapshot returns a new run in the state that was written. The registry, which may
// be nil, must have any extensions that its brains use.
func ReadSnapshot(r io.Reader, registry *ai.Registry) (*scenario.Run, error) {
	file, err := recording.ReadSnapshot[scenario.Snapshot](r, scenario.LoadGame, scenario.Options{Registry: registry})
	if err != nil {
		return nil, err
	}
	file.State.SetHistory(file.History)
	run, err := file.Game.(*scenario.Scenario).Resume(file.State)
	if err != nil {
		return nil, err
	}
	run.Duration = file.Start.Duration
	return run, nil
}
