package ai

import "github.com/btarena/arena/ai/internal/agent"

// Context is the agent that is thinking, as its tasks and functions see it.
// It is valid only during the call that it is passed to.
type Context agent.Context

func (c *Context) inner() *agent.Context { return (*agent.Context)(c) }

// Host returns the value that the crowd was made with, usually the game's world. It must be a T.
func Host[T any](c *Context) T { return agent.Host[T](c.inner()) }

// Dt returns the seconds that this thought stands for: the step given to [Crowd.Advance], or all the steps
// since the last thought of an agent that thinks less often. Multiply speeds by it.
func (c *Context) Dt() float64 { return c.inner().Dt() }

// Now returns the current tick on the agent's own clock, which stands still while it is paused.
func (c *Context) Now() Tick { return c.inner().Now() }

// Self returns the agent that is thinking.
func (c *Context) Self() Actor { return c.inner().Self() }

// Name returns any agent's name.
func (c *Context) Name(a Actor) string { return c.inner().Name(a) }

// Has reports whether an actor is in the crowd. A task that keeps one in its state should ask on
// each update, as that is not unset for it the way a key is.
func (c *Context) Has(a Actor) bool { return c.inner().Has(a) }

// Later calls a function as the tick ends, when it may use the crowd's methods. Such functions run in
// the order of the agents that asked, on the goroutine that ticks, and the tick returns their errors.
func (c *Context) Later(do func() error) { c.inner().Later(do) }

// Add is [Crowd.Add] as the tick ends. It then gives the first actor to added, unless that is nil.
func (c *Context) Add(s Spawn, added func(Actor)) {
	crowd := (*Crowd)(c.inner().Crowd())
	c.Later(func() error {
		a, err := crowd.Add(s)
		if err == nil && added != nil {
			added(a)
		}
		return err
	})
}

// Remove is [Crowd.Remove] as the tick ends, of this agent or another. Several may ask for the same one.
func (c *Context) Remove(a Actor) {
	crowd := (*Crowd)(c.inner().Crowd())
	if err := crowd.inner().Require("Context.Remove", a); err != nil {
		c.Failf("%v", err)
	}
	c.Later(func() error {
		if !crowd.Has(a) {
			return nil
		}
		return crowd.Remove(a)
	})
}

// Random returns the agent's own stream. Rolling anywhere else loses determinism.
func (c *Context) Random() *Random { return c.inner().Random() }

// Spread returns d, give or take deviation. It rolls only if there is a choice.
func (c *Context) Spread(d, deviation Duration) Duration { return c.inner().Spread(d, deviation) }

// Pick chooses one of n things by weight, or returns -1 if none has any.
func (c *Context) Pick(n int, weight func(i int) float64) int { return c.inner().Pick(n, weight) }

// SleepUntil, called from a [Task] that returns Running, puts off its next Update
// until the given tick, or if that is [Never], until [Crowd.Wake]. An agent whose tasks all sleep costs nothing.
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

// Failf stops the agent with a [RunError]. It does not return.
func (c *Context) Failf(format string, args ...any) { c.inner().Failf(format, args...) }

// RunError is a fault in a running brain, such as a NaN or a panic in a task. A pointer to it is an error.
//
//	Pos        source.Pos  // in the brain
//	Actor      Actor
//	Pawn, Node string      // the names of the agent and of what it was running
//	Tick       Tick
//	Cause      string
//	Stack      string      // empty unless Go code panicked
//
//	e.Error() string
type RunError = agent.RunError
