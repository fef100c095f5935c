package recording

import (
	"io"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
)

// snapshotFile is part of the file format, so its fields keep their names.
type snapshotFile[S any] struct {
	Origin   origin
	State    *S
	Duration ai.Duration
}

func (f *snapshotFile[S]) origin() *origin { return &f.Origin }

// WriteSnapshot writes a run's state, in a type that encoding/gob can write, with all that led to it.
func WriteSnapshot[S any](w io.Writer, run sim.Steered, state *S) error {
	_, start := run.Began()
	return write(w, snapshotKind, &snapshotFile[S]{originOf(run), state, start.Duration})
}

// Snapshot is what [WriteSnapshot] wrote.
type Snapshot[S any] struct {
	Game    sim.Game
	Start   sim.Start
	History []sim.Change
	State   *S
}

// ReadSnapshot reads a snapshot, and loads its game from the files in it.
func ReadSnapshot[S any](r io.Reader, load sim.Loader, options sim.Options) (*Snapshot[S], error) {
	file := snapshotFile[S]{State: new(S)}
	if err := read(r, snapshotKind, mostSnapshotBytes, &file); err != nil {
		return nil, err
	}
	game, history, err := file.Origin.load(load, options)
	if err != nil {
		return nil, err
	}
	return &Snapshot[S]{game, sim.Start{Seed: file.Origin.Seed, Duration: file.Duration}, history, file.State}, nil
}
