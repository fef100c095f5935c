package bt

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
)

func init() {
	decorators = append(decorators, ai.NewDecorator("timeout", "Aborts what is inside after a time, and fails.", &timeout{}))
}

type timeout struct {
	builtin
	Time ai.Expr[ai.Duration] `key:",main,required" doc:"How long it may take"`

	phase agent.Slot[int32]
}

func (t *timeout) Prepare(s *compile.Scope) { t.phase = compile.CallPhase(s) }

func (t *timeout) Start(c *ai.Context, deadline *ai.Tick) {
	*deadline = c.Now().Add(t.Time.Get(c))
	*t.phase.Of(engine(c)) = engine(c).Phase()
}

func (t *timeout) Update(c *ai.Context, deadline *ai.Tick, inner *ai.Inner) ai.Status {
	if !engine(c).IsBefore(*deadline, t.phase) {
		engine(c).TraceCause(ai.ByTimeout, nil)
		return ai.Failure
	}
	c.WakeAt(*deadline)
	return inner.Run(c)
}

func (t *timeout) End(c *ai.Context, _ *ai.Tick, _ ai.Status) { *t.phase.Of(engine(c)) = 0 }

func (t *timeout) Outcomes(inner value.Outcomes) value.Outcomes { return inner | value.CanFail }
