package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/sim"
)

// MaxHistoryBytes bounds the snapshots that a timeline keeps. Its ghost may keep as many again.
const MaxHistoryBytes = 128 << 20

// keyframe is a run just after a tick, before any change that was made then.
type keyframe struct {
	tick    ai.Tick
	state   sim.State // nil for the start
	bytes   int
	next    int                // in the script
	witness *inspect.Witness   // of the watched pawn, once it has been followed this far
	cast    []inspect.Identity // if the game spawns
	hash    sim.Hash           // if the game is foreign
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

// timed runs a tick, and lets the one before a keyframe stand for the cost of all since the last.
func (t *track) timed(run sim.Run) error {
	const shareForKeyframes = 1.0 / 250
	if !t.thrifty || (run.Now()+1)%t.spacing != 0 {
		return run.Tick()
	}
	began := time.Now()
	err := run.Tick()
	t.credit += time.Duration(float64(time.Since(began)) * float64(t.spacing) * shareForKeyframes)
	return err
}

// keep makes a keyframe if one is due after this tick, or compares the run with the one that there is.
func (t *track) keep(run sim.Rewindable, next int) {
	now := run.Now()
	if now%t.spacing != 0 {
		return
	}
	switch k := t.keyAt(now); {
	case k.tick != now && (!t.thrifty || t.credit >= t.price):
		began := time.Now()
		t.add(run, next)
		t.price = time.Since(began)
		t.credit = 0
	case k.tick == now:
		t.verify(run, k)
	}
}

// verify compares a foreign game's run with the keyframe of its tick.
func (t *track) verify(run sim.Run, k *keyframe) {
	if t.about.Foreign && k.state != nil && t.trouble == nil && sim.HashOf(run) != k.hash {
		t.trouble = fmt.Errorf("by %s the game has come out otherwise than it did the first time: it is not deterministic, or Save and Load leave something out; its command test finds the first tick that differs", ai.Duration(k.tick))
	}
}

func (t *track) add(run sim.Rewindable, next int) {
	if t.keyless || t.about.StateBytes > MaxHistoryBytes {
		return
	}
	state, err := run.SaveState()
	if err != nil {
		t.doWithoutKeys(err)
		return
	}
	k := keyframe{tick: run.Now(), state: state, bytes: int(t.about.StateBytes), next: next}
	if sized, ok := state.(interface{ Bytes() int }); ok {
		k.bytes = sized.Bytes()
	}
	if t.about.Foreign {
		k.hash = sim.HashOf(run)
	}
	if t.about.Spawns {
		for a := range run.Crowd().Actors() {
			k.cast = append(k.cast, inspect.Agent{Crowd: run.Crowd(), Actor: a}.Identity())
		}
	}
	place, _ := slices.BinarySearchFunc(t.keys, k.tick, func(k keyframe, tick ai.Tick) int { return cmp.Compare(k.tick, tick) })
	t.keys = slices.Insert(t.keys, place, k)
	for t.bytes() > MaxHistoryBytes {
		t.thin()
	}
}

func (t *track) doWithoutKeys(cause error) {
	t.keyless = true
	t.keys = t.keys[:1]
	if !errors.Is(cause, errors.ErrUnsupported) {
		t.trouble = fmt.Errorf("going back is slow, as it begins from the start: %w", cause)
	}
}

// thin keeps the first keyframe in each stretch of twice the spacing.
func (t *track) thin() {
	t.spacing *= 2
	t.keys = slices.CompactFunc(t.keys, func(a, b keyframe) bool { return a.tick/t.spacing == b.tick/t.spacing })
}

// before returns the latest tick by which an agent that is there now is known not to have been born, or 0.
func (t *track) before(who inspect.Identity, now ai.Tick) (tick ai.Tick) {
	for _, k := range t.keys {
		if !t.about.Spawns || k.tick > now || slices.Contains(k.cast, who) {
			break
		}
		tick = k.tick
	}
	return tick
}
