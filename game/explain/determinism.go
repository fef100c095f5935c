package explain

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/game/sim"
)

// Drift is the error for a game whose runs differ though they start alike.
type Drift struct {
	Seed uint64
	// Tick is the first after which they differ, or -1 if they do from the start.
	Tick ai.Tick
	// What says where the difference shows.
	What string
	// Loaded is set if the run that differs was saved and loaded, and SavedAt is then when it was saved.
	Loaded  bool
	SavedAt ai.Tick
}

func (d *Drift) Error() string {
	when := fmt.Sprintf("on tick %d (%s)", d.Tick, moment(d.Tick))
	if d.Tick < 0 {
		when = "as they start"
	}
	if d.Loaded {
		how := fmt.Sprintf("a run that was saved after %d ticks and loaded first differs %s", d.SavedAt, when)
		if d.SavedAt == 0 {
			how = fmt.Sprintf("a world that has run for %d ticks and then loads a save of its start differs from that", d.Tick+1)
		}
		return fmt.Sprintf("the game is not the same after Save and Load: with seed %d, %s, in %s\n"+
			"look for state that Save leaves out, or that Load does not replace, as encoding/gob does not where the saved value is zero", d.Seed, how, d.What)
	}
	return fmt.Sprintf("the game is not deterministic: two runs with seed %d first differ %s, in %s\n"+
		"look for rolls that do not come from the seed, the clock, a range over a map, a goroutine, or a variable that worlds share", d.Seed, when, d.What)
}

// CheckDeterminism runs a game twice in step and, if it can be saved, once more from one save after another.
// It returns a [Drift] if they differ. A fault that all of them meet is not its business.
func CheckDeterminism(ctx context.Context, game sim.Game, start sim.Start) error {
	var runs [4]sim.Run
	for i := range runs {
		run, err := game.Begin(start)
		if err != nil {
			return err
		}
		runs[i] = run
	}
	t := &twins{Drift: Drift{Seed: start.Seed, Tick: -1}, first: runs[0], second: runs[1], spare: runs[2], fresh: runs[3]}
	err := t.compare()
	for stopped := false; err == nil && !stopped && !t.first.Done(); {
		t.Tick = t.first.Now()
		stopped, err = t.tick()
		if err == nil && !stopped {
			err = cmp.Or(ctx.Err(), t.compare())
		}
		if err == nil && !stopped && t.first.Now()%ai.TicksPerSecond == ai.TicksPerSecond/2 {
			err = t.restore()
		}
		if err == nil && !stopped && t.first.Done() {
			_, err = t.rewind(t.second)
		}
	}
	return err
}

// twins is runs that should be alike.
type twins struct {
	Drift
	first, second sim.Run
	loaded        sim.Run // or nil
	spare         sim.Run // that saves are loaded into
	fresh         sim.Run // that stays at the start
}

func (t *twins) drift(other sim.Run, what string) error {
	drift := t.Drift
	drift.What = what
	drift.Loaded = other != t.second
	return &drift
}

func (t *twins) others() []sim.Run {
	if t.loaded == nil {
		return []sim.Run{t.second}
	}
	return []sim.Run{t.second, t.loaded}
}

func (t *twins) tick() (stopped bool, err error) {
	fault := t.first.Tick()
	for _, other := range t.others() {
		if its := other.Tick(); (its == nil) != (fault == nil) {
			return true, t.drift(other, "that only one stops: "+cmp.Or(its, fault).Error())
		}
	}
	return fault != nil, nil
}

func (t *twins) compare() error {
	hash := sim.HashOf(t.first)
	for _, other := range t.others() {
		if sim.HashOf(other) != hash {
			return t.drift(other, difference(t.first, other))
		}
	}
	return nil
}

// rewind takes a run back to the start, as only a later world shows what Load leaves in place.
// It returns nil for a game that cannot be saved.
func (t *twins) rewind(run sim.Run) (sim.Saver, error) {
	fresh, saves := t.fresh.(sim.Saver)
	if !saves {
		return nil, nil
	}
	state, err := fresh.SaveState()
	if errors.Is(err, errors.ErrUnsupported) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	run, err = run.(sim.Saver).LoadState(state)
	if err != nil {
		return nil, err
	}
	if sim.HashOf(run) != sim.HashOf(t.fresh) {
		return nil, &Drift{Seed: t.Seed, Tick: t.Tick, What: difference(t.fresh, run), Loaded: true}
	}
	return run.(sim.Saver), nil
}

// restore saves the first run, and goes on from that save beside it.
func (t *twins) restore() error {
	spare, err := t.rewind(t.spare)
	if spare == nil {
		return err
	}
	state, err := t.first.(sim.Saver).SaveState()
	if err != nil {
		return err
	}
	t.SavedAt = t.first.Now()
	t.loaded, err = spare.LoadState(state)
	if err != nil {
		return err
	}
	t.spare = t.loaded
	return t.compare()
}

// difference names the first thing that two runs do not agree on.
func difference(x, y sim.Run) string {
	if value := valueThatDiffers(x, y); value != "" {
		return value
	}
	one, other := host.CrowdOf(x.Crowd()), host.CrowdOf(y.Crowd())
	if one.Hash() == other.Hash() {
		return "the world's own hash"
	}
	for a := range one.Actors() {
		if one.Identity(a) != other.Identity(a) {
			return "which agents there are"
		}
		for _, key := range one.Blackboard(a).Keys() {
			if own, its := one.Blackboard(a).Value(key), other.Blackboard(a).Value(key); own.String() != its.String() {
				return fmt.Sprintf("the key %s of %s (%s and %s)", key.Name, one.Label(a), own, its)
			}
		}
	}
	return "the crowd: its agents, what they are running, their tasks' state or their events"
}

func valueThatDiffers(x, y sim.Run) string {
	theirs := y.Values()
	for i, v := range x.Values() {
		if i < len(theirs) && v.Value.String() != theirs[i].Value.String() {
			return fmt.Sprintf("the value %s (%s and %s)", v.Name, v.Value, theirs[i].Value)
		}
	}
	return ""
}
