package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/task"
)

func init() {
	extensions = append(extensions, ai.NewInstant("make_noise", "Gives the event noise to each other pawn that is near enough, through walls too.", &makeNoise{}))
}

type makeNoise struct {
	task.Succeeds
	Loudness ai.Expr[float64]   `key:",main" default:"1" min:"0" max:"1e9" doc:"Multiplies the hearing of each listener"`
	At       ai.Expr[ai.Target] `default:"self" doc:"Where it comes from"`
}

func (t *makeNoise) Run(c *ai.Context) ai.Status {
	Stage(c).MakeNoise(c.Self(), place(Stage(c), t.At.Get(c)), min(t.Loudness.Get(c), 1e9))
	return ai.Success
}
