package ai

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
)

// Instant is a task that ends at once. It can also be a service, an evaluator, or a state's enter
// or exit task. Its receiver is shared, as a [Task]'s is; state of the agent's own goes in a [Slot] field.
type Instant interface {
	// Run returns Success or Failure.
	Run(c *Context) Status
}

// NewInstant describes an instant task, for a [Registry]. Every use starts as a copy of the prototype.
func NewInstant(name, doc string, prototype Instant) Extension {
	return compile.NewTask(name, doc, prototype, true, func(s *compile.Scope, config any) agent.Behavior {
		a := &action{task: config.(Instant), part: s.Part().ID}
		if !sleeps(config) {
			a.activity = agent.Acted
		}
		if !sleeps(config) || s.ArgumentsVary() {
			a.step = &agent.Step{Run: func(c *agent.Context) bool { return a.run(c) == Success }}
		}
		return a
	})
}

// Sleeper is an [Instant] or a [Decorator] that lets its agent sleep, by
// embedding this type. It promises that running it again does nothing new unless
// a key or an argument has changed, or it has called [Context.WakeAt] for that
// tick, and that it calls [Context.Changed] whenever it does have an effect.
// Without the promise it is simply run on every tick that reaches it.
type Sleeper struct{}

func (Sleeper) sleeps() {}

func sleeps(config any) bool {
	_, promised := config.(interface{ sleeps() })
	return promised
}

// action runs an Instant.
type action struct {
	agent.Instant
	task     Instant
	part     int32
	activity agent.Activity
	step     *agent.Step // nil if running it again would do nothing
}

func (a *action) Act() func(*agent.Context) {
	return func(c *agent.Context) {
		c.Enter(a.part)
		c.Note(a.activity)
		a.task.Run((*Context)(c))
	}
}

func (a *action) ActOnAll(c *agent.Context, agents agent.Column) {
	c.Note(a.activity)
	c.DropFaults(agents, func(rest agent.Column) {
		c.Enter(a.part)
		for i := range rest.Len() {
			c.Visit(&rest, i)
			a.task.Run((*Context)(c))
			c.Leave()
		}
	})
}

func (a *action) Start(c *agent.Context) Status {
	if c.Asks() && a.step != nil {
		return SuccessIf(c.Ask(a.step))
	}
	return a.run(c)
}

func (a *action) run(c *agent.Context) Status {
	c.Enter(a.part)
	c.Note(a.activity)
	result := a.task.Run((*Context)(c))
	if result != Success && result != Failure {
		c.Failf("an instant task must return Success or Failure, not status %d", result)
	}
	return result
}
