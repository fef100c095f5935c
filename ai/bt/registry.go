package bt

import (
	"maps"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/ai/task"
)

// form is a type of node that the engine knows itself. Each registers itself in its own file.
type form struct {
	outline.Form
	// rank is its place in lists.
	rank    int
	compile func(n *node, s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes)
}

var (
	forms      = map[string]*form{} // by source.Word
	decorators []ai.Extension
)

func addForm(f *form) { forms[source.Word(f.Name)] = f }

// NewRegistry returns a registry of every composite, task, decorator and function that needs
// no world.
func NewRegistry() *ai.Registry {
	r := compile.NewRegistry().Add(task.All()...).Add(decorators...)
	for _, f := range slices.SortedFunc(maps.Values(forms), func(a, b *form) int { return a.rank - b.rank }) {
		r.AddForm(&f.Form)
	}
	return (*ai.Registry)(r)
}

// engine returns the whole of a context, for what the built-in decorators do beyond a user's.
func engine(c *ai.Context) *agent.Context { return (*agent.Context)(c) }

// builtin is embedded in the decorators of this package.
type builtin struct{ ai.Sleeper }

// IsTransparent implements [compile.Transparent].
func (builtin) IsTransparent() {}
