package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
)

func init() {
	extensions = append(extensions, ai.NewTask("blast",
		"Marks the ground, winds up, and then hits each enemy whose centre is in the mark with no wall between, in the air or not. Aborted, it hits nobody.",
		&blast{}))
}

type blast struct {
	At     ai.Expr[ai.Target]   `key:",main" default:"self" doc:"The middle of the mark, read as it begins"`
	Radius ai.Expr[float64]     `default:"200" min:"0" max:"1e9" doc:"Of the mark"`
	Damage ai.Expr[float64]     `default:"10" min:"0" doc:"The health that it takes from each"`
	Windup ai.Expr[ai.Duration] `default:"1s" doc:"The time from the start to the blow"`
}

type charge struct {
	at             gmath.Vec
	radius, damage float64
	due            ai.Tick
	isMarked       bool
}

func (t *blast) Start(c *ai.Context, b *charge) ai.Status {
	stage := Stage(c)
	*b = charge{at: place(stage, t.At.Get(c)), radius: min(max(t.Radius.Get(c), 0), 1e9), damage: t.Damage.Get(c), due: c.Now().Add(t.Windup.Get(c))}
	if !ai.IsSet(b.at) {
		return c.FailBecause("its place is unset")
	}
	b.isMarked = b.due > c.Now() && Pawn(c).Alive()
	if b.isMarked {
		stage.Mark(c.Self(), b.at, b.radius, b.due)
	}
	return t.Update(c, b)
}

func (t *blast) Update(c *ai.Context, b *charge) ai.Status {
	switch {
	case !Pawn(c).Alive():
		return c.FailBecause(selfDead)
	case c.Now() < b.due:
		return ai.Running
	}
	Stage(c).Blast(c.Self(), b.at, b.radius, b.damage)
	return ai.Success
}

func (t *blast) End(c *ai.Context, b *charge, result ai.Status) {
	if b.isMarked && result != ai.Success {
		Stage(c).Unmark(c.Self(), b.at, b.radius, b.due)
	}
}
