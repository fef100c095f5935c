package statetree

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// transition is a compiled transition.
type transition struct {
	from, to *state       // to is nil if it ends its brain
	result   value.Status // with which it ends its brain
	downward bool         // its target is below its own state

	// Where it leads and how many states stay, if that is the same every time.
	leaf *state
	keep int

	event     value.Event
	done      value.Outcomes // the completions that taking it uses up
	needs     value.Outcomes // those that it waits for, which are the same unless it is delayed
	timer     *timer
	when      agent.Test
	delay     *delay
	part      *outline.Part
	condition *agent.Condition
}

type timer struct {
	after agent.Expr[value.Duration]
	due   agent.Timer
}

// holds tests all but the event. The when comes last, as it may roll.
func (t *transition) holds(c *agent.Context, leaf *state) bool {
	if t.needs != 0 && !t.completions(c, leaf, false) {
		return false
	}
	if t.timer != nil && t.timer.due.Waits(c) {
		return false
	}
	return !t.when.IsSet() || t.when.Holds(c)
}

// completions reports whether there are any that the transition waits for, and
// can use them up.
func (t *transition) completions(c *agent.Context, leaf *state, useUp bool) (found bool) {
	for _, s := range leaf.path[len(t.from.path)-1:] {
		if s.brain != t.from.brain {
			break
		}
		if !s.completes {
			continue
		}
		p := s.progress.Of(c)
		found = found || p.completed&t.done != 0
		if useUp {
			p.completed &^= t.done
		}
	}
	return found
}

// stays reports whether the transition, if it holds, has nothing to do.
func (t *transition) stays(c *agent.Context) bool {
	return t.downward && t.done == 0 && t.to.isActive(c)
}

// selectTarget returns the leaf that the transition would lead to, or nil, and how
// many of the active states would stay.
func (t *transition) selectTarget(c *agent.Context) (leaf *state, keep int) {
	above := t.to.path[:len(t.to.path)-1]
	for keep < len(above) && above[keep].isActive(c) {
		keep++
	}
	if !allHold(c, above[keep:]) {
		return nil, 0
	}
	return t.to.leaf(c), keep
}
