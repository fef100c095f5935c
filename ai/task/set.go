package task

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

func init() {
	all = append(all, compile.NewTask("set", "Writes blackboard keys, in the order written.", &set{}, true,
		func(_ *compile.Scope, config any) agent.Behavior { return &config.(*set).writes }))
}

// set compiles to the engine's own action, which a crowd can run for many agents at once.
type set struct {
	Succeeds
	Keys []source.Named[source.Code] `key:",main,required" doc:"Keys, each with an expression"`

	writes agent.Writes
}

func (t *set) Prepare(s *compile.Scope) {
	t.writes.Part = s.Part().ID
	for _, key := range t.Keys {
		t.writes.List = append(t.writes.List, s.Assign(key.Name, key.Value))
	}
}
