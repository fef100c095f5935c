package statetree

import "github.com/btarena/arena/ai/internal/value"

// lint warns of states that cannot be reached and completions that come too soon
// or never, and returns how the machine can end.
func (c *compiler) lint() value.Outcomes {
	r := reach{compiler: c, active: make([]bool, len(c.states)), selected: make([]bool, len(c.states))}
	outcomes := value.CanRun
	feeds := c.feeds()
	r.selectState(c.states[0])
	if !alwaysSelectable(c.states[0]) {
		outcomes |= value.CanFail
	}
	for i := 0; i < len(r.queue); i++ {
		for _, t := range c.written[r.queue[i].index].transitions {
			switch {
			case t.condition.Never(), t.done != 0 && t.done&feeds[t.from.index] == 0:
			case t.to != nil:
				r.selectState(t.to)
			case t.from.brain.parent == nil:
				outcomes |= value.Can(t.result)
			}
		}
	}
	for _, st := range c.states {
		w := c.written[st.index]
		if !r.active[st.index] && st != st.brain && r.active[st.parent.index] {
			w.scope.Warnf(w.def.Pos, "the state %s cannot be reached", st.part.Name)
		}
		for _, t := range w.transitions {
			switch fed := feeds[st.index]; {
			case t.done == 0:
			case fed == 0:
				w.scope.Warnf(t.part.Pos, "done never holds here, because a state without tasks never completes")
			case fed&value.CanRun == 0 && t.timer == nil && t.delay == nil:
				w.scope.Warnf(t.part.Pos, "only instant tasks feed this done, so it holds on the tick after the state is entered")
			}
		}
	}
	return outcomes
}

// feeds returns, for each state, the outcomes of the tasks that its done looks at.
func (c *compiler) feeds() []value.Outcomes {
	feeds := make([]value.Outcomes, len(c.states))
	for i := len(c.states) - 1; i >= 0; i-- {
		st := c.states[i]
		feeds[i] |= c.written[i].tasks
		if c.written[i].def.Own.Link != nil {
			feeds[i] |= value.CanRun | value.CanEnd
		}
		if st != st.brain {
			feeds[st.parent.index] |= feeds[i]
		}
	}
	return feeds
}

// reach finds the states that can become active.
type reach struct {
	*compiler
	active, selected []bool
	queue            []*state
}

func (r *reach) selectState(s *state) {
	if r.selected[s.index] || s.condition.Never() {
		return
	}
	r.selected[s.index] = true
	for up := s; up != nil && !r.active[up.index]; up = up.parent {
		r.active[up.index], r.queue = true, append(r.queue, up)
	}
	for _, child := range s.children {
		r.selectState(child)
		if !s.random && alwaysSelectable(child) {
			break
		}
	}
}

func alwaysSelectable(s *state) bool {
	if !s.condition.Always() {
		return false
	}
	for _, child := range s.children {
		if alwaysSelectable(child) {
			return true
		}
	}
	return s.children == nil
}
