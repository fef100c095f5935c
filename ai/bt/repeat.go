package bt

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/value"
)

func init() {
	decorators = append(decorators,
		ai.NewDecorator("loop", "Makes a number of passes, and fails at the first failure.", &counted{goesOn: ai.Success}),
		ai.NewDecorator("retry", "Makes up to a number of passes, and succeeds at the first success.", &counted{goesOn: ai.Failure}),
		ai.NewDecorator("while", "Makes passes while a test holds, and fails at the first failure.", &while{}))
}

// A pass that began on an earlier tick is followed at once, and one that began on
// this tick waits for the next. So no tree can hang a tick.

type counted struct {
	builtin
	Passes ai.Expr[ai.Times] `key:",main,required" doc:"How many, or forever"`
	goesOn ai.Status
}

func (r *counted) Start(c *ai.Context, left *ai.Times) { *left = r.Passes.Get(c) }

func (r *counted) Update(c *ai.Context, left *ai.Times, inner *ai.Inner) ai.Status {
	for *left > 0 {
		beganEarlier := inner.Running(c)
		if result := inner.Run(c); result != r.goesOn {
			return result
		}
		if *left != ai.Endless {
			*left--
			c.Changed()
		}
		if *left > 0 && !beganEarlier {
			engine(c).Repeat()
			return ai.Running
		}
	}
	return r.goesOn
}

func (r *counted) Outcomes(inner value.Outcomes) value.Outcomes {
	switch passes, constant := r.Passes.Constant(); {
	case constant && passes == ai.Endless:
		return inner&^value.Can(r.goesOn) | value.CanRun
	case constant && passes > 0:
		return inner | value.CanRun
	}
	return inner | value.CanRun | value.Can(r.goesOn)
}

type while struct {
	builtin
	Holds ai.Expr[bool] `key:",main,required" doc:"Tested as each pass would begin"`
}

func (w *while) Update(c *ai.Context, _ *struct{}, inner *ai.Inner) ai.Status {
	if inner.Running(c) {
		if result := inner.Run(c); result != ai.Success {
			return result
		}
	}
	if !w.Holds.Get(c) {
		return ai.Success
	}
	if result := inner.Run(c); result != ai.Success {
		return result
	}
	engine(c).Repeat()
	return ai.Running
}
