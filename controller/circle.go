package controller

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions, ai.NewTask("circle",
		"Walks round a target until it is aborted, turning back where its way is blocked. Fails if the target is unset.", &circle{}))
}

type circle struct {
	Around ai.Expr[ai.Target] `key:",main,required" doc:"Read on each tick"`
	Radius ai.Expr[float64]   `default:"300" min:"0" doc:"From centre to centre"`
	Gait[orbit]
}

type orbit struct {
	pace         pace
	radius, turn float64
	last         gmath.Vec
	stalled      int32 // ticks
}

func (t *circle) Start(c *ai.Context, o *orbit) ai.Status {
	o.pace = t.pace(c)
	o.radius = max(0, t.Radius.Get(c))
	o.turn = 1
	return t.Update(c, o)
}

func (t *circle) Update(c *ai.Context, o *orbit) ai.Status {
	const patience = 10
	self := Pawn(c)
	center := place(Stage(c), t.Around.Get(c))
	stride := o.pace.stride(c)
	if !self.Alive() {
		return c.FailBecause(selfDead)
	}
	if !ai.IsSet(center) {
		return c.FailBecause(targetUnset)
	}
	o.stalled++
	if geom.Dist(self.Pos, o.last) > stride/4 {
		o.stalled = 0
	} else if o.stalled > patience {
		o.turn = -o.turn
		o.stalled = 0
	}
	o.last = self.Pos
	out := away(center, self.Pos, self.Facing)
	// It makes for the circle first, and spends what is left of its stride going round.
	outward := min(max(o.radius-geom.Dist(center, self.Pos), float64(-stride*0.9)), float64(stride*0.9))
	onward := math.Sqrt(float64(stride*stride) - float64(outward*outward))
	steer(c, geom.Scale(out, outward).Add(geom.Scale(geom.Right(out), o.turn*onward)))
	return ai.Running
}

func (*circle) Outcomes() host.Outcomes { return host.CanRun | host.CanFail }

// away returns the direction from one place to another, or otherwise if there is none.
func away(from, to, otherwise gmath.Vec) gmath.Vec {
	if way := geom.Unit(to.Sub(from)); way != (gmath.Vec{}) {
		return way
	}
	return otherwise
}
