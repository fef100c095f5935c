package bt

import (
	"fmt"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

func init() {
	addForm(&form{
		Form: outline.Form{Name: "parallel", Doc: "Runs all its children. Fails at the first failure; succeeds when all have.", Together: true},
		rank: 3,
		compile: func(n *node, s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
			return compileParallel(s, def.Children, n, value.CanFail, value.Success)
		},
	})
	addForm(&form{
		Form: outline.Form{Name: "parallel_any", Doc: "Runs all its children. Succeeds at the first success; fails when all have.", Together: true},
		rank: 4,
		compile: func(n *node, s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
			return compileParallel(s, def.Children, n, value.CanSucceed, value.Failure)
		},
	})
	addForm(&form{
		Form: outline.Form{Name: "race", Doc: "Runs all its children, and has the result of the first to end.", Together: true},
		rank: 5,
		compile: func(n *node, s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
			return compileParallel(s, def.Children, n, value.CanEnd, value.Failure)
		},
	})
}

// parallel is parallel, parallel_any or race.
type parallel struct {
	children  []*node
	sleepers  []*sleeper     // for each child that only time can affect
	decisive  value.Outcomes // the results that settle it
	otherwise value.Status
}

func (p *parallel) Start(c *agent.Context) value.Status  { return p.walk(c, true) }
func (p *parallel) Update(c *agent.Context) value.Status { return p.walk(c, false) }

func (p *parallel) walk(c *agent.Context, starting bool) value.Status {
	overall := p.otherwise
	for i, child := range p.children {
		result := value.Running
		switch sleeper := p.sleepers[i]; {
		case sleeper != nil && c.HasTaken(&sleeper.step):
			result = c.AskUpdate(&sleeper.step)
		case !starting && !child.running(c):
			continue
		case sleeper == nil:
			result = child.run(c, starting)
		case starting:
			result = sleeper.run(c, true)
		case c.Now() < *sleeper.wake.Of(c):
			c.WakeAt(*sleeper.wake.Of(c))
		case c.Asks():
			result = c.AskUpdate(&sleeper.step)
		default:
			result = sleeper.run(c, false)
		}
		if result == value.Running {
			overall = value.Running
		} else if p.decisive&value.Can(result) != 0 {
			p.Abort(c)
			return result
		}
	}
	return overall
}

// sleeper is a branch that is passed over until it next has anything to do.
type sleeper struct {
	*node
	wake agent.Slot[value.Tick]
	step agent.Step
}

func newSleeper(s *compile.Scope, child *node) *sleeper {
	b := &sleeper{node: child, wake: compile.Unhashed[value.Tick](s, fmt.Sprint("nap ", child.index), memory.Derived)} // snapshots know it by this name
	b.step = agent.UpdateStep(func(c *agent.Context) value.Status { return b.run(c, false) })
	s.Program().BranchWakes = append(s.Program().BranchWakes, b.wake)
	return b
}

func (b *sleeper) run(c *agent.Context, starting bool) value.Status {
	before := c.EnterBranch()
	result := b.node.run(c, starting)
	wake := c.LeaveBranch(before)
	*b.wake.Of(c) = wake
	return result
}

func (n *node) run(c *agent.Context, starting bool) value.Status {
	if starting {
		return n.Start(c)
	}
	return n.Update(c)
}

func (p *parallel) Abort(c *agent.Context) { abortRunning(c, p.children...) }

func abortRunning(c *agent.Context, nodes ...*node) {
	for _, n := range nodes {
		if n.running(c) {
			n.Abort(c)
		}
	}
}

func compileParallel(s *compile.Scope, defs []*Node, parent *node, decisive value.Outcomes, otherwise value.Status) (agent.Behavior, value.Outcomes) {
	p := &parallel{decisive: decisive, otherwise: otherwise}
	some := value.Outcomes(0)
	all := anything
	var firstStep *node // of a state's tasks, one that takes time and then succeeds
	for i, def := range defs {
		child, can := compileNode(s, def, parent, i)
		p.children = append(p.children, child)
		some |= can
		all &= can
		isLeaf := def == nil || def.Children == nil && def.Brain == nil && def.Decorators == nil // a task sleeps by itself
		p.sleepers = append(p.sleepers, nil)
		if !child.listens && !isLeaf && len(defs) > 1 {
			p.sleepers[i] = newSleeper(s, child)
		}
		if parent == nil && child.part != nil && can&value.CanSucceed != 0 {
			warnOfSteps(s, firstStep, child)
			if firstStep == nil && can&value.CanRun != 0 {
				firstStep = child
			}
		}
		if can&^decisive == 0 {
			warnOfNext(s, defs, i, "always ends the parallel at once")
		}
	}
	return p, some&(decisive|value.CanRun) | all&value.Can(otherwise)
}

// CompileParallel compiles nodes that run together, as a state's tasks do.
func CompileParallel(s *compile.Scope, defs []*Node) (agent.Behavior, value.Outcomes) {
	return compileParallel(s, defs, nil, value.CanFail, value.Success)
}
