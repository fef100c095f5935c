package bt

import "github.com/btarena/arena/ai"

// node is a compiled node: the gate, services and self watch round a body, which
// is its decorators and its type.
type node struct {
	when     func(*ai.Context) bool
	body     ai.Behavior
	active   ai.Slot[bool]
	part     *ai.Part
	services ai.Services
	cooldown *cooldown
	reaches  []ai.Slot[watchState] // the watches of selectors above its parent

	abortsSelf bool
	changes    ai.Changes // with notify: value
	seen       ai.Slot[uint32]

	parent  *node
	watched bool
	givesUp bool                   // it, or one under it, is written to fail in some case
	endless bool                   // once it is running, only a mishap ends it
	listens bool                   // while it runs, a key or an event could change what it or one under it does
	index   int                    // among its parent's children
	series  *series                // if that is its type
	check   func(*ai.Context) bool // if that is its type
}

type cooldown struct {
	time   ai.Expr[ai.Duration]
	length ai.Slot[ai.Duration] // as read when the node started
	over   ai.Slot[ai.Tick]
}

func (n *node) open(c *ai.Context) bool {
	if n.cooldown != nil {
		if over := *n.cooldown.over.Of(c); c.Now() < over {
			c.WakeAt(over)
			return false
		}
	}
	return n.when == nil || n.when(c)
}

func (n *node) running(c *ai.Context) bool { return *n.active.Of(c) }

func (n *node) Start(c *ai.Context) ai.Status {
	for _, watch := range n.reaches {
		watch.Of(c).reached = true
	}
	if !n.open(c) {
		c.TracePart(ai.BlockedRecord, n.part, ai.Failure)
		return ai.Failure
	}
	return n.begin(c)
}

func (n *node) begin(c *ai.Context) ai.Status {
	c.TracePart(ai.StartRecord, n.part, ai.Running)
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
	if result == ai.Running {
		*n.active.Of(c) = true
	} else {
		n.end(c, result)
	}
	return result
}

func (n *node) Update(c *ai.Context) ai.Status {
	if !n.services.Idle(c) {
		n.services.Run(c, false)
	}
	if n.abortsSelf {
		if !n.when(c) {
			c.TraceCause(ai.BySelf, n.part)
			n.Abort(c)
			return ai.Failure
		}
		if n.changes != nil && *n.seen.Of(c) != n.changes.Count(c) {
			c.TraceCause(ai.ByNotify, n.part)
			n.Abort(c)
			return n.begin(c)
		}
	}
	result := n.body.Update(c)
	if result != ai.Running {
		*n.active.Of(c) = false
		n.end(c, result)
	}
	return result
}

func (n *node) Abort(c *ai.Context) {
	n.body.Abort(c)
	*n.active.Of(c) = false
	n.end(c, ai.Aborted)
	c.Poll() // an abort cuts the walk short, so not every watch has been looked at
}

func (n *node) end(c *ai.Context, result ai.Status) {
	if n.cooldown != nil {
		n.cooldown.begin(c)
	}
	c.TracePart(ai.EndRecord, n.part, result)
}

func (cd *cooldown) begin(c *ai.Context) {
	length := cd.length.Of(c)
	*cd.over.Of(c) = c.Now().Add(*length)
	*length = 0
	c.Changed()
}

// check is the body of a check node.
type check func(*ai.Context) bool

func (holds check) Start(c *ai.Context) ai.Status { return ai.SuccessIf(holds(c)) }
func (check) Update(*ai.Context) ai.Status        { return ai.Failure }
func (check) Abort(*ai.Context)                   {}

// subBrain is the body of a run whose parameters are read as it begins.
type subBrain struct {
	ai.Behavior
	params []ai.Assignment
}

func (b *subBrain) Start(c *ai.Context) ai.Status {
	for i := range b.params {
		b.params[i].Apply(c)
	}
	return b.Behavior.Start(c)
}
