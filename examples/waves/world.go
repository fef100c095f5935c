package main

import (
	"bytes"
	"errors"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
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
	brains [len(kinds)]*ai.Program
	leader ai.Handle[ai.Actor]
	health ai.Handle[float32]
	loaded string // how the latest save game fared
}

func newWorld(seed uint64) *world {
	return &world{state: state{Player: player{Health: fullHealth}, Rolls: ai.NewRandom(seed, "waves")}}
}

// think gives the world a crowd that it is the host of, and the brains for that.
func (w *world) think(minds *ai.Crowd, brain func(name string) *ai.Program) (err error) {
	w.minds = minds
	for k, about := range kinds {
		w.brains[k] = brain(about.name)
	}
	w.leader, err = ai.KeyOf[ai.Actor](w.brains[grunt], "Leader")
	if err != nil {
		return err
	}
	w.health, err = ai.KeyOf[float32](w.brains[brood], "HP")
	return err
}

func (w *world) spawn(k kind, at gmath.Vec) (ai.Actor, error) {
	a, err := w.minds.Add(ai.Spawn{Name: kinds[k].name, Program: w.brains[k]})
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

// tick runs the game for a frame.
func (w *world) tick(in input) error {
	if in.Load != nil {
		lost, err := w.load(bytes.NewReader(in.Load))
		w.loaded = "Loaded\n" + lost.String()
		if err != nil {
			w.loaded = "Not loaded: " + err.Error()
		}
	}
	if in.Slow {
		return w.update(in, 1.0/240)
	}
	return w.update(in, 1.0/60)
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
