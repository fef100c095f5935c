package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/task"
)

func init() {
	extensions = append(extensions, ai.NewInstant("heal", "Gives back health, up to what the pawn began with. It revives the dead.", &heal{}))
}

type heal struct {
	task.Succeeds
	Amount ai.Expr[float64] `key:",main,required" min:"0" doc:"How much"`
}

func (t *heal) Run(c *ai.Context) ai.Status {
	Stage(c).Heal(c.Self(), t.Amount.Get(c))
	return ai.Success
}
