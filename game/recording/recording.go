package recording

import (
	"errors"
	"io"
	"os"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// recordingFile is part of the file format, so its fields keep their names.
type recordingFile struct {
	Origin origin
	Ticks  ai.Tick // that ran to their end
	Hash   sim.Hash
	Fault  string // what stopped the tick after those; there is then no hash
	Every  ai.Tick
	Marks  []uint16 // the low bits of the hash, after every so many ticks
	Order  host.FieldOrder
}

func (f *recordingFile) origin() *origin { return &f.Origin }

// Recording is a run that can be made again. It is a [sim.Game] whose runs get the recorded input, and
// whose own seed and duration are the recorded ones.
type Recording struct {
	// Game is what the recorded run began with.
	sim.Game

	file    recordingFile
	history []sim.Change
}

// Open reads a recording from a file. Its errors are [source.Problems].
func Open(path string, load sim.Loader, options sim.Options) (*Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, source.Errorf(source.Pos{File: path}, "cannot read it: %v", errors.Unwrap(err))
	}
	defer file.Close()
	r, err := Read(file, load, options)
	if _, placed := errors.AsType[source.Problems](err); err != nil && !placed {
		return nil, source.Errorf(source.Pos{File: path}, "%v", err)
	}
	return r, err
}

// Read reads a recording. The options' registry must have any extensions that its brains
// use. Settings and mocks in the options are added to its own, to see what the same input
// would have done; its hashes then do not apply.
func Read(from io.Reader, load sim.Loader, options sim.Options) (*Recording, error) {
	r := &Recording{}
	if err := read(from, recordingKind, mostRecordingBytes, &r.file); err != nil {
		return nil, err
	}
	// Every so many ticks has a mark, so a small file cannot ask for an endless run.
	if f := &r.file; f.Ticks < 0 || f.Ticks == ai.Never || f.Every < 1 || f.Every > Seldom || len(f.Marks) < int(f.Ticks/f.Every) {
		return nil, errors.New("the recording is damaged: its length and its hashes disagree")
	}
	var err error
	r.Game, r.history, err = r.file.Origin.load(load, options)
	return r, err
}

// About implements [sim.Game].
func (r *Recording) About() sim.About {
	about := r.Game.About()
	about.Seed = r.file.Origin.Seed
	about.Duration = ai.Duration(r.file.Ticks)
	if r.file.Fault != "" {
		about.Duration++ // the tick of the fault
	}
	return about
}

// Vary returns the recording of a game with more settings, to see what the same input would have done. Its hashes then do not apply.
func (r *Recording) Vary(set ...string) (sim.Game, error) {
	varied, err := r.Game.Vary(set...)
	if err != nil {
		return nil, err
	}
	return &Recording{Game: varied, file: r.file, history: r.history}, nil
}

// Begin returns a run that gets the recorded input. From the recording's own start, it does what the recorded one did.
func (r *Recording) Begin(start sim.Start) (sim.Run, error) {
	run, err := r.Game.Begin(start)
	if err != nil {
		return nil, err
	}
	steered, ok := run.(sim.Steered)
	if !ok {
		return nil, errNotSteered
	}
	return run, steered.Follow(r.history)
}

var errNotSteered = errors.New("the game takes no input, so it has no recordings")

// History returns what was done to the run from outside.
func (r *Recording) History() []sim.Change { return slices.Clip(r.history) }
