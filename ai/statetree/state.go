package statetree

import "github.com/btarena/arena/ai"

// state is a compiled state. Each link has its own copy of the linked states.
type state struct {
	parent   *state
	children []*state
	path     []*state // from the machine's root down to this state
	brain    *state   // the root of the brain that declares it
	index    int32    // in the machine's list
	sibling  int      // its place among its parent's children

	when   func(*ai.Context) bool
	random bool
	weight ai.Expr[float64]
	tried  ai.Slot[bool] // while its parent selects at random

	enter, exit []ai.Action
	tasks       ai.Behavior
	progress    ai.Slot[progress] // if it has tasks or a link
	completes   bool
	hasEnd      bool      // leaving it has something to do
	ending      ai.Status // Running, but for the endings

	high, onEvent, plain []transition
	timers               []*timer
	skipped              ai.Slot[ai.Tick] // one past the tick on which a high transition held

	active ai.Slot[bool]
	part   *ai.Part
}

type progress struct {
	tasks     phase
	completed ai.Outcomes
}

type phase uint8

const (
	waiting phase = iota
	running
	finished
)

func (s *state) isActive(c *ai.Context) bool { return *s.active.Of(c) }

// leaf selects the state, and returns the leaf that it leads to or nil.
func (s *state) leaf(c *ai.Context) *state {
	switch {
	case s.when != nil && !s.when(c):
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

func (s *state) randomLeaf(c *ai.Context) *state {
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

func (s *state) end(c *ai.Context) {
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
		c.TracePart(ai.ExitRecord, s.part, ai.Running)
	}
}

func (s *state) runTasks(c *ai.Context) {
	p := s.progress.Of(c)
	var result ai.Status
	switch p.tasks {
	case waiting:
		result = s.tasks.Start(c)
	case running:
		result = s.tasks.Update(c)
	default:
		return
	}
	p.tasks = running
	if result != ai.Running {
		p.tasks = finished
		s.complete(c, result)
	}
}

func (s *state) complete(c *ai.Context, result ai.Status) {
	s.progress.Of(c).completed |= ai.Can(result)
	c.Poll()
}

func (s *state) isSkipped(c *ai.Context) bool {
	return s.high != nil && *s.skipped.Of(c) == c.Now()+1
}
