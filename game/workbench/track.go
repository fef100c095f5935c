package workbench

import (
	"slices"
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
)

// track is one course of events. Its script decides it; its keyframes only make it quick
// to get about in.
type track struct {
	origin  sim.Editable
	about   sim.About
	seed    uint64
	threads int
	script  []sim.Change

	keys     []keyframe
	spacing  ai.Tick
	recorder *recording.Recorder

	reached  ai.Tick // the furthest that it has been run to
	scripted ai.Tick // how far the input is already known
	over     bool    // it was won or lost where it has reached
	fault    error   // that the next tick from there meets

	// trouble is what is wrong with going back in time.
	trouble error
	keyless bool
	// A thrifty track saves up for each keyframe, out of a small share of the time that its ticks take.
	thrifty       bool
	credit, price time.Duration
}

func newTrack(origin sim.Editable, seed uint64, threads int) *track {
	const bytesHashedATick = 200 << 10
	every := min(recording.EveryTick+ai.Tick(origin.About().StateBytes/bytesHashedATick), recording.Seldom)
	if origin.About().Foreign { // what its hash costs is not known
		every = recording.Seldom
	}
	return &track{origin: origin, about: origin.About(), seed: seed, threads: threads, keys: []keyframe{{}}, spacing: ai.TicksPerSecond, recorder: recording.NewRecorder(every)}
}

func (t *track) stopped() bool { return t.over || t.fault != nil }

func (t *track) end() ai.Tick {
	if t.stopped() {
		return t.reached
	}
	return max(t.reached, t.scripted)
}

// extend notes a tick that has been run for the first time.
func (t *track) extend(run sim.Rewindable) {
	t.reached = run.Now()
	t.over = run.Over()
	t.recorder.Note(run)
}

// upto returns a track that shares this one's past and its script, and has been run no further.
func (t *track) upto(tick ai.Tick) *track {
	past := *t
	past.keys = slices.DeleteFunc(slices.Clone(t.keys), func(k keyframe) bool { return k.tick > tick })
	past.script = slices.Clone(t.script)
	past.recorder = t.recorder.Upto(tick)
	past.reached = tick
	past.scripted = max(t.reached, t.scripted)
	past.over = t.over && tick == t.reached
	past.fault = nil
	return &past
}
