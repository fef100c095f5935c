package statetree

import "github.com/btarena/arena/ai"

// machine is a compiled state brain, with all that it links.
type machine struct {
	states     []*state // the root first
	evaluators ai.Services
	current    ai.Slot[int32] // the active leaf

	hasHigh, hasEvents, hasTasks bool
}

// turn is one tick of one agent's machine.
type turn struct {
	*machine
	c      *ai.Context
	leaf   *state // nil once the machine has ended
	moved  bool
	result ai.Status
}

func (m *machine) Start(c *ai.Context) ai.Status {
	if !m.evaluators.Empty() {
		m.evaluators.Run(c, true)
	}
	leaf := m.states[0].leaf(c)
	if leaf == nil {
		return ai.Failure
	}
	t := turn{machine: m, c: c}
	t.enterFrom(0, leaf)
	return t.finish()
}

func (m *machine) Update(c *ai.Context) ai.Status {
	if !m.evaluators.Empty() {
		m.evaluators.Run(c, false)
	}
	t := turn{machine: m, c: c, leaf: m.states[*m.current.Of(c)]}
	if m.hasHigh {
		t.takeHigh()
	}
	return t.finish()
}

func (m *machine) Abort(c *ai.Context) {
	t := turn{machine: m, c: c, leaf: m.states[*m.current.Of(c)]}
	t.exitTo(0)
}

// finish is the part of a tick that the first has too.
func (t *turn) finish() ai.Status {
	if t.hasEvents {
		for _, delivery := range t.c.Events() {
			t.takeEvent(delivery.Event)
		}
	}
	if !t.moved {
		t.takePlain()
	}
	if t.leaf == nil {
		return t.result
	}
	if t.hasTasks {
		for _, s := range t.leaf.path {
			if s.tasks != nil {
				s.runTasks(t.c)
			}
		}
	}
	return ai.Running
}

func (t *turn) takeHigh() {
	for _, s := range t.leaf.path {
		if t.tryList(s.high) {
			if *s.skipped.Of(t.c) = t.c.Now() + 1; t.moved {
				return
			}
		}
	}
}

func (t *turn) takeEvent(event ai.Event) {
	for s := t.leaf; s != nil; s = s.parent {
		for _, tr := range s.onEvent {
			if tr.event == event && !s.isSkipped(t.c) && tr.holds(t.c, t.leaf) && t.take(tr) {
				return
			}
		}
	}
}

func (t *turn) takePlain() {
	for s := t.leaf; s != nil && !t.moved; s = s.parent {
		if s.plain != nil && !s.isSkipped(t.c) {
			t.tryList(s.plain)
		}
	}
}

// tryList reports whether one of the transitions was taken or stayed.
func (t *turn) tryList(list []*transition) bool {
	for _, tr := range list {
		if tr.holds(t.c, t.leaf) && (tr.stays(t.c) || t.take(tr)) {
			return true
		}
	}
	return false
}

// take takes a transition that holds, unless its target cannot be selected.
func (t *turn) take(tr *transition) bool {
	var leaf *state
	keep := len(tr.from.brain.path) - 1
	if tr.to != nil {
		if leaf, keep = tr.selectTarget(t.c); leaf == nil {
			return false
		}
	}
	t.c.TracePart(ai.TransitionRecord, tr.part, ai.Running)
	if tr.done != 0 {
		tr.completions(t.c, t.leaf, true)
	}
	t.exitTo(keep)
	switch {
	case leaf != nil:
		t.enterFrom(keep, leaf)
	case t.leaf != nil: // a link has ended
		*t.current.Of(t.c) = t.leaf.index
		t.leaf.complete(t.c, tr.result)
	default:
		t.result = tr.result
	}
	return true
}

// exitTo leaves states from the leaf up, until only so many are active.
func (t *turn) exitTo(keep int) {
	for ; t.leaf != nil && len(t.leaf.path) > keep; t.leaf = t.leaf.parent {
		t.leaf.end(t.c)
	}
	t.moved = true
}

func (t *turn) enterFrom(depth int, leaf *state) {
	for _, s := range leaf.path[depth:] {
		s.begin(t.c)
	}
	t.leaf, t.moved, *t.current.Of(t.c) = leaf, true, leaf.index
	t.c.Poll() // the new states' transitions have not been looked at
}
