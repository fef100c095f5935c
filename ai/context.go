package ai

import (
	"fmt"
	"runtime/debug"

	"github.com/btarena/arena/ai/source"
)

// Context is the agent that is thinking, as its tasks and expressions see it.
// It is valid only during the call that it is passed to.
type Context struct {
	memory, params block
	now, wake, nap Tick
	self           Actor
	part           int32 // the ID of the part that is running, for errors
	stirs          stirs
	tracing        bool
	rolled         bool // it has handed out a random stream
	hasEvents      bool // events is this agent's

	host   any
	group  *Group
	crowd  *Crowd
	out    *output
	events []Delivery
	lists  *lists
	it     Actor // the member that count, any, all or sum has come to
}

// stirs is what a walk has done that bears on whether the agent may sleep.
type stirs uint8

const (
	acted     stirs = 1 << iota // doing the same again would not be idle
	repeats                     // something that began and ended in this walk begins again in the next
	unsettled                   // the next walk may decide differently
)

// Now returns the current tick.
func (c *Context) Now() Tick { return c.now }

// Self returns the agent that is thinking.
func (c *Context) Self() Actor { return c.self }

// Name returns an agent's name.
func (c *Context) Name(a Actor) string { return c.crowd.Name(a) }

// Host returns the value that the crowd was made with, usually the game's world.
func Host[T any](c *Context) T { return c.host.(T) }

// Random returns the agent's own stream. Rolling anywhere else loses determinism.
func (c *Context) Random() *Random {
	c.stirs |= acted
	c.rolled = true
	return randomSlot.Of(c)
}

// randomSlot is the first slot of every program.
var randomSlot Slot[Random]

// Spread returns d, give or take deviation. It rolls only if there is a choice.
func (c *Context) Spread(d, deviation Duration) Duration {
	if deviation == 0 || d == Forever {
		return d
	}
	return c.Random().Spread(d, deviation)
}

// Pick chooses one of n things by weight, or returns -1 if none has any.
func (c *Context) Pick(n int, weight func(i int) float64) int {
	picked, total := -1, 0.0
	for i := range n {
		if w := weight(i); w > 0 {
			total += w
			if picked < 0 || float64(c.Random().Float()*total) < w {
				picked = i
			}
		}
	}
	return picked
}

// SleepUntil, called from a [Task] that returns Running, puts off its next Update
// until the given tick. An agent whose tasks all sleep costs nothing.
func (c *Context) SleepUntil(t Tick) { c.nap = t }

// WakeAt makes sure that the agent thinks on the given tick. See [Sleeper].
func (c *Context) WakeAt(t Tick) { c.wake = min(c.wake, t) }

// Poll makes sure that the agent thinks on the next tick, because it has read
// something that changes without notice, such as a position.
func (c *Context) Poll() { c.stirs |= unsettled }

// Changed tells the engine that a [Sleeper] has had an effect.
func (c *Context) Changed() { c.stirs |= acted }

// Repeat tells the engine that what has just begun and ended will be begun again
// on the next tick. The agent sleeps instead if that would change nothing.
func (c *Context) Repeat() { c.stirs |= repeats }

// Branch is what a walk had found out about sleep before it came to a branch of the brain.
type Branch struct {
	wake  Tick
	stirs stirs
}

// EnterBranch lets an engine find out, with [Context.LeaveBranch], how long one branch can sleep.
func (c *Context) EnterBranch() Branch {
	before := Branch{c.wake, c.stirs}
	c.wake = Never
	c.stirs = 0
	return before
}

// LeaveBranch returns the next tick on which the branch has anything to do, short of what keys and events bring.
func (c *Context) LeaveBranch(before Branch) (wake Tick) {
	if c.stirs < repeats && !c.crowd.NeverSleep {
		wake = c.wake
	}
	c.wake = min(c.wake, before.wake)
	c.stirs |= before.stirs
	return wake
}

// Failf stops the run with an error that names the agent, the node and the tick.
func (c *Context) Failf(format string, args ...any) {
	panic(&RunError{Cause: fmt.Sprintf(format, args...)})
}

// RunError is a fault in a running brain, such as a NaN or a panic in a task.
type RunError struct {
	Pos        source.Pos
	Pawn, Node string
	Tick       Tick
	Cause      string
	Stack      string // empty unless Go code panicked
}

func (e *RunError) Error() string {
	who := ""
	if e.Pawn != "" {
		who = fmt.Sprintf("pawn %s, ", e.Pawn)
	}
	if e.Node != "" {
		who += fmt.Sprintf("node %s, ", e.Node)
	}
	return source.Problem{Pos: e.Pos, Message: fmt.Sprintf("%stick %d: %s", who, e.Tick, e.Cause)}.Error()
}

// Catch, when deferred, turns a fault under this context into a [RunError].
func (c *Context) Catch(err *error) {
	failure := recover()
	if failure == nil {
		return
	}
	e, ours := failure.(*RunError)
	if !ours {
		e = &RunError{Cause: fmt.Sprint("panic: ", failure), Stack: string(debug.Stack())}
	}
	e.Tick = c.now
	if c.self != None {
		e.Pawn = c.crowd.Name(c.self)
	}
	if part := c.group.program.parts[c.part]; part.Kind != BrainPart {
		e.Node = part.Title()
		if e.Pos.File == "" {
			e.Pos = part.Pos
		}
	}
	*err = e
}
