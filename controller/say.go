package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/task"
	"github.com/btarena/arena/pawn"
)

func init() {
	extensions = append(extensions, ai.NewInstant("say", "Shows speech over the pawn. A lone ! or ? is drawn as an alert mark.", &say{}))
}

type say struct {
	task.Succeeds
	Text ai.Expr[string] `key:",main,required" doc:"What it says"`
}

func (t *say) Run(c *ai.Context) ai.Status {
	Stage(c).Show(c.Self(), pawn.Said, t.Text.Get(c))
	return ai.Success
}
