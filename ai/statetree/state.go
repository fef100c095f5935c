package statetree

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// state is a compiled state. Each link has its own copy of the linked states.
type state struct {
	machine  *machine
	parent   *state
	children []*state
	path     []*state // from the machine's root down to this state
	brain    *state   // the root of the brain that declares it
	index    int32    // in the machine's list
	sibling  int      // its place among its parent's children

	when    agent.Test
	random  bool
	weight  agent.Expr[float64]
	tried   agent.Slot[bool] // while its parent selects at random
	history *history
	marks   []historyMark // of a leaf

	enter, exit []func(*agent.Context)
	tasks       agent.Behavior
	progress    agent.Slot[progress] // if it has tasks or a link
	completes   bool
	hasEnd      bool         // leaving it has something to do
	ending      value.Status // Running, but for the endings

	high, onEvent, plain []transition
	timers, delays       []*timer
	skipped              agent.Timer // runs for the rest of a tick on which a high transition has held

	phase     agent.Slot[agent.Phase]
	part      *outline.Part
	condition *agent.Condition
}

type progress struct {
	tasks     taskPhase
	completed value.Outcomes
}

type taskPhase uint8

const (
	waiting taskPhase = iota
	running
	finished
)

func (s *state) isActive(c *agent.Context) bool { return *s.phase.Of(c) != agent.Inactive }

// leaf selects the state, and returns the leaf that it leads to or nil.
func (s *state) leaf(c *agent.Context) *state {
	switch {
	case s.when.IsSet() && !s.when.Holds(c):
		return nil
	case s.children == nil:
		return s
	}
	return s.childLeaf(c)
}

// allHold tests the enter conditions of states, in order.
func allHold(c *agent.Context, states []*state) bool {
	for _, s := range states {
		if s.when.IsSet() && !s.when.Holds(c) {
			return false
		}
	}
	return true
}

func (s *state) childLeaf(c *agent.Context) *state {
	if s.history != nil {
		if leaf := s.lastLeaf(c); leaf != nil {
			return leaf
		}
	}
	if s.random {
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
	s.runExit(c)
	for _, t := range s.timers {
		t.due.Clear(c)
	}
	for _, t := range s.delays {
		t.due.Clear(c)
	}
	if s.brain != s {
		c.TracePart(agent.ExitRecord, s.part, value.Running)
	}
}

func (s *state) runExit(c *agent.Context) {
	for i := 0; i < len(s.exit) && s.isActive(c); i++ {
		s.exit[i](c)
	}
}

// mend starts the timers that a changed brain has added.
func (s *state) mend(c *agent.Context) {
	for _, t := range s.timers {
		if *t.due.Tick.Of(c) == 0 {
			t.due.Set(c, t.after.Get(c))
		}
	}
	if s.completes && s.tasks == nil {
		s.progress.Of(c).tasks = waiting
	}
}

func (s *state) runTasks(c *agent.Context) {
	p := s.progress.Of(c)
	var result value.Status
	switch p.tasks {
	case waiting:
		c.Note(agent.Moved)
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
	return s.high != nil && s.skipped.Runs(c)
}
