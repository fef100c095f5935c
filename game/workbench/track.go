package workbench

import (
	"slices"
	"sort"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
)

// MaxHistoryBytes bounds the snapshots that a timeline keeps. Its ghost may keep as many again.
const MaxHistoryBytes = 128 << 20

// track is one course of events. Its script decides it; its keyframes only make it quick
// to get about in.
type track struct {
	origin  sim.Editable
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
}

// keyframe is a run just after a tick, before any change that was made then.
type keyframe struct {
	tick    ai.Tick
	state   sim.State // nil for the start
	bytes   int
	next    int              // in the script
	witness *inspect.Witness // of the watched pawn, once it has been followed this far
}

func newTrack(origin sim.Editable, seed uint64, threads int) *track {
	const bytesHashedATick = 200 << 10
	every := min(recording.EveryTick+ai.Tick(origin.About().StateBytes/bytesHashedATick), recording.Seldom)
	return &track{origin: origin, seed: seed, threads: threads, keys: []keyframe{{}}, spacing: ai.TicksPerSecond, recorder: recording.NewRecorder(every)}
}

func (t *track) stopped() bool { return t.over || t.fault != nil }

func (t *track) end() ai.Tick {
	if t.stopped() {
		return t.reached
	}
	return max(t.reached, t.scripted)
}

// keyAt returns the last keyframe that is not after a tick.
func (t *track) keyAt(tick ai.Tick) *keyframe {
	return &t.keys[sort.Search(len(t.keys), func(i int) bool { return t.keys[i].tick > tick })-1]
}

func (t *track) bytes() (total int) {
	for _, k := range t.keys {
		total += k.bytes
	}
	return total
}

// extend notes a tick that has been run for the first time.
func (t *track) extend(run sim.Rewindable, next int) {
	t.reached = run.Crowd().Now()
	t.over = run.Over()
	t.recorder.Note(run)
	if t.reached%t.spacing != 0 {
		return
	}
	size := int(t.origin.About().StateBytes)
	for t.bytes()+size > MaxHistoryBytes && len(t.keys) > 1 {
		t.spacing *= 2
		t.keys = slices.DeleteFunc(t.keys, func(k keyframe) bool { return k.tick%t.spacing != 0 })
	}
	if t.reached%t.spacing == 0 && size <= MaxHistoryBytes {
		t.keys = append(t.keys, keyframe{tick: t.reached, state: run.SaveState(), bytes: size, next: next})
	}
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
