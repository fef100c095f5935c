package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/pawn"
)

// Gait is the part that all movement tasks share: a speed, and stopping at the end.
type Gait[S any] struct {
	Speed ai.Expr[float64] `min:"0" doc:"Units a second; by default the pawn's own"`
}

// End implements [ai.Ender].
func (*Gait[S]) End(c *ai.Context, _ *S, _ ai.Status) { halt(c) }

// pace is a speed as read when a task began. Below zero it is the pawn's own, which
// is read on each tick so that it follows a parameter.
type pace float64

func (g *Gait[S]) pace(c *ai.Context) pace {
	const fastest = 1e9
	if g.Speed.IsSet() {
		return pace(min(max(g.Speed.Get(c), 0), fastest))
	}
	return -1
}

// stride returns how far the pawn goes in a tick.
func (p pace) stride(c *ai.Context) float64 {
	if p < 0 {
		return Stage(c).Traits(c.Self()).Speed / ai.TicksPerSecond
	}
	return float64(p) / ai.TicksPerSecond
}

// steer asks for a step, as the task that is running.
func steer(c *ai.Context, way gmath.Vec) {
	*Stage(c).Stride(c.Self(), taskNumber(c)) = pawn.StepOf(way)
}

// halt takes back that task's step, and no other's.
func halt(c *ai.Context) { Stage(c).TakeBack(c.Self(), taskNumber(c)) }

func taskNumber(c *ai.Context) int32 { return (*host.Context)(c).Part() + 1 }
