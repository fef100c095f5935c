package controller

import (
	"math"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/pawn"
)

func init() {
	extensions = append(extensions, ai.NewInstant("spawn",
		"Makes pawns of a template. They appear as the tick ends, on the nearest free floor. Fails if the place is unset.", &spawn{}))
}

type spawn struct {
	Template source.Code        `key:",main,required" doc:"A name under the scenario's templates"`
	At       ai.Expr[ai.Target] `default:"self" doc:"Where they appear"`
	Count    ai.Expr[int]       `default:"1" min:"0" doc:"How many"`

	name func(*host.Context) int64
}

func (t *spawn) Prepare(s *host.Scope) { t.name = s.Word(t.Template, TemplateNames) }

func (t *spawn) Run(c *ai.Context) ai.Status {
	stage := Stage(c)
	at := place(stage, t.At.Get(c))
	if !ai.IsSet(at) {
		return c.FailBecause("its place is unset")
	}
	template := ai.Event(t.name((*host.Context)(c))).String()
	stage.Order(pawn.Order{Template: template, At: stage.Map.Clamp(at, 0), Count: min(max(t.Count.Get(c), 0), math.MaxInt32), By: c.Self(), Written: &t.Template.Pos})
	return ai.Success
}
