package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions, ai.NewTask("move_to",
		"Walks to a target, following it if it moves. Fails if the target is unset or dies.", &moveTo{}))
}

type moveTo struct {
	Target ai.Expr[ai.Target] `key:",main,required" doc:"A pawn or a point, read on each tick"`
	Within ai.Expr[float64]   `default:"5" min:"0" doc:"How near is near enough; for a pawn, counted from touching it"`
	Speed  ai.Expr[float64]   `min:"0" doc:"By default the pawn's own"`
}

type moveToState struct{ within, stride float64 }

func (t *moveTo) Start(c *ai.Context, s *moveToState) ai.Status {
	speed := Stage(c).Traits(c.Self()).Speed
	if t.Speed.IsSet() {
		speed = max(0, t.Speed.Get(c))
	}
	s.within, s.stride = t.Within.Get(c), speed/ai.TicksPerSecond
	return t.Update(c, s)
}

func (t *moveTo) Update(c *ai.Context, s *moveToState) ai.Status {
	stage, self, target := Stage(c), Pawn(c), t.Target.Get(c)
	goal := place(stage, target)
	if !ai.IsSet(goal) || !self.Alive() {
		return ai.Failure
	}
	gap := geom.Dist(self.Pos, goal)
	if target.Actor != ai.None {
		gap -= stage.Traits(c.Self()).Radius + stage.Traits(target.Actor).Radius
	}
	if gap <= s.within {
		return ai.Success
	}
	stage.Steer(c.Self(), geom.Scale(geom.Unit(goal.Sub(self.Pos)), min(s.stride, gap)))
	return ai.Running
}

func (t *moveTo) End(c *ai.Context, _ *moveToState, _ ai.Status) { Stage(c).Halt(c.Self()) }
