package task

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
)

func init() { all = append(all, ai.NewTask("wait", "Succeeds after a time.", &wait{})) }

type wait struct {
	Time      ai.Expr[ai.Duration] `key:",main,required" doc:"How long, or forever"`
	Deviation ai.Expr[ai.Duration] `doc:"How much the time varies, either way"`
}

func (w *wait) Prepare(s *compile.Scope) { s.Part().Timed = true }

func (w *wait) Start(c *ai.Context, _ *struct{}) ai.Status {
	time := c.Spread(w.Time.Get(c), w.Deviation.Get(c))
	if time == 0 {
		return ai.Success
	}
	c.SleepUntil(c.Now().Add(time))
	return ai.Running
}

func (w *wait) Update(*ai.Context, *struct{}) ai.Status { return ai.Success }

func (w *wait) Outcomes() value.Outcomes {
	switch time, constant := w.Time.Constant(); {
	case constant && time == ai.Forever:
		return value.CanRun
	case constant && time == 0 && !w.Deviation.IsSet():
		return value.CanSucceed
	}
	return value.CanRun | value.CanSucceed
}
