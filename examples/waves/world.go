package main

import (
	"errors"
	"io/fs"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
)

const (
	birthsPerSecond = 50
	waveSeconds     = 20
	// Enemies are born beyond the screen, and think less often until they are near it.
	bornAt, nearAt = 800, 640
)

type kind int

const (
	grunt kind = iota
	spitter
	brood
)

var kinds = [...]struct {
	name   string
	radius float64
}{grunt: {"grunt", 8}, spitter: {"spitter", 12}, brood: {"brood", 36}}

type enemy struct {
	Kind kind
	Pos  gmath.Vec
	// These are in seconds, and count down.
	Animation, Frozen, Flash float64
}

// state is all of the game but its enemies' minds.
type state struct {
	Player  player
	Enemies []enemy // by actor
	Shots   []shot
	Bursts  []burst
	Rolls   ai.Random

	Seconds                   float64
	Wave                      int
	Born, Killed, Score, Best int
}

// world is the host of the crowd.
type world struct {
	state
	minds  *ai.Crowd
	brains [len(kinds)]*brainfile.Watcher
	leader ai.Handle[ai.Actor]
	health ai.Handle[float32]
}

func newWorld(files fs.FS, seed uint64) (w *world, err error) {
	w = &world{state: state{Player: player{Health: fullHealth}, Rolls: ai.NewRandom(seed, "waves")}}
	w.minds = ai.NewCrowd(seed, w)
	registry := newRegistry()
	for k, about := range kinds {
		w.brains[k], err = brainfile.WatchFS(files, about.name+".yaml", registry)
		if err != nil {
			return nil, err
		}
	}
	w.leader, err = ai.KeyOf[ai.Actor](w.brains[grunt].Program(), "Leader")
	if err != nil {
		return nil, err
	}
	w.health, err = ai.KeyOf[float32](w.brains[brood].Program(), "HP")
	return w, err
}

func (w *world) spawn(k kind, at gmath.Vec) (ai.Actor, error) {
	a, err := w.minds.Add(ai.Spawn{Name: kinds[k].name, Program: w.brains[k].Program()})
	if err != nil {
		return a, err
	}
	if int(a) == len(w.Enemies) {
		w.Enemies = append(w.Enemies, enemy{})
	}
	w.Enemies[a] = enemy{Kind: k, Pos: at}
	return a, nil
}

func (w *world) summon(leader ai.Actor, at gmath.Vec) error {
	a, err := w.spawn(grunt, at)
	if err != nil || !w.minds.Has(leader) {
		return err
	}
	return errors.Join(w.leader.Set(w.minds, a, leader), w.minds.SetParam(a, "summoned", ai.ValueOf(true)))
}

// update runs the game for some seconds.
func (w *world) update(in input, dt float64) error {
	w.Seconds += dt
	err := errors.Join(w.sendWaves(), w.play(in, dt), w.moveShots(dt))
	for a := range w.minds.Actors() {
		err = errors.Join(err, w.updateEnemy(a, dt))
	}
	return errors.Join(err, w.minds.Advance(dt))
}

// sendWaves brings them from three sides, which turn, and a brood with each new wave.
func (w *world) sendWaves() (err error) {
	bear := func(k kind) {
		side := math.Floor(3*w.Rolls.Float()) + 0.3*w.Rolls.Float()
		way := gmath.RadToVec(gmath.Rad(side*2*math.Pi/3 + w.Seconds/8))
		_, failure := w.spawn(k, w.Player.Pos.Add(way.Mulf(bornAt+100*w.Rolls.Float())))
		err = errors.Join(err, failure)
	}
	if wave := int(w.Seconds / waveSeconds); wave > w.Wave {
		w.Wave = wave
		bear(brood)
	}
	for ; w.Born < int(w.Seconds*birthsPerSecond); w.Born++ {
		if w.Born%40 == 39 {
			bear(spitter)
		} else {
			bear(grunt)
		}
	}
	return err
}

func (w *world) updateEnemy(a ai.Actor, dt float64) error {
	e := &w.Enemies[a]
	e.Flash = max(0, e.Flash-dt)
	switch distance := e.Pos.DistanceTo(w.Player.Pos); {
	case distance > 2*bornAt: // the player has left it behind
		w.Killed++
		return w.minds.Remove(a)
	case e.Frozen > 0 && runOut(&e.Frozen, dt):
		return w.minds.Resume(a)
	case e.Frozen == 0 && e.Animation > 0 && runOut(&e.Animation, dt):
		return w.minds.Wake(a)
	case distance > nearAt:
		return w.minds.ThinkEvery(a, ai.Seconds(0.2))
	}
	return w.minds.ThinkEvery(a, 0)
}

// runOut counts down, and reports whether the time is up.
func runOut(left *float64, dt float64) bool {
	*left = max(0, *left-dt)
	return *left == 0
}
