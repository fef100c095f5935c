package ai

import "math"

// These methods look at one agent as the latest tick has left it.

// Active reports whether one of an agent's nodes is running, or a state is active.
func (cr *Crowd) Active(a Actor, p *Part) bool {
	return (p.Kind == NodePart || p.Kind == StatePart || p.Kind == MachinePart) && *p.Active.Of(cr.peek(a))
}

// State returns the path of an agent's active leaf, if its brain is a state brain.
func (cr *Crowd) State(a Actor) string {
	if leaf := cr.Leaf(a); leaf != nil {
		return leaf.Title()
	}
	return ""
}

// Leaf returns an agent's innermost active state, or nil.
func (cr *Crowd) Leaf(a Actor) (leaf *Part) {
	for children := cr.Program(a).Root().Children; len(children) > 0; {
		part := children[0]
		children = children[1:]
		if part.Kind != NodePart && cr.Active(a, part) {
			children = part.Children
			if part.Kind == StatePart {
				leaf = part
			}
		}
	}
	return leaf
}

// Due returns when one of an agent's timers runs out. A nil one has run out.
func (cr *Crowd) Due(a Actor, timer *Slot[Tick]) Tick {
	if timer == nil {
		return 0
	}
	return *timer.Of(cr.peek(a))
}

// Left returns how long after the latest tick one of an agent's timers runs out.
func (cr *Crowd) Left(a Actor, timer *Slot[Tick]) Duration {
	due := cr.Due(a, timer)
	if due == Never {
		return Forever
	}
	return Duration(max(0, due-cr.latest(a).now))
}

// TaskState returns the state of an agent's running [Task], if that is a T or a pointer
// to it is. It is for drawing what the task is about, and must not be changed.
func TaskState[T any](cr *Crowd, a Actor, p *Part) (state T, ok bool) {
	if p.taskState != nil && cr.Active(a, p) {
		state, ok = p.taskState(cr.peek(a)).(T)
	}
	return state, ok
}

// Done reports whether the completion that a transition waits for is there.
func (cr *Crowd) Done(a Actor, transition *Part) bool { return transition.Done(cr.peek(a)) }

// Score returns the score that a utility's child has for an agent, or NaN if it faults.
func (cr *Crowd) Score(a Actor, p *Part) (score float64) {
	var fault error
	c := cr.latest(a)
	score = math.NaN() //nolint:wastedassign // it is the result after a fault
	defer c.Catch(&fault)
	return p.Score(c)
}

// Readings returns the value of each part of one of an agent's conditions.
func (cr *Crowd) Readings(a Actor, k *Condition) []Reading { return k.Readings(cr.latest(a)) }

func (cr *Crowd) latest(a Actor) *Context {
	c := cr.peek(a)
	c.now = max(cr.now-1, 0)
	return c
}
