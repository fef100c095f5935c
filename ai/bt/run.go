package bt

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

func init() {
	addForm(&form{
		Form:    outline.Form{Name: "run", Doc: "Runs another brain, tree or states, and has its result.", Shape: outline.BrainReference},
		rank:    10,
		compile: (*node).compileRun,
	})
}

func (n *node) compileRun(s *compile.Scope, def *Node) (body agent.Behavior, outcomes value.Outcomes) {
	if def.Brain == nil {
		s.Errorf(def.Pos, "run needs a brain; in Go, use bt.Run")
		return nil, anything
	}
	n.part.Args = def.Brain.String()
	inner, params := s.Run(def.Brain)
	if inner == nil {
		return nil, anything
	}
	if tree, ok := def.Brain.Definition.Root.(*Node); ok {
		body, outcomes = compileNode(inner, tree, n, 0) // with a parent, so that selectors watch into it
	} else {
		n.listen(true)
		body, outcomes = def.Brain.Definition.Root.Compile(inner)
	}
	if params != nil {
		body = &subBrain{body, params}
	}
	return body, outcomes
}

// subBrain is the body of a run whose parameters are read as it begins.
type subBrain struct {
	agent.Behavior
	params []agent.Assignment
}

func (b *subBrain) Start(c *agent.Context) value.Status {
	c.Note(agent.Moved) // a plan would not read them again
	for i := range b.params {
		b.params[i].Apply(c)
	}
	return b.Behavior.Start(c)
}
