package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/task"
)

func init() {
	extensions = append(extensions, ai.NewInstant("face", "Turns towards a target.", &face{}))
}

type face struct {
	task.Succeeds
	Target ai.Expr[ai.Target] `key:",main,required" doc:"If it is unset, nothing happens"`
}

func (t *face) Run(c *ai.Context) ai.Status {
	Stage(c).Face(c.Self(), place(Stage(c), t.Target.Get(c)))
	return ai.Success
}
