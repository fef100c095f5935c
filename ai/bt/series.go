package bt

import "github.com/btarena/arena/ai"

// series is a sequence or a selector.
type series struct {
	steps   []step
	goesOn  ai.Status // the result after which the next child is tried
	current ai.Slot[int32]
	dynamic bool // abort: self, which re-reads the checks
	checks  []*node
	leading []*node // the checks before any other kind of child
	watches []watch // in the order of the children that hold them
}

// step is a child, and how many of the watches are in it and to its left.
type step struct {
	*node
	firstWatch, endWatch int
}

func (s *series) Start(c *ai.Context) ai.Status { return s.from(c, 0) }

func (s *series) from(c *ai.Context, i int) ai.Status {
	for ; i < len(s.steps); i++ {
		step := &s.steps[i]
		watches := s.watches[step.firstWatch:step.endWatch]
		for w := range watches {
			watches[w].forget(c)
		}
		result := step.Start(c)
		if result == ai.Running {
			*s.current.Of(c) = int32(i)
		}
		if result != s.goesOn {
			return result
		}
		for w := range watches {
			watches[w].look(c)
		}
	}
	return s.goesOn
}

func (s *series) Update(c *ai.Context) ai.Status {
	i := int(*s.current.Of(c))
	step := &s.steps[i]
	for w := range step.firstWatch {
		if watch := &s.watches[w]; watch.look(c) {
			c.TraceCause(ai.ByPriority, watch.node.part)
			step.Abort(c)
			return s.from(c, watch.child)
		}
	}
	if s.dynamic && s.checkChanged(c, i) {
		step.Abort(c)
		return s.from(c, 0)
	}
	if result := step.Update(c); result != s.goesOn {
		return result
	}
	for w := step.firstWatch; w < step.endWatch; w++ {
		s.watches[w].look(c)
	}
	return s.from(c, i+1)
}

// checkChanged needs no memory: a check that was passed gave the result that goes on.
func (s *series) checkChanged(c *ai.Context, running int) bool {
	for _, n := range s.checks {
		if n.index >= running {
			break
		}
		if ai.SuccessIf(n.check(c)) != s.goesOn {
			c.TraceCause(ai.ByCheck, n.part)
			return true
		}
	}
	return false
}

func (s *series) Abort(c *ai.Context) { s.steps[*s.current.Of(c)].Abort(c) }
