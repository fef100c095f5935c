package replay

import (
	"errors"
	"io"
	"os"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/scenario"
)

// recordingFile is part of the file format, so its fields keep their names.
type recordingFile struct {
	Origin origin
	Ticks  ai.Tick // that ran to their end
	Hash   game.Hash
	Fault  string // what stopped the tick after those; there is then no hash
	Every  ai.Tick
	Marks  []uint16 // the low bits of the hash, after every so many ticks
	Order  host.FieldOrder
}

func (f *recordingFile) origin() *origin { return &f.Origin }

// How often a recorder takes a hash, in ticks.
const (
	// EveryTick finds the very tick on which a replay differs, and is cheap in real time.
	EveryTick ai.Tick = 1
	// Seldom adds little even to a run that goes flat out.
	Seldom ai.Tick = 1800
)

// Recorder records a run from its first tick.
type Recorder struct {
	every ai.Tick
	marks []uint16
}

// NewRecorder returns a recorder that takes a hash every so many ticks.
func NewRecorder(every ai.Tick) *Recorder { return &Recorder{every: every} }

// Note takes a hash if one is due. Call it after each tick.
func (r *Recorder) Note(run *scenario.Run) {
	if run.World.Now() == ai.Tick(len(r.marks)+1)*r.every {
		r.marks = append(r.marks, uint16(run.World.Hash()))
	}
}

// Upto returns a recorder that has noted only the first ticks, for a run that is taken back.
func (r *Recorder) Upto(ticks ai.Tick) *Recorder {
	return &Recorder{r.every, slices.Clone(r.marks[:min(len(r.marks), int(ticks/r.every))])}
}

// Write writes the recording so far. The fault is what stopped the run, or nil.
func (r *Recorder) Write(w io.Writer, run *scenario.Run, fault error) error {
	return write(w, recording, r.file(run, fault))
}

func (r *Recorder) file(run *scenario.Run, fault error) *recordingFile {
	file := &recordingFile{Origin: originOf(run), Ticks: run.World.Now(), Every: r.every, Marks: r.marks}
	if stopped, ok := errors.AsType[*ai.RunError](fault); ok {
		file.Ticks = stopped.Tick
		file.Fault = stopped.Error()
	} else {
		file.Hash = run.World.Hash()
	}
	programs := run.Origin().Programs()
	for _, c := range run.History() {
		if c.Reload != nil {
			programs = append(programs, c.Reload.Programs()...)
		}
	}
	for _, p := range programs {
		file.Order.Add(&host.ProgramOf(p).Layout)
	}
	return file
}

// Recording is a run that can be made again.
type Recording struct {
	Scenario *scenario.Scenario
	Seed     uint64

	file    recordingFile
	history []scenario.Change
}

// Open reads a recording from a file. Its errors are [source.Problems].
func Open(path string, options scenario.Options) (*Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, source.Errorf(source.Pos{File: path}, "cannot read it: %v", errors.Unwrap(err))
	}
	defer file.Close()
	r, err := Read(file, options)
	if _, placed := errors.AsType[source.Problems](err); err != nil && !placed {
		return nil, source.Errorf(source.Pos{File: path}, "%v", err)
	}
	return r, err
}

// Read reads a recording. The options' registry must have any extensions that its brains
// use. Settings and mocks in the options are added to its own, to see what the same input
// would have done; its hashes then do not apply.
func Read(from io.Reader, options scenario.Options) (*Recording, error) {
	r := &Recording{}
	if err := read(from, recording, mostRecordingBytes, &r.file); err != nil {
		return nil, err
	}
	// Every so many ticks has a mark, so a small file cannot ask for an endless run.
	if f := &r.file; f.Ticks < 0 || f.Ticks == ai.Never || f.Every < 1 || f.Every > Seldom || len(f.Marks) < int(f.Ticks/f.Every) {
		return nil, errors.New("the recording is damaged: its length and its hashes disagree")
	}
	var err error
	r.Seed = r.file.Origin.Seed
	r.Scenario, r.history, err = r.file.Origin.load(options)
	return r, err
}

// Start returns a run that does what the recorded one did, and is done when that was.
func (r *Recording) Start() (*scenario.Run, error) {
	run, err := r.Scenario.Start(r.Seed)
	if err != nil {
		return nil, err
	}
	run.Duration = r.Duration()
	return run, run.Follow(r.history)
}

// Duration returns how long the run was, with the tick of a fault.
func (r *Recording) Duration() ai.Duration {
	if r.file.Fault != "" {
		return ai.Duration(r.file.Ticks) + 1
	}
	return ai.Duration(r.file.Ticks)
}

// History returns what was done to the run from outside.
func (r *Recording) History() []scenario.Change { return slices.Clip(r.history) }
