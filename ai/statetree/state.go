package statetree

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// state is a compiled state. Each link has its own copy of the linked states.
type state struct {
	parent   *state
	children []*state
	path     []*state // from the machine's root down to this state
	brain    *state   // the root of the brain that declares it
	index    int32    // in the machine's list
	sibling  int      // its place among its parent's children

	when   agent.Test
	random bool
	weight agent.Expr[float64]
	tried  agent.Slot[bool] // while its parent selects at random

	enter, exit []agent.Action
	tasks       agent.Behavior
	progress    agent.Slot[progress] // if it has tasks or a link
	completes   bool
	hasEnd      bool         // leaving it has something to do
	ending      value.Status // Running, but for the endings

	high, onEvent, plain []transition
	timers               []*timer
	skipped              agent.Slot[value.Tick] // one past the tick on which a high transition held

	active    agent.Slot[bool]
	part      *outline.Part
	condition *agent.Condition
}

type progress struct {
	tasks     phase
	completed value.Outcomes
}

type phase uint8

const (
	waiting phase = iota
	running
	finished
)

func (s *state) isActive(c *agent.Context) bool { return *s.active.Of(c) }

// leaf selects the state, and returns the leaf that it leads to or nil.
func (s *state) leaf(c *agent.Context) *state {
	switch {
	case s.when.IsSet() && !s.when.Holds(c):
		return nil
	case s.children == nil:
		return s
	case s.random:
		return s.randomLeaf(c)
	}
	for _, child := range s.children {
		if leaf := child.leaf(c); leaf != nil {
			return leaf
		}
	}
	return nil
}

func (s *state) randomLeaf(c *agent.Context) *state {
	c.Poll() // even a selection that fails has rolled, and will again
	for _, child := range s.children {
		*child.tried.Of(c) = false
	}
	for {
		i := c.Pick(len(s.children), func(i int) float64 {
			if *s.children[i].tried.Of(c) {
				return 0
			}
			return s.children[i].weight.Get(c)
		})
		if i < 0 {
			return nil
		}
		if leaf := s.children[i].leaf(c); leaf != nil {
			return leaf
		}
		*s.children[i].tried.Of(c) = true
	}
}

func (s *state) end(c *agent.Context) {
	if s.completes {
		p := s.progress.Of(c)
		if p.tasks == running {
			s.tasks.Abort(c)
		}
		*p = progress{}
	}
	for i := range s.exit {
		s.exit[i].Run(c)
	}
	for _, t := range s.timers {
		*t.due.Of(c) = 0
	}
	if s.brain != s {
		c.TracePart(agent.ExitRecord, s.part, value.Running)
	}
}

func (s *state) runTasks(c *agent.Context) {
	p := s.progress.Of(c)
	var result value.Status
	switch p.tasks {
	case waiting:
		result = s.tasks.Start(c)
	case running:
		result = s.tasks.Update(c)
	default:
		return
	}
	p.tasks = running
	if result != value.Running {
		p.tasks = finished
		s.complete(c, result)
	}
}

func (s *state) complete(c *agent.Context, result value.Status) {
	s.progress.Of(c).completed |= value.Can(result)
	c.Poll()
}

func (s *state) isSkipped(c *agent.Context) bool {
	return s.high != nil && *s.skipped.Of(c) == c.Now()+1
}
