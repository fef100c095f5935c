package task

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

func init() {
	all = append(all, compile.NewTask("set", "Writes blackboard keys, in the order written.", &set{}, true,
		func(_ *compile.Scope, config any) agent.Behavior { return config.(*set).writes }))
}

// set compiles to the engine's own action, which saves a call.
type set struct {
	Succeeds
	Keys []source.Named[source.Code] `key:",main,required" doc:"Keys, each with an expression"`

	writes *agent.Writes
}

func (t *set) Prepare(s *compile.Scope) {
	var list []agent.Assignment
	for _, key := range t.Keys {
		list = append(list, s.Assign(key.Name, key.Value))
	}
	t.writes = agent.NewWrites(list)
}
