package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions, ai.NewTask("flee", "Runs from a target. Succeeds once it is far enough away, and fails when it is cornered.", &flee{}))
}

type flee struct {
	From     ai.Expr[ai.Target] `key:",main,required" doc:"Read on each tick"`
	Distance ai.Expr[float64]   `default:"1000" min:"0" doc:"From centre to centre"`
	Gait[flight]
}

type flight struct {
	pace     pace
	distance float64
}

var escapes = [...]gmath.Vec{{X: 1}, geom.Heading(45), geom.Heading(-45), {Y: 1}, {Y: -1}}

func (t *flee) Start(c *ai.Context, f *flight) ai.Status {
	f.pace = t.pace(c)
	f.distance = t.Distance.Get(c)
	return t.Update(c, f)
}

func (t *flee) Update(c *ai.Context, f *flight) ai.Status {
	stage, self := Stage(c), Pawn(c)
	threat := place(stage, t.From.Get(c))
	farthest := distance(self.Pos, threat)
	if !self.Alive() {
		return c.FailBecause(selfDead)
	}
	if farthest >= f.distance {
		return ai.Success
	}
	stride := f.pace.stride(c)
	radius := stage.Traits(c.Self()).Radius
	ahead := geom.Scale(away(threat, self.Pos, self.Facing), stride)
	result := ai.Failure
	for _, turn := range escapes {
		step := geom.Scale(ahead, turn.X).Add(geom.Scale(geom.Right(ahead), turn.Y))
		end := stage.Map.Slide(self.Pos, step, radius)
		if d := geom.Dist(end, threat); d > farthest+nearEnough {
			stage.Steer(c.Self(), step)
			farthest = d
			result = ai.Running
			if end == self.Pos.Add(ahead) {
				break // nothing is better than straight away
			}
		}
	}
	if result == ai.Failure {
		return failAt(c, "it is cornered: no step leads farther from %s", threat)
	}
	return result
}
