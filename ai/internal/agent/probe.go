package agent

import (
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// Probe is how the state of one part is read from outside. Its engine fills in what applies.
type Probe struct {
	// Active holds whether a node is running or a state is active.
	Active Slot[bool]
	When   *Condition
	// Due is when a cooldown is over, or a transition's after or a service's turn comes.
	// Until is when a sleeping task wakes.
	Due, Until *Slot[value.Tick]
	// Score is set on the children of a utility.
	Score func(*Context) float64
	// Obstacles lists what holds the part back. It must not roll, fault or change anything.
	Obstacles func(*Context) []outline.Obstacle
	// TaskState returns a pointer to the state of a latent task.
	TaskState func(*Context) any
}

// Left returns how long after the context's tick a timer runs out. A nil one has run out.
func (c *Context) Left(timer *Slot[value.Tick]) value.Duration {
	switch {
	case timer == nil:
		return 0
	case *timer.Of(c) == value.Never:
		return value.Forever
	}
	return value.Duration(max(0, *timer.Of(c)-c.now))
}

// Latest is [Crowd.Peek] as of the latest tick.
func (cr *Crowd) Latest(a value.Actor) *Context {
	c := cr.Peek(a)
	c.now = max(cr.now-1, 0)
	return c
}

// Active reports whether one of an agent's nodes is running, or a state is active.
func (cr *Crowd) Active(a value.Actor, p *outline.Part) bool {
	switch p.Kind {
	case outline.NodePart, outline.StatePart, outline.MachinePart:
		return *cr.Program(a).Probe(p).Active.Of(cr.Peek(a))
	}
	return false
}

// Probe returns that of one of the program's parts.
func (p *Program) Probe(part *outline.Part) *Probe { return p.Probes[part.ID] }

// Leaf returns an agent's innermost active state, if its brain is a state brain.
func (cr *Crowd) Leaf(a value.Actor) (leaf *outline.Part) {
	children := cr.Program(a).Root().Children
	for len(children) > 0 {
		part := children[0]
		children = children[1:]
		if part.Kind == outline.NodePart || !cr.Active(a, part) {
			continue
		}
		children = part.Children
		if part.Kind == outline.StatePart {
			leaf = part
		}
	}
	return leaf
}
