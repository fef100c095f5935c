package main

import (
	"errors"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
)

const (
	fullHealth     = 100
	shotsPerSecond = 90
	freezeReach    = 320
	freezeEvery    = 8
	burstSeconds   = 0.35
)

// input is what the player wants on one frame.
type input struct {
	Move, Aim    gmath.Vec
	Freeze, Slow bool
	// Load is a save game to go on from. It is input, so that rewinding and recordings can do it again.
	Load []byte `key:"-" json:",omitempty"`
}

type player struct {
	Pos, Aim gmath.Vec
	Health   float64
	// Owed is how many shots are yet to be fired. The others are in seconds, and count down.
	Owed, Recharge, Flash, Fallen float64
}

type shot struct {
	Pos, Velocity gmath.Vec
	Life          float64
	IsHostile     bool
}

// burst is what is left of an enemy for a moment.
type burst struct {
	Pos  gmath.Vec
	Kind kind
	Age  float64
}

func (p *player) hurt(damage float64) {
	if p.Fallen == 0 {
		p.Health -= damage
		p.Flash = 0.15
	}
}

func (w *world) play(in input, dt float64) (err error) {
	p := &w.Player
	p.Pos = p.Pos.Add(in.Move.Normalized().Mulf(210 * dt))
	p.Aim = in.Aim.Normalized()
	if p.Aim.IsZero() {
		p.Aim.X = 1
	}
	for _, timer := range []*float64{&p.Recharge, &p.Flash, &p.Fallen} {
		runOut(timer, dt)
	}
	for p.Owed += shotsPerSecond * dt; p.Owed >= 1; p.Owed-- {
		way := p.Aim.Rotated(gmath.Rad(0.7 * (w.Rolls.Float() - 0.5)))
		w.Shots = append(w.Shots, shot{Pos: p.Pos.Add(way.Mulf(18)), Velocity: way.Mulf(600 + 100*w.Rolls.Float()), Life: 0.8})
	}
	w.Best = max(w.Best, w.Score)
	switch {
	case p.Health <= 0: // the game goes on, from no points
		*p = player{Pos: p.Pos, Aim: p.Aim, Health: fullHealth, Fallen: 2}
		w.Score = 0
		return w.near(freezeReach, func(a ai.Actor) error { return w.strike(a, 10) })
	case in.Freeze && p.Recharge == 0:
		p.Recharge = freezeEvery
		return w.near(freezeReach, w.freeze)
	}
	p.Health = min(fullHealth, p.Health+6*dt)
	return nil
}

func (w *world) near(reach float64, do func(ai.Actor) error) (err error) {
	for a := range w.minds.Actors() {
		if w.Enemies[a].Pos.DistanceTo(w.Player.Pos) < reach {
			err = errors.Join(err, do(a))
		}
	}
	return err
}

// freeze stops an enemy with its timers. Hits wait for it to thaw.
func (w *world) freeze(a ai.Actor) error {
	w.Enemies[a].Frozen = 3
	return w.minds.Pause(a)
}

func (w *world) strike(a ai.Actor, damage float32) error {
	w.Enemies[a].Flash = 0.06
	return hit.Send(w.minds, ai.None, a, blow{Damage: damage, From: w.Player.Pos})
}

func (w *world) moveShots(dt float64) (err error) {
	for i := range w.Shots {
		s := &w.Shots[i]
		s.Pos = s.Pos.Add(s.Velocity.Mulf(dt))
		s.Life -= dt
		if s.IsHostile && s.Pos.DistanceTo(w.Player.Pos) < 16 {
			s.Life = 0
			w.Player.hurt(10)
		} else if victim := w.victimOf(s); victim != ai.None {
			s.Life = 0
			err = errors.Join(err, w.strike(victim, 1))
		}
	}
	w.Shots = slices.DeleteFunc(w.Shots, func(s shot) bool { return s.Life <= 0 })
	for i := range w.Bursts {
		w.Bursts[i].Age += dt
	}
	w.Bursts = slices.DeleteFunc(w.Bursts, func(b burst) bool { return b.Age >= burstSeconds })
	return err
}

func (w *world) victimOf(s *shot) ai.Actor {
	if s.IsHostile {
		return ai.None
	}
	for a := range w.minds.Actors() {
		e := &w.Enemies[a]
		if reach := kinds[e.Kind].radius + 6; e.Pos.DistanceSquaredTo(s.Pos) < reach*reach {
			return a
		}
	}
	return ai.None
}
