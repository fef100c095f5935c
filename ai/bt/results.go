package bt

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/value"
)

func init() {
	decorators = append(decorators,
		ai.NewDecorator("invert", "Swaps success and failure.", &remap{success: ai.Failure, failure: ai.Success}),
		ai.NewDecorator("force_success", "Succeeds however what is inside ends.", &remap{success: ai.Success, failure: ai.Success}),
		ai.NewDecorator("force_failure", "Fails however what is inside ends.", &remap{success: ai.Failure, failure: ai.Failure}))
}

type remap struct {
	builtin
	success, failure ai.Status
}

func (r *remap) Update(c *ai.Context, _ *struct{}, inner *ai.Inner) ai.Status {
	switch inner.Run(c) {
	case ai.Success:
		return r.success
	case ai.Failure:
		return r.failure
	}
	return ai.Running
}

func (r *remap) Outcomes(inner value.Outcomes) value.Outcomes {
	outcomes := inner & value.CanRun
	if inner&value.CanSucceed != 0 {
		outcomes |= value.Can(r.success)
	}
	if inner&value.CanFail != 0 {
		outcomes |= value.Can(r.failure)
	}
	return outcomes
}
