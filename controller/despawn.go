package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/task"
)

func init() {
	extensions = append(extensions, ai.NewInstant("despawn", "Leaves the world at the end of the tick: the pawn is dead and unseen, its brain stops, and every key that held it becomes unset.", &despawn{}))
}

type despawn struct {
	task.Succeeds
}

func (t *despawn) Run(c *ai.Context) ai.Status {
	Stage(c).Despawn(c.Self())
	return ai.Success
}
