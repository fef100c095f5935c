package bt

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/value"
)

func init() {
	decorators = append(decorators, ai.NewDecorator("probability", "Rolls once as it begins, and fails if the roll misses.", &probability{}))
}

type probability struct {
	builtin
	Chance ai.Expr[float64] `key:",main,required" min:"0" max:"1" doc:"From 0 to 1"`
}

func (p *probability) Update(c *ai.Context, _ *struct{}, inner *ai.Inner) ai.Status {
	if !inner.Running(c) && c.Random().Float() >= p.Chance.Get(c) {
		engine(c).TraceCause(ai.ByProbability, nil)
		return ai.Failure
	}
	return inner.Run(c)
}

func (p *probability) Outcomes(inner value.Outcomes) value.Outcomes { return inner | value.CanFail }
