package bt

import (
	"math"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

func init() {
	decorators = append(decorators, ai.NewDecorator("task_guard",
		"Holds a slot of a counting semaphore until what is inside ends. Slots go to those who have queued longest.", &taskGuard{}))
}

type taskGuard struct {
	builtin
	Name  source.Text    `key:",main,required" doc:"Nodes that give the same name share the slots"`
	Slots ai.Expr[int64] `default:"1" min:"1" doc:"How many may hold it at once"`
	Busy  string         `default:"wait" options:"wait,fail" doc:"What to do when no slot is free"`
	Scope string         `default:"pawn" options:"pawn,team" doc:"Who shares it"`

	claim agent.Claim
}

func (g *taskGuard) Prepare(s *compile.Scope) {
	g.claim = s.Claim(agent.GuardDecl{Name: g.Name, Slots: g.Slots.Source.Value, Team: g.Scope == "team"})
}

func (g *taskGuard) Start(c *ai.Context, _ *struct{}) {
	g.claim.Resize(engine(c), int32(min(max(g.Slots.Get(c), 1), math.MaxInt32)))
}

func (g *taskGuard) Update(c *ai.Context, _ *struct{}, inner *ai.Inner) ai.Status {
	if engine(c).IsDead() {
		return c.FailBecause("it is dead, and the dead hold no slot of a task guard")
	}
	waits := g.Busy == "wait"
	if g.claim.Holds(engine(c)) || g.claim.Take(engine(c), waits) {
		return inner.Run(c)
	}
	g.claim.TraceBusy(engine(c))
	if waits {
		return ai.Running
	}
	return ai.Failure
}

func (g *taskGuard) End(c *ai.Context, _ *struct{}, _ ai.Status) { g.claim.Release(engine(c)) }
