package main

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
)

// blow is what a hit brings.
type blow struct {
	Damage float32
	From   gmath.Vec
}

var hit = ai.MessageOf[blow]("hit")

func newRegistry() *ai.Registry {
	return bt.NewRegistry().Add(
		ai.TypeOf[blow]("blow"),
		ai.NewTask("walk", "Walks towards the player, or round them.", &walk{}),
		ai.NewTask("animate", "Plays an animation to its end.", &animate{}),
		ai.NewInstant("spit", "Spits at the player, or in a ring.", &spit{}),
		ai.NewInstant("summon", "Calls up grunts.", &summon{}),
		ai.NewInstant("hurt_player", "Takes some of the player's health.", &hurtPlayer{}),
		ai.NewInstant("die", "Leaves the game, for some points.", &die{}),
		ai.Func0("player_distance", "How far away the player is.", playerDistance),
	)
}

// body returns the world, and the enemy that is thinking.
func body(c *ai.Context) (*world, *enemy) {
	w := ai.Host[*world](c)
	return w, &w.Enemies[c.Self()]
}

func playerDistance(c *ai.Context) float64 {
	w, e := body(c)
	return e.Pos.DistanceTo(w.Player.Pos)
}

type walk struct {
	Speed    ai.Expr[float64] `key:",main,required"`
	Sideways bool
}

func (t *walk) Start(c *ai.Context, speed *float64) ai.Status {
	*speed = t.Speed.Get(c)
	return t.Update(c, speed)
}

func (t *walk) Update(c *ai.Context, speed *float64) ai.Status {
	w, e := body(c)
	way := w.Player.Pos.Sub(e.Pos).Normalized()
	if t.Sideways {
		way = gmath.Vec{X: -way.Y, Y: way.X}
	}
	e.Pos = e.Pos.Add(way.Mulf(*speed * c.Dt()))
	return ai.Running
}

// animate costs nothing while it waits: the world wakes it.
type animate struct {
	Seconds ai.Expr[float64] `key:",main,required" min:"0.01"`
}

func (t *animate) Start(c *ai.Context, _ *struct{}) ai.Status {
	_, e := body(c)
	e.Animation = t.Seconds.Get(c)
	c.SleepUntil(ai.Never)
	return ai.Running
}

func (t *animate) Update(*ai.Context, *struct{}) ai.Status { return ai.Success }

func (t *animate) End(c *ai.Context, _ *struct{}, _ ai.Status) {
	_, e := body(c)
	e.Animation = 0
}

type spit struct {
	Count ai.Expr[int] `key:",main,required" min:"1"`
}

func (t *spit) Run(c *ai.Context) ai.Status {
	w, e := body(c)
	count := t.Count.Get(c)
	for i := range count {
		way := w.Player.Pos.Sub(e.Pos).Normalized().Rotated(gmath.Rad(2 * math.Pi * float64(i) / float64(count)))
		w.Shots = append(w.Shots, shot{Pos: e.Pos, Velocity: way.Mulf(190), Life: 4, IsHostile: true})
	}
	return ai.Success
}

type summon struct {
	Count ai.Expr[int] `key:",main,required"`
}

func (t *summon) Run(c *ai.Context) ai.Status {
	w, e := body(c)
	leader := c.Self()
	for range t.Count.Get(c) {
		at := e.Pos.Add(gmath.RadToVec(gmath.Rad(2 * math.Pi * c.Random().Float())).Mulf(70))
		c.Later(func() error { return w.summon(leader, at) })
	}
	return ai.Success
}

type hurtPlayer struct {
	Damage ai.Expr[float64] `key:",main,required"`
}

func (t *hurtPlayer) Run(c *ai.Context) ai.Status {
	w, _ := body(c)
	w.Player.hurt(t.Damage.Get(c))
	return ai.Success
}

type die struct {
	Points ai.Expr[int] `key:",main,required"`
}

func (t *die) Run(c *ai.Context) ai.Status {
	w, e := body(c)
	w.Score += t.Points.Get(c)
	w.Killed++
	w.Bursts = append(w.Bursts, burst{Pos: e.Pos, Kind: e.Kind})
	c.Remove(c.Self())
	return ai.Success
}
