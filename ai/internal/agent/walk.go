package agent

import "github.com/btarena/arena/ai/internal/value"

// think lets an agent think once, and returns the next tick on which that could have any effect, short
// of an event or a write from outside. If it was called from outside, its plan no longer holds.
func (cr *Crowd) think(c *Context, r *row, called bool) value.Tick {
	if r.plan != nil && !called && c.now.tick < r.calmUntil {
		return c.follow(r, c.self+1)
	}
	return cr.walk(c, r, called)
}

// follow lets the agent think by its plan, and then each after it, up to an end, that is due and has one. It
// stops at the last of those, and returns when the first of them next wakes. Its locals are few, to be
// spilled at no call.
func (c *Context) follow(r *row, end value.Actor) value.Tick {
	c.soonest = value.Never
	for {
		c.wake = r.calmUntil
		c.activity = r.plan.activity
		k := r.plan.first
		for ; k != nil; k = k.next {
			if k.float == nil {
				if k.run(c) != k.answer {
					break
				}
				continue
			}
			c.part = k.part
			if x := k.float(c); !(x >= k.low && x <= k.high) {
				break
			}
		}
		if k == nil && c.activity&Unsettled != 0 { // it is left due
			c.soonest = c.next.tick
		} else {
			c.settleAfter(k)
		}
		next := c.self + 1
		if next == end || uint32(c.crowd.table.Wakes[next]-1) >= uint32(c.now.tick) { // zero is a call from outside
			return c.soonest
		}
		r = &c.crowd.rows[next]
		if r.plan == nil || c.now.tick >= r.calmUntil || r.paced {
			return c.soonest
		}
		c.become(next, r)
	}
}

// settleAfter puts the agent to sleep after its plan, or after a walk if it has left the plan at a call.
func (c *Context) settleAfter(left *call) {
	wake := c.nextWake()
	if left != nil {
		wake = c.depart(&c.crowd.rows[c.self], left)
	}
	c.crowd.table.Wakes[c.self] = wake
	c.soonest = min(c.soonest, wake)
}

// walk is think by a walk of the whole brain, which it may record.
func (cr *Crowd) walk(c *Context, r *row, called bool) value.Tick {
	c.wake = value.Never
	c.activity = 0
	if cr.tracer.sink != nil && cr.tracer.follows(c.self) {
		return c.walkTraced(r)
	}
	const firstTries, thenEvery = 3, 8
	if !called && c.now.tick < r.calmUntil && (r.planless < firstTries || r.planless%thenEvery == 0) {
		c.record()
	}
	return c.walk(r)
}

func (c *Context) walkTraced(r *row) value.Tick {
	c.tracing = true
	if c.crowd.tracesTests {
		c.mode = tracingTests
	}
	wake := c.walk(r)
	c.tracing = false
	return wake
}

func (c *Context) walk(r *row) value.Tick {
	p := c.cohort.program
	switch state := p.State.Of(c); {
	case *state == running:
		if p.Behavior.Update(c) != value.Running {
			*state = idle
			c.activity |= Unsettled
		}
	case *state == stopped || p.Behavior == nil:
		c.mode = direct
		r.forgetPlan()
		return value.Never
	case p.Behavior.Start(c) == value.Running:
		*state = running
	default:
		c.activity |= repeats
	}
	c.endWalk(r)
	if p.Leading != nil {
		c.WakeAt(*p.Leading.Next.Of(c))
	}
	return c.nextWake()
}
