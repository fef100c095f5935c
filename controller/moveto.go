package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
)

func init() {
	extensions = append(extensions, ai.NewTask("move_to",
		"Walks a shortest path to a target, following it if it moves. Fails if there is none, if others block it, or if the target is unset or dies.", &moveTo{}))
}

type moveTo struct {
	Target  ai.Expr[ai.Target] `key:",main,required" doc:"Read on each tick"`
	Within  ai.Expr[float64]   `default:"5" min:"0" doc:"How near is near enough; for a pawn, counted from touching it"`
	Partial ai.Expr[bool]      `default:"false" doc:"Whether to go as near as it can and succeed, if there is no path or it is blocked"`
	Gait[journey]
}

// journey is the state of a task that walks to one place after another.
type journey struct {
	pace   pace
	within float64
	route
	isPartial bool
}

func (t *moveTo) Prepare(s *host.Scope) { s.Part().Doing = "walks to " + t.Target.String() }

func (t *moveTo) Start(c *ai.Context, j *journey) ai.Status {
	j.pace = t.pace(c)
	j.within = max(0, t.Within.Get(c))
	j.isPartial = t.Partial.Get(c)
	return t.Update(c, j)
}

func (t *moveTo) Update(c *ai.Context, j *journey) ai.Status {
	stage := Stage(c)
	target := t.Target.Get(c)
	touch := 0.0
	if target.Actor != ai.None {
		if !stage.Pawns[target.Actor].Alive() {
			return failAbout(c, "%s is dead", target.Actor)
		}
		touch = stage.Traits(c.Self()).Radius + stage.Traits(target.Actor).Radius
	}
	var e errand
	e.target = place(stage, target)
	e.stop = touch
	e.reach = touch + j.within
	e.stride = j.pace.stride(c)
	e.isPartial = j.isPartial
	return j.walk(c, &e)
}
