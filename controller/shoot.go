package controller

import (
	"math"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions, ai.NewInstant("shoot",
		"Turns and fires towards where the target is. The shot flies until a wall or the first living enemy, in the air or not, who gets the event hit. Fails if the target is unset.",
		&shoot{}))
}

type shoot struct {
	Target ai.Expr[ai.Target] `key:",main,required" doc:"What to aim at"`
	Damage ai.Expr[float64]   `default:"10" min:"0" doc:"The health that it takes"`
	Speed  ai.Expr[float64]   `default:"2000" min:"1" doc:"Units a second"`
	Spread ai.Expr[float64]   `default:"0" min:"0" max:"180" doc:"The most degrees that it is off, either way"`
	Range  ai.Expr[float64]   `min:"0" doc:"How far it flies; by default to a wall"`
}

func (t *shoot) Run(c *ai.Context) ai.Status {
	const fastest = 1e12
	stage, self := Stage(c), Pawn(c)
	target := place(stage, t.Target.Get(c))
	if !self.Alive() {
		return c.FailBecause(selfDead)
	}
	if !ai.IsSet(target) {
		return c.FailBecause(targetUnset)
	}
	heading := away(self.Pos, target, self.Facing)
	if spread := min(t.Spread.Get(c), 180); spread > 0 {
		off := geom.Heading(float64(spread * (float64(2*c.Random().Float()) - 1)))
		heading = geom.Scale(heading, off.X).Add(geom.Scale(geom.Right(heading), off.Y))
	}
	reach := math.Inf(1)
	if t.Range.IsSet() {
		reach = max(t.Range.Get(c), 0)
	}
	stride := min(max(t.Speed.Get(c), 1), fastest) / ai.TicksPerSecond
	stage.Face(c.Self(), target)
	stage.Fire(c.Self(), geom.Scale(heading, stride), min(t.Damage.Get(c), math.MaxFloat32), reach)
	return ai.Success
}
