package bt

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/value"
)

func init() {
	decorators = append(decorators, ai.NewDecorator("timeout", "Aborts what is inside after a time, and fails.", &timeout{}))
}

type timeout struct {
	ai.Sleeper
	Time ai.Expr[ai.Duration] `key:",main,required" doc:"How long it may take"`
}

func (t *timeout) Start(c *ai.Context, deadline *ai.Tick) { *deadline = c.Now().Add(t.Time.Get(c)) }

func (t *timeout) Update(c *ai.Context, deadline *ai.Tick, inner *ai.Inner) ai.Status {
	if c.Now() >= *deadline {
		engine(c).TraceCause(ai.ByTimeout, nil)
		return ai.Failure
	}
	c.WakeAt(*deadline)
	return inner.Run(c)
}

func (t *timeout) Outcomes(inner value.Outcomes) value.Outcomes { return inner | value.CanFail }
