package task

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

func init() {
	all = append(all, ai.NewInstant("set", "Writes blackboard keys, in the order written.", &set{}))
}

type set struct {
	ai.Writes
	Succeeds
	Keys []source.Named[source.Code] `key:",main,required" doc:"Keys, each with an expression"`
}

func (t *set) Prepare(s *ai.Scope) {
	for _, key := range t.Keys {
		t.Add(s.Assign(key.Name, key.Value))
	}
}
