package agent

import (
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// Phase is whether a node is running or a state is active. The numbers are in hashes and files.
type Phase uint8

// The phases.
const (
	Inactive Phase = iota
	Active
	// Restarting is what a changed brain leaves: a node that is to start when it is next updated, or a
	// state that is to select a child.
	Restarting
)

// Probe is how the state of one part is read and mended from outside. Its engine fills in what applies.
type Probe struct {
	Phase Slot[Phase]
	When  *Condition
	// Due is when a cooldown is over, or a transition's after or a service's turn comes.
	// Until is when a sleeping task wakes.
	Due, Until *Timer
	// Score is set on the children of a utility.
	Score func(*Context) float64
	// Obstacles lists what holds the part back. It must not roll, fault or change anything.
	Obstacles func(*Context) []outline.Obstacle
	// TaskState returns a pointer to the state of a latent task.
	TaskState func(*Context) any

	// Wrapping names all beside its type that the part's start sets going, such as its decorators.
	// While it runs, it cannot take on another.
	Wrapping string
	// Enders call the End of whatever in the part has been started, from the inside out, and nothing under it.
	Enders []func(*Context)
	// Mend makes the engine's bookkeeping agree with which of the children are active.
	Mend func(*Context)
}

// Active reports whether one of an agent's nodes is running, or a state is active.
func (cr *Crowd) Active(a value.Actor, p *outline.Part) bool {
	switch p.Kind {
	case outline.NodePart, outline.StatePart, outline.MachinePart:
		return cr.Has(a) && *cr.Program(a).Probe(p).Phase.in(cr.rows[a].memory) != Inactive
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
