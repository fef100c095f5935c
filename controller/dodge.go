package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions, ai.NewTask("dodge", "Steps aside in a fifth of a second, to the side with more room or else at random.", &dodge{}))
}

type dodge struct {
	From     ai.Expr[ai.Target] `key:",main,required" doc:"What to step aside from; if it is unset, what is ahead"`
	Distance ai.Expr[float64]   `default:"200" min:"0" max:"1e9" doc:"How far"`
}

type sidestep struct {
	step  gmath.Vec
	taken int32
}

const dodgeTicks = 12

func (t *dodge) Start(c *ai.Context, s *sidestep) ai.Status {
	stage, self := Stage(c), Pawn(c)
	side := geom.Scale(geom.Right(away(place(stage, t.From.Get(c)), self.Pos, self.Facing)), min(max(t.Distance.Get(c), 0), 1e9))
	if c.Random().Float() < 0.5 {
		side = side.Neg()
	}
	room := func(way gmath.Vec) float64 {
		return geom.Dist(self.Pos, stage.Map.Reach(self.Pos, self.Pos.Add(way), stage.Traits(c.Self()).Radius))
	}
	if room(side.Neg()) > room(side)+1 {
		side = side.Neg()
	}
	s.step = geom.Scale(side, 1.0/dodgeTicks)
	return t.Update(c, s)
}

func (t *dodge) Update(c *ai.Context, s *sidestep) ai.Status {
	if !Pawn(c).Alive() {
		return c.FailBecause(selfDead)
	}
	if s.taken == dodgeTicks {
		return ai.Success
	}
	s.taken++
	steer(c, s.step)
	return ai.Running
}

func (*dodge) End(c *ai.Context, _ *sidestep, _ ai.Status) { halt(c) }
