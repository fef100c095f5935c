package task

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

func init() {
	all = append(all, ai.NewInstant("set", "Writes blackboard keys, in the order written.", &set{}))
}

type set struct {
	ai.Sleeper
	Succeeds
	Keys []source.Named[source.Code] `key:",main,required" doc:"Keys, each with an expression"`

	writes []ai.Assignment
}

func (t *set) Prepare(s *ai.Scope) {
	for _, key := range t.Keys {
		t.writes = append(t.writes, s.Assign(key.Name, key.Value))
	}
}

func (t *set) Run(c *ai.Context) ai.Status {
	for i := range t.writes {
		t.writes[i].Apply(c)
	}
	return ai.Success
}
