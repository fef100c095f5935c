package statetree

import (
	"cmp"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
)

// machine is a compiled state brain, with all that it links.
type machine struct {
	states     []*state // the root first
	evaluators agent.Services
	current    agent.Slot[int32] // the active leaf

	skips []agent.Timer // of the states that have high transitions

	hasEvents, hasTasks bool
}

func (m *machine) leaf(c *agent.Context) *state { return m.states[*m.current.Of(c)] }

func (m *machine) Start(c *agent.Context) value.Status {
	if !m.evaluators.Empty() {
		m.evaluators.Run(c, true)
	}
	for _, skipped := range m.skips {
		skipped.Clear(c) // it may have ended earlier on this tick
	}
	leaf := m.states[0].leaf(c)
	if leaf == nil {
		return value.Failure
	}
	m.enter(c, leaf, 0)
	return m.finish(c, leaf, true)
}

func (m *machine) Update(c *agent.Context) value.Status {
	if !m.evaluators.Idle(c) {
		m.evaluators.Run(c, false)
	}
	leaf := m.leaf(c)
	if *leaf.phase.Of(c) == agent.Restarting {
		return m.selectBelow(c, leaf)
	}
	if m.skips != nil {
		if next := m.takeHigh(c, leaf); next != nil {
			return m.finish(c, next, true)
		}
	}
	return m.finish(c, leaf, false)
}

// selectBelow goes on from a state that a changed brain has left with no active child. If none can
// be selected, the machine starts afresh.
func (m *machine) selectBelow(c *agent.Context, s *state) value.Status {
	leaf := s.childLeaf(c)
	if leaf == nil {
		m.Abort(c)
		return m.Start(c)
	}
	*s.phase.Of(c) = agent.Active
	m.enter(c, leaf, len(s.path))
	return m.finish(c, leaf, true)
}

func (m *machine) mend(c *agent.Context) {
	for _, s := range m.states { // parents come first
		if s.isActive(c) {
			*m.current.Of(c) = s.index
		}
	}
	m.states[0].mend(c)
}

func (m *machine) Abort(c *agent.Context) { exit(c, m.leaf(c), 0) }

// Each function that may take a transition returns the new leaf, or nil if it took
// none. A machine that has ended has one of these for its leaf.
var endings = [...]*state{value.Success: {ending: value.Success}, value.Failure: {ending: value.Failure}}

// finish is the part of a tick that the first has too.
func (m *machine) finish(c *agent.Context, leaf *state, moved bool) value.Status {
	if m.hasEvents {
		events := c.Events()
		for i := range events {
			if len(events) > 1 {
				c.Open(events[i])
			}
			if next := m.takeEvent(c, leaf, events[i].Event); next != nil {
				leaf = next
				moved = true
			}
		}
	}
	if !moved {
		leaf = cmp.Or(m.takePlain(c, leaf), leaf)
	}
	if m.hasTasks {
		for _, s := range leaf.path {
			if s.tasks != nil {
				s.runTasks(c)
			}
		}
	}
	return leaf.ending
}

func (m *machine) takeHigh(c *agent.Context, leaf *state) *state {
	for _, s := range leaf.path {
		if next, held := m.tryList(c, leaf, s.high); held {
			s.skipped.SetToNext(c)
			if next != nil {
				return next
			}
		}
	}
	return nil
}

func (m *machine) takeEvent(c *agent.Context, leaf *state, event value.Event) *state {
	for s := leaf; s != nil; s = s.parent {
		for i := range s.onEvent {
			if t := &s.onEvent[i]; t.event == event && !s.isSkipped(c) && t.holds(c, leaf) {
				if next := m.take(c, leaf, t); next != nil {
					return next
				}
			}
		}
	}
	return nil
}

func (m *machine) takePlain(c *agent.Context, leaf *state) *state {
	for s := leaf; s != nil; s = s.parent {
		if s.plain == nil || s.isSkipped(c) {
			continue
		}
		if next, _ := m.tryList(c, leaf, s.plain); next != nil {
			return next
		}
	}
	return nil
}

// tryList also reports whether one of the transitions was taken or stayed.
func (m *machine) tryList(c *agent.Context, leaf *state, list []transition) (next *state, held bool) {
	for i := range list {
		switch t := &list[i]; {
		case !t.holds(c, leaf):
		case t.stays(c):
			return nil, true
		default:
			if next := m.take(c, leaf, t); next != nil {
				return next, true
			}
		}
	}
	return nil, false
}

// take takes a transition that holds, unless its target cannot be selected.
func (m *machine) take(c *agent.Context, leaf *state, t *transition) *state {
	next, keep := t.leaf, t.keep
	if next == nil && t.to != nil {
		next, keep = t.selectTarget(c)
		if next == nil {
			return nil
		}
	}
	c.TracePart(agent.TransitionRecord, t.part, value.Running)
	if t.done != 0 {
		t.completions(c, leaf, true)
	}
	switch kept := exit(c, leaf, keep); {
	case next != nil:
		m.enter(c, next, keep)
		return next
	case kept != nil: // a link has ended
		*m.current.Of(c) = kept.index
		kept.complete(c, t.result)
		return kept
	}
	return endings[t.result]
}

// exit leaves states from the leaf up until only so many are active, and returns
// the lowest of those.
func exit(c *agent.Context, s *state, keep int) *state {
	for depth := len(s.path); depth > keep; depth-- {
		if s.hasEnd || c.Tracing() {
			s.end(c)
		}
		*s.phase.Of(c) = agent.Inactive
		s = s.parent
	}
	return s
}

func (m *machine) enter(c *agent.Context, leaf *state, depth int) {
	*m.current.Of(c) = leaf.index
	c.Poll() // the new states' transitions have not been looked at
	for _, h := range leaf.marks {
		*h.slot.Of(c) = h.mark
	}
	for _, s := range leaf.path[depth:] {
		*s.phase.Of(c) = agent.Active
		if c.Tracing() && s.brain != s {
			c.TracePart(agent.EnterRecord, s.part, value.Running)
		}
		for i := range s.enter {
			s.enter[i](c)
		}
		for _, t := range s.timers {
			t.due.Set(c, t.after.Get(c))
		}
	}
}
