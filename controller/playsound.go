package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/task"
	"github.com/btarena/arena/pawn"
)

func init() {
	extensions = append(extensions, ai.NewInstant("play_sound", "Plays a sound in the window. No pawn hears it; see make_noise.", &playSound{}))
}

type playSound struct {
	task.Succeeds
	Sound ai.Expr[string] `key:",main,required" doc:"alert, alarm, hit, jump, loot, shot, shout or step; any other name gets a tone of its own"`
}

func (t *playSound) Run(c *ai.Context) ai.Status {
	Stage(c).Show(c.Self(), pawn.Sounded, t.Sound.Get(c))
	return ai.Success
}
