package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/task"
	"github.com/btarena/arena/pawn"
)

func init() {
	extensions = append(extensions, ai.NewInstant("set_color", "Changes the pawn's colour.", &setColor{}))
}

type setColor struct {
	ai.Sleeper
	task.Succeeds
	Color ai.Expr[pawn.Color] `key:",main,required" doc:"A CSS colour name, or \"#rrggbb\" in quotes"`
}

func (t *setColor) Run(c *ai.Context) ai.Status {
	if Stage(c).SetColor(c.Self(), t.Color.Get(c)) {
		c.Changed()
	}
	return ai.Success
}
