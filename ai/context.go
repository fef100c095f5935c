package ai

import "github.com/btarena/arena/ai/internal/agent"

// Context is the agent that is thinking, as its tasks and functions see it.
// It is valid only during the call that it is passed to.
type Context agent.Context

func (c *Context) inner() *agent.Context { return (*agent.Context)(c) }

// Host returns the value that the crowd was made with, usually the game's world. It must be a T.
func Host[T any](c *Context) T { return agent.Host[T](c.inner()) }

// Now returns the current tick.
func (c *Context) Now() Tick { return c.inner().Now() }

// Self returns the agent that is thinking.
func (c *Context) Self() Actor { return c.inner().Self() }

// Name returns any agent's name.
func (c *Context) Name(a Actor) string { return c.inner().Name(a) }

// Random returns the agent's own stream. Rolling anywhere else loses determinism.
func (c *Context) Random() *Random { return c.inner().Random() }

// Spread returns d, give or take deviation. It rolls only if there is a choice.
func (c *Context) Spread(d, deviation Duration) Duration { return c.inner().Spread(d, deviation) }

// Pick chooses one of n things by weight, or returns -1 if none has any.
func (c *Context) Pick(n int, weight func(i int) float64) int { return c.inner().Pick(n, weight) }

// SleepUntil, called from a [Task] that returns Running, puts off its next Update
// until the given tick. An agent whose tasks all sleep costs nothing.
func (c *Context) SleepUntil(t Tick) { c.inner().SleepUntil(t) }

// WakeAt, called from a [Sleeper], makes sure that the agent thinks on the given tick.
func (c *Context) WakeAt(t Tick) { c.inner().WakeAt(t) }

// Poll, called from a [Sleeper], makes sure that the agent thinks on the next tick, because it
// has read something that changes without notice, such as a position.
func (c *Context) Poll() { c.inner().Poll() }

// Changed, called from a [Sleeper], says that it has had an effect.
func (c *Context) Changed() { c.inner().Changed() }

// FailBecause returns Failure, for a task to return, and says why in traces, "arena why", test
// failures and the window. The reason is formatted only if the agent is being traced.
func (c *Context) FailBecause(format string, args ...any) Status {
	return c.inner().FailBecause(format, args...)
}

// Tracing reports whether the agent is being traced, and so whether a reason is worth working out.
func (c *Context) Tracing() bool { return c.inner().Tracing() }

// Failf stops the whole run with a [RunError]. It does not return.
func (c *Context) Failf(format string, args ...any) { c.inner().Failf(format, args...) }

// RunError is a fault in a running brain, such as a NaN or a panic in a task. A pointer to it is an error.
//
//	Pos        source.Pos  // in the brain
//	Pawn, Node string      // the names of the agent and of what it was running
//	Tick       Tick
//	Cause      string
//	Stack      string      // empty unless Go code panicked
//
//	e.Error() string
type RunError = agent.RunError
