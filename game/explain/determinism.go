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
	// SavedAt is when the run that differs was saved and loaded, or zero if it was not.
	SavedAt ai.Tick
}

func (d *Drift) Error() string {
	when := fmt.Sprintf("on tick %d (%s)", d.Tick, moment(d.Tick))
	if d.Tick < 0 {
		when = "as they start"
	}
	if d.SavedAt > 0 {
		return fmt.Sprintf("the game is not the same after Save and Load: with seed %d, a run that was saved after %d ticks and loaded first differs %s, in %s\n"+
			"look for state that Save leaves out, or that Load does not replace, as encoding/gob does not where the saved value is zero", d.Seed, d.SavedAt, when, d.What)
	}
	return fmt.Sprintf("the game is not deterministic: two runs with seed %d first differ %s, in %s\n"+
		"look for rolls that do not come from the seed, the clock, a range over a map, a goroutine, or a variable that worlds share", d.Seed, when, d.What)
}

// CheckDeterminism runs a game twice in step and, if it can be saved, once more from one save after another.
// It returns a [Drift] if they differ. A fault that all of them meet is not its business.
func CheckDeterminism(ctx context.Context, game sim.Game, start sim.Start) error {
	// The last two take turns, so that each save is loaded into a world that holds something else.
	var runs [4]sim.Run
	for i := range runs {
		run, err := game.Begin(start)
		if err != nil {
			return err
		}
		runs[i] = run
	}
	t := &twins{Drift: Drift{Seed: start.Seed, Tick: -1}, first: runs[0], second: runs[1], spares: [2]sim.Run{runs[2], runs[3]}}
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
	}
	return err
}

// twins is runs that should be alike.
type twins struct {
	Drift
	first, second sim.Run
	loaded        sim.Run // or nil
	spares        [2]sim.Run
}

func (t *twins) drift(other sim.Run, what string) error {
	drift := t.Drift
	drift.What = what
	if other == t.second {
		drift.SavedAt = 0
	}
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

func (t *twins) restore() error {
	saver, saves := t.first.(sim.Saver)
	if !saves {
		return nil
	}
	state, err := saver.SaveState()
	if errors.Is(err, errors.ErrUnsupported) {
		return nil
	} else if err != nil {
		return err
	}
	t.spares[0], t.spares[1] = t.spares[1], t.spares[0]
	t.SavedAt = t.first.Now()
	t.loaded, err = t.spares[0].(sim.Saver).LoadState(state)
	if err != nil {
		return err
	}
	return t.compare()
}

// difference names the first thing that two runs do not agree on.
func difference(x, y sim.Run) string {
	theirs := y.Values()
	for i, v := range x.Values() {
		if i < len(theirs) && v.Value.String() != theirs[i].Value.String() {
			return fmt.Sprintf("the value %s (%s and %s)", v.Name, v.Value, theirs[i].Value)
		}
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
