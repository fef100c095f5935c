package task

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/compile"
)

func init() {
	all = append(all, ai.NewTask("mock", "Stands in for a task: takes a time, and ends with the next of a list of results.", &mock{}))
}

type mock struct {
	Time    ai.Expr[ai.Duration] `doc:"How long it takes; by default no time"`
	Results []string             `options:"success,failure" doc:"Taken in turn, one for each start, in a cycle; by default success"`
	Turn    ai.Slot[int32]
}

func (m *mock) Prepare(s *compile.Scope) {
	s.Part().StandIn = true
	if m.Results != nil && len(m.Results) == 0 {
		s.Errorf(s.Part().Pos, "the list of results is empty")
	}
}

func (m *mock) Start(c *ai.Context, result *ai.Status) ai.Status {
	*result = ai.Success
	if turn := m.Turn.Of(c); len(m.Results) > 0 {
		*result = ai.SuccessIf(m.Results[*turn] == "success")
		*turn = (*turn + 1) % int32(len(m.Results))
	}
	if time := m.Time.Get(c); time > 0 {
		c.SleepUntil(c.Now().Add(time))
		return ai.Running
	}
	return m.Update(c, result)
}

func (m *mock) Update(c *ai.Context, result *ai.Status) ai.Status {
	if *result == ai.Failure {
		return c.FailBecause("it is a mock, and was told to")
	}
	return ai.Success
}
