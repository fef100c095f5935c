package recording

import (
	"errors"
	"io"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/game/sim"
)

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
	// programs is those that were running when a hash was taken, and changes how many there had been by then.
	programs []*host.Program
	changes  int
}

// NewRecorder returns a recorder that takes a hash every so many ticks.
func NewRecorder(every ai.Tick) *Recorder { return &Recorder{every: every} }

// Note takes a hash if one is due. Call it after each tick.
func (r *Recorder) Note(run sim.Steered) {
	if run.Now() == ai.Tick(len(r.marks)+1)*r.every {
		r.marks = append(r.marks, uint16(sim.HashOf(run)))
		r.notePrograms(run)
	}
}

// notePrograms looks again only after a reload, as a crowd may have many groups.
func (r *Recorder) notePrograms(run sim.Steered) {
	history := run.History()
	reloaded := slices.ContainsFunc(history[min(r.changes, len(history)):], func(c sim.Change) bool { return c.Reload != nil })
	if r.programs == nil || reloaded {
		r.programs = append(slices.Clip(r.programs), host.CrowdOf(run.Crowd()).Programs()...)
	}
	r.changes = len(history)
}

// Upto returns a recorder that has noted only the first ticks, for a run that is taken back.
func (r *Recorder) Upto(ticks ai.Tick) *Recorder {
	return &Recorder{every: r.every, marks: slices.Clone(r.marks[:min(len(r.marks), int(ticks/r.every))]), programs: r.programs}
}

// Write writes the recording so far. The fault is what stopped the run, or nil.
func (r *Recorder) Write(w io.Writer, run sim.Steered, fault error) error {
	return write(w, recordingKind, r.file(run, fault))
}

func (r *Recorder) file(run sim.Steered, fault error) *recordingFile {
	file := &recordingFile{Origin: originOf(run), Ticks: run.Now(), Every: r.every, Marks: r.marks}
	if stopped, ok := errors.AsType[*ai.RunError](fault); ok {
		file.Ticks = stopped.Tick
		file.Fault = stopped.Error()
	} else {
		file.Hash = sim.HashOf(run)
	}
	for _, p := range slices.Concat(r.programs, host.CrowdOf(run.Crowd()).Programs()) {
		file.Order.Add(&p.Layout)
	}
	return file
}
