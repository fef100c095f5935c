package task

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
)

func init() {
	all = append(all, ai.NewInstant("query", "Puts the best item of a list into a key. Fails if none will do.", &query{}))
}

type query struct {
	compile.QueryDecl

	compiled *agent.Query
}

func (t *query) Prepare(s *compile.Scope) { t.compiled = s.Query(t.QueryDecl) }

func (t *query) Run(c *ai.Context) ai.Status { return t.compiled.Run((*agent.Context)(c)) }
