package task

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/agent"
)

func init() { all = append(all, ai.NewInstant("log", "Writes a line to the trace.", &log{})) }

type log struct {
	ai.Sleeper
	Succeeds
	Text ai.Expr[string] `key:",main,required" doc:"The line"`
}

func (l *log) Run(c *ai.Context) ai.Status {
	if c.Tracing() {
		(*agent.Context)(c).Trace(ai.Record{Kind: ai.LogRecord, Text: l.Text.Get(c)})
	}
	return ai.Success
}
