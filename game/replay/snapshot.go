package replay

import (
	"io"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
)

// snapshotFile is part of the file format, so its fields keep their names.
type snapshotFile struct {
	Origin   origin
	State    scenario.Snapshot
	Duration ai.Duration
}

func (f *snapshotFile) origin() *origin { return &f.Origin }

// WriteSnapshot writes a run as it is now.
func WriteSnapshot(w io.Writer, run *scenario.Run) error {
	file := &snapshotFile{Origin: originOf(run), Duration: run.Duration}
	run.Save(&file.State)
	return write(w, snapshot, file)
}

// ReadSnapshot returns a new run in the state that was written. The registry, which may
// be nil, must have any extensions that its brains use.
func ReadSnapshot(r io.Reader, registry *ai.Registry) (*scenario.Run, error) {
	var file snapshotFile
	if err := read(r, snapshot, mostSnapshotBytes, &file); err != nil {
		return nil, err
	}
	s, history, err := file.Origin.load(scenario.Options{Registry: registry})
	if err != nil {
		return nil, err
	}
	file.State.SetHistory(history)
	run, err := s.Resume(&file.State)
	if err != nil {
		return nil, err
	}
	run.Duration = file.Duration
	return run, nil
}
