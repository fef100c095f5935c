package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions, ai.NewTask("move", "Walks in a direction until it is aborted.", &move{}))
}

type move struct {
	Direction ai.Expr[gmath.Vec] `key:",main,required" doc:"Read on each tick; its length does not matter, and with none the pawn stands"`
	Gait[pace]
}

func (t *move) Start(c *ai.Context, p *pace) ai.Status {
	*p = t.pace(c)
	return t.Update(c, p)
}

func (t *move) Update(c *ai.Context, p *pace) ai.Status {
	if !Pawn(c).Alive() {
		return c.FailBecause(selfDead)
	}
	steer(c, geom.Scale(geom.Unit(t.Direction.Get(c)), p.stride(c)))
	return ai.Running
}

func (*move) Outcomes() host.Outcomes { return host.CanRun | host.CanFail }
