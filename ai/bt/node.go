package bt

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// node is a compiled node: the gate, services and self watch round a body, which
// is its decorators and its type.
type node struct {
	when     agent.Test
	body     agent.Behavior
	phase    agent.Slot[agent.Phase]
	part     *outline.Part
	services agent.Services
	cooldown *cooldown
	reaches  []agent.Slot[watchState] // the watches of selectors above its parent

	abortsSelf bool
	changes    agent.Changes // with notify: value
	seen       agent.Slot[uint32]

	condition *agent.Condition // its gate's or its check's
	parent    *node
	watched   bool
	givesUp   bool       // it, or one under it, is written to fail in some case
	endless   bool       // once it is running, only a mishap ends it
	listens   bool       // while it runs, a key or an event could change what it or one under it does
	index     int        // among its parent's children
	series    *series    // if that is its type
	check     agent.Test // if that is its type
}

type cooldown struct {
	time   agent.Expr[value.Duration]
	length agent.Slot[value.Duration] // as read when the node started
	over   agent.Timer
}

func (n *node) open(c *agent.Context) bool {
	if n.cooldown != nil && n.cooldown.over.Waits(c) {
		return false
	}
	return !n.when.IsSet() || n.when.Holds(c)
}

// obstacles lists what keeps the node from being ready.
func (n *node) obstacles(c *agent.Context) (all []outline.Obstacle) {
	if n.when.IsSet() && n.condition.IsFalse(c) {
		all = append(all, outline.Obstacle{Kind: outline.FalseCondition, Part: n.part})
	}
	if n.cooldown != nil {
		if left := c.Left(&n.cooldown.over); left > 0 {
			all = append(all, outline.Obstacle{Kind: outline.CoolingDown, Part: n.part, Left: left})
		}
	}
	if n.series == nil {
		return all
	}
	for _, leading := range n.series.leading {
		if leading.condition.IsFalse(c) {
			all = append(all, outline.Obstacle{Kind: outline.FailedCheck, Part: leading.part})
		}
	}
	return all
}

func (n *node) running(c *agent.Context) bool { return *n.phase.Of(c) != agent.Inactive }

func (n *node) Start(c *agent.Context) value.Status {
	for _, watch := range n.reaches {
		watch.Of(c).reached = true
	}
	if !n.open(c) {
		c.TracePart(agent.BlockedRecord, n.part, value.Failure)
		return value.Failure
	}
	return n.begin(c)
}

func (n *node) begin(c *agent.Context) value.Status {
	c.TracePart(agent.StartRecord, n.part, value.Running)
	if n.cooldown != nil {
		*n.cooldown.length.Of(c) = n.cooldown.time.Get(c)
	}
	if n.abortsSelf && n.changes != nil {
		*n.seen.Of(c) = n.changes.Count(c)
	}
	if !n.services.Empty() {
		n.services.Run(c, true)
	}
	result := n.body.Start(c)
	if result == value.Running {
		*n.phase.Of(c) = agent.Active
		c.Note(agent.Moved)
	} else {
		n.end(c, result)
	}
	return result
}

func (n *node) Update(c *agent.Context) value.Status {
	if *n.phase.Of(c) == agent.Restarting {
		n.Abort(c)
		return n.Start(c)
	}
	if !n.services.Idle(c) {
		n.services.Run(c, false)
	}
	if n.abortsSelf {
		if !n.when.Holds(c) {
			c.TraceCause(agent.BySelf, n.part)
			n.Abort(c)
			return value.Failure
		}
		if n.changes != nil && *n.seen.Of(c) != n.changes.Count(c) {
			c.TraceCause(agent.ByNotify, n.part)
			n.Abort(c)
			return n.begin(c)
		}
	}
	result := n.body.Update(c)
	if result != value.Running {
		*n.phase.Of(c) = agent.Inactive
		c.Note(agent.Moved)
		n.end(c, result)
	}
	return result
}

func (n *node) Abort(c *agent.Context) {
	phase := n.phase.Of(c)
	if *phase == agent.Active {
		n.body.Abort(c)
		n.end(c, value.Aborted)
	}
	*phase = agent.Inactive
	c.Poll() // an abort cuts the walk short, so not every watch has been looked at
}

func (n *node) end(c *agent.Context, result value.Status) {
	if n.cooldown != nil {
		n.cooldown.begin(c)
	}
	c.TracePart(agent.EndRecord, n.part, result)
}

func (cd *cooldown) begin(c *agent.Context) {
	length := cd.length.Of(c)
	cd.over.Set(c, *length)
	*length = 0
	c.Changed()
}
