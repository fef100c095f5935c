package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/task"
)

func init() {
	extensions = append(extensions, ai.NewInstant("jump", "Jumps. Always succeeds, and does nothing in the air.", &jump{}))
}

type jump struct {
	ai.Sleeper
	task.Succeeds
}

func (*jump) Run(c *ai.Context) ai.Status {
	c.WakeAt(Stage(c).Jump(c.Self()))
	return ai.Success
}
