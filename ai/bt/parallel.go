package bt

import "github.com/btarena/arena/ai"

// parallel is parallel, parallel_any or race.
type parallel struct {
	children  []*node
	naps      []*ai.Slot[ai.Tick] // for each child that only time can stir, when it next has anything to do
	decisive  ai.Outcomes         // the results that settle it
	otherwise ai.Status
}

func (p *parallel) Start(c *ai.Context) ai.Status  { return p.walk(c, true) }
func (p *parallel) Update(c *ai.Context) ai.Status { return p.walk(c, false) }

func (p *parallel) walk(c *ai.Context, starting bool) ai.Status {
	overall := p.otherwise
	for i, child := range p.children {
		result := ai.Running
		switch nap := p.naps[i]; {
		case !starting && !child.running(c):
			continue
		case nap == nil:
			result = child.run(c, starting)
		case !starting && c.Now() < *nap.Of(c):
			c.WakeAt(*nap.Of(c))
		default:
			before := c.EnterBranch()
			result = child.run(c, starting)
			*nap.Of(c) = c.LeaveBranch(before)
		}
		if result == ai.Running {
			overall = ai.Running
		} else if p.decisive&ai.Can(result) != 0 {
			p.Abort(c)
			return result
		}
	}
	return overall
}

func (n *node) run(c *ai.Context, starting bool) ai.Status {
	if starting {
		return n.Start(c)
	}
	return n.Update(c)
}

func (p *parallel) Abort(c *ai.Context) { abortRunning(c, p.children...) }

func abortRunning(c *ai.Context, nodes ...*node) {
	for _, n := range nodes {
		if n.running(c) {
			n.Abort(c)
		}
	}
}

// simpleParallel is Unreal's: a main node, and a background that repeats meanwhile.
type simpleParallel struct {
	main, background *node
	delayed          bool
	result           ai.Slot[ai.Status] // main's
}

func (p *simpleParallel) Start(c *ai.Context) ai.Status { return p.after(c, p.main.Start(c)) }

func (p *simpleParallel) Update(c *ai.Context) ai.Status {
	if p.main.running(c) {
		return p.after(c, p.main.Update(c))
	}
	return p.after(c, *p.result.Of(c))
}

func (p *simpleParallel) after(c *ai.Context, main ai.Status) ai.Status {
	*p.result.Of(c) = main
	if main != ai.Running && !p.delayed {
		abortRunning(c, p.background)
	}
	if p.background.running(c) && p.background.Update(c) == ai.Running {
		return ai.Running
	}
	if main == ai.Running && p.background.Start(c) != ai.Running {
		c.Repeat()
	}
	return main
}

func (p *simpleParallel) Abort(c *ai.Context) { abortRunning(c, p.main, p.background) }
