package agent

import "github.com/btarena/arena/ai/internal/value"

// Behavior is a compiled piece of a brain, shared by all agents. After Start
// returns Running, it gets Update on later ticks until it returns another
// status, or else one Abort.
type Behavior interface {
	Start(c *Context) value.Status
	Update(c *Context) value.Status
	Abort(c *Context)
}

// Action is a compiled instant task.
type Action interface {
	Behavior
	// Act returns Start for where the result does not count.
	Act() func(*Context)
	// ActOnAll is that for each agent of a column.
	ActOnAll(c *Context, agents Column)
}

// Instant, when embedded, completes a [Behavior] whose Start never returns Running.
type Instant struct{}

// Update is never called.
func (Instant) Update(*Context) value.Status { return value.Failure }

// Abort is never called.
func (Instant) Abort(*Context) {}
