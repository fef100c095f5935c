package task

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/value"
)

func init() {
	all = append(all,
		ai.NewInstant("succeed", "Succeeds.", &result{status: ai.Success}),
		ai.NewInstant("fail", "Fails.", &result{status: ai.Failure}))
}

type result struct {
	ai.Sleeper
	status ai.Status
}

func (r *result) Run(*ai.Context) ai.Status { return r.status }
func (r *result) Outcomes() value.Outcomes  { return value.Can(r.status) }
