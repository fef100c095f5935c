// Package agent runs compiled brains: a [Program] is what the compiler makes, a [Crowd] holds the
// agents that run it, and a [Context] is one of them as it thinks.
//
// Package ai shows Context, Crowd and Snapshot under its own names with fewer methods, so their
// fields are not exported.
package agent

import (
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// Context is the agent that is thinking, as its tasks and expressions see it.
// It is valid only during the call that it is passed to.
type Context struct {
	memory, params memory.Block
	clock
	wake, sleepUntil value.Tick
	self             value.Actor
	part             int32 // the ID of the part that is running, for errors
	activity         Activity
	mode             mode
	tracing          bool
	rolled           bool // it has handed out a random stream
	isQuiet          bool // what it writes is not stamped

	host     any
	cohort   *cohort
	crowd    *Crowd
	out      *output
	events   []schedule.Delivery
	eventsOf value.Actor    // whose they are, or None
	boxes    []memory.Block // of an agent that is not in the crowd
	planner
	columns *columns

	items [MaxNesting]memory.Block // that each expression over a list has come to
	rooms []*Room
}

// Memory returns the agent's state.
func (c *Context) Memory() memory.Block { return c.memory }

// Params returns its parameters, each at its [ParamOffset].
func (c *Context) Params() memory.Block { return c.params }

// Enter says which part is running, for errors and traces.
func (c *Context) Enter(part int32) { c.part = part }

// Part returns the ID of the part that is running.
func (c *Context) Part() int32 { return c.part }

// Self returns the agent that is thinking.
func (c *Context) Self() value.Actor { return c.self }

// Name returns an agent's name.
func (c *Context) Name(a value.Actor) string {
	if !c.crowd.Has(a) {
		c.Failf("Name: %v", c.crowd.stray(a))
	}
	return c.crowd.Name(a)
}

// Has is [Crowd.Has].
func (c *Context) Has(a value.Actor) bool { return c.crowd.Has(a) }

func (c *Context) become(a value.Actor, r *row) {
	c.self = a
	c.memory = r.memory
	if c.cohort != r.cohort {
		c.join(r.cohort)
	}
}

func (c *Context) join(co *cohort) {
	c.cohort = co
	c.params = co.params.block
	c.part = 0
}

// inhabit makes the context that of an agent that is not in the crowd, or not yet.
func (c *Context) inhabit(co *cohort, state memory.Agent) {
	c.join(co)
	c.memory = state.Block
	c.boxes = state.Boxes
}

func (c *Context) state() memory.Agent {
	if c.boxes != nil || !c.cohort.program.Layout.HasBoxes() {
		return memory.Agent{Block: c.memory, Boxes: c.boxes}
	}
	return c.crowd.groups[c.self].state(c.self)
}

// At returns the address of one of the agent's slots.
func (c *Context) At(p memory.Place) memory.Block {
	if p.Box == 0 {
		return c.memory.Plus(p.Offset)
	}
	return c.box(p)
}

//go:noinline
func (c *Context) box(p memory.Place) memory.Block { return p.In(c.state()) }

// Host returns the value that the crowd was made with, usually the game's world.
func Host[T any](c *Context) T { return c.host.(T) }

// Random returns the agent's own stream. Rolling anywhere else loses determinism.
func (c *Context) Random() *value.Random {
	c.activity |= Acted
	c.rolled = true
	return randomSlot.Of(c)
}

// randomSlot is the first slot of every program.
var randomSlot Slot[value.Random]

// Spread returns d, give or take deviation. It rolls only if there is a choice.
func (c *Context) Spread(d, deviation value.Duration) value.Duration {
	if deviation == 0 || d == value.Forever {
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
