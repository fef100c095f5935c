package bt

import (
	"slices"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

func init() {
	addForm(&form{
		Form: outline.Form{Name: "sequence", Doc: "Runs its children in order. Fails at the first failure, else succeeds."},
		rank: 1,
		compile: func(n *node, s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
			return n.compileSeries(s, def, value.Success)
		},
	})
	addForm(&form{
		Form: outline.Form{Name: "selector", Doc: "Runs its children in order. Succeeds at the first success, else fails.", Picks: outline.PicksFirst},
		rank: 2,
		compile: func(n *node, s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
			return n.compileSeries(s, def, value.Failure)
		},
	})
}

// series is a sequence or a selector.
type series struct {
	steps   []step
	goesOn  value.Status // the result after which the next child is tried
	current agent.Slot[int32]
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

func (s *series) Start(c *agent.Context) value.Status { return s.from(c, 0) }

func (s *series) from(c *agent.Context, i int) value.Status {
	for ; i < len(s.steps); i++ {
		step := &s.steps[i]
		watches := s.watches[step.firstWatch:step.endWatch]
		for w := range watches {
			watches[w].forget(c)
		}
		result := step.Start(c)
		if result == value.Running {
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

func (s *series) Update(c *agent.Context) value.Status {
	i := int(*s.current.Of(c))
	step := &s.steps[i]
	for w := range step.firstWatch {
		if watch := &s.watches[w]; watch.look(c) {
			c.TraceCause(agent.ByPriority, watch.node.part)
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
func (s *series) checkChanged(c *agent.Context, running int) bool {
	for _, n := range s.checks {
		if n.index >= running {
			break
		}
		if value.SuccessIf(n.check.Holds(c)) != s.goesOn {
			c.TraceCause(agent.ByCheck, n.part)
			return true
		}
	}
	return false
}

func (s *series) Abort(c *agent.Context) { s.steps[*s.current.Of(c)].Abort(c) }

// mend also lets a branch that is new interrupt, as if it had been tried.
func (s *series) mend(c *agent.Context) {
	i := slices.IndexFunc(s.steps, func(st step) bool { return st.running(c) })
	*s.current.Of(c) = int32(i)
	for _, w := range s.watches[:s.steps[i].firstWatch] {
		state := w.state.Of(c)
		state.reached = state.reached || w.node == w.holder
	}
}

func (n *node) compileSeries(s *compile.Scope, def *Node, goesOn value.Status) (agent.Behavior, value.Outcomes) {
	ser := &series{
		steps: make([]step, 0, len(def.Children)), goesOn: goesOn,
		current: compile.Scratch[int32](s, "current"), dynamic: def.Head.Abort&Self != 0,
	}
	n.series = ser
	s.Probe().Mend = ser.mend
	outcomes := value.Outcomes(0)
	reached := true
	for i, childDef := range def.Children {
		firstWatch := len(ser.watches)
		child, can := compileNode(s, childDef, n, i)
		ser.steps = append(ser.steps, step{child, firstWatch, len(ser.watches)})
		for i := range ser.watches[firstWatch:] {
			w := &ser.watches[firstWatch+i]
			w.plain = w.node == child && child.when.IsSet() && child.cooldown == nil && (child.series == nil || child.series.leading == nil)
		}
		if can&value.CanRun != 0 {
			s.Forget()
		}
		if child.check.IsSet() && goesOn == value.Success {
			s.Assume(child.condition)
		}
		if child.check.IsSet() {
			ser.checks = append(ser.checks, child)
			if goesOn == value.Success && len(ser.checks) == i+1 {
				ser.leading = ser.checks
			}
		}
		if !reached {
			continue
		}
		outcomes |= can &^ value.Can(goesOn)
		reached = can&value.Can(goesOn) != 0
		if !reached {
			because := "never succeeds"
			if goesOn == value.Failure {
				because = "never fails"
			}
			warnOfNext(s, def.Children, i, because)
		}
	}
	if goesOn == value.Failure {
		ser.warnOfUnwatchedGates(s)
	}
	if reached {
		outcomes |= value.Can(goesOn)
	}
	ser.dynamic = ser.dynamic && ser.checks != nil
	if ser.dynamic {
		outcomes |= value.CanEnd
	}
	if def.Head.Resume {
		return newResuming(s, ser), outcomes
	}
	return ser, outcomes
}
