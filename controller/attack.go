package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn"
)

func init() {
	extensions = append(extensions, ai.NewTask("attack",
		"Winds up and then hits; the victim gets the event hit. Fails if the target is dead, out of range or behind a wall at the start or the end, or in the air at the end.",
		&attack{}))
}

type attack struct {
	Target ai.Expr[ai.Actor]    `key:",main,required" doc:"Whom to hit"`
	Damage ai.Expr[float64]     `default:"10" min:"0" doc:"The health that it takes"`
	Range  ai.Expr[float64]     `default:"150" min:"0" doc:"Counted from touching the target"`
	Windup ai.Expr[ai.Duration] `default:"0.3s" doc:"The time from the start to the blow"`
}

type blow struct {
	damage, reach float64
	target        ai.Actor
	at            ai.Tick
}

func (t *attack) Start(c *ai.Context, b *blow) ai.Status {
	*b = blow{t.Damage.Get(c), t.Range.Get(c), t.Target.Get(c), c.Now().Add(t.Windup.Get(c))}
	stage := Stage(c)
	if b.target == ai.None {
		return c.FailBecause(targetUnset)
	}
	if b.check(c) == ai.Failure {
		return ai.Failure
	}
	stage.Face(c.Self(), stage.Pawns[b.target].Pos)
	stage.Details[c.Self()].Windup = pawn.Windup{From: c.Now(), Until: b.at, Target: b.target, Range: float32(b.reach)}
	return t.Update(c, b)
}

func (t *attack) Update(c *ai.Context, b *blow) ai.Status {
	stage := Stage(c)
	switch {
	case !c.Has(b.target):
		return c.FailBecause("its target has despawned")
	case c.Now() < b.at && Pawn(c).Alive():
		return ai.Running
	case b.check(c) == ai.Failure:
		return ai.Failure
	case !stage.Pawns[b.target].Grounded(stage.Now):
		return failAbout(c, "%s is in the air", b.target)
	}
	stage.Strike(c.Self(), b.target, b.damage)
	return ai.Success
}

func (t *attack) End(c *ai.Context, _ *blow, _ ai.Status) {
	Stage(c).Details[c.Self()].Windup = pawn.Windup{}
}

// check fails if the blow could not land now.
func (b *blow) check(c *ai.Context) ai.Status {
	stage := Stage(c)
	attacker := Pawn(c)
	target := &stage.Pawns[b.target]
	switch gap := stage.Gap(c.Self(), b.target); {
	case !attacker.Alive():
		return c.FailBecause(selfDead)
	case !target.Alive():
		return failAbout(c, "%s is dead", b.target)
	case gap > b.reach+nearEnough:
		if c.Tracing() {
			c.FailBecause("%s is out of range: %s away, and the range is %s", c.Name(b.target), ai.ValueOf(gap).Brief(), ai.ValueOf(b.reach).Brief())
		}
		return ai.Failure
	case !stage.Map.Sees(attacker.Pos, target.Pos):
		return failAbout(c, "%s is behind a wall", b.target)
	}
	return ai.Success
}
