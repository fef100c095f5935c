package bt

import (
	"fmt"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

func init() {
	addForm(&form{
		Form: outline.Form{Name: "parallel", Doc: "Runs all its children. Fails at the first failure; succeeds when all have."},
		rank: 3,
		compile: func(n *node, s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
			return compileParallel(s, def.Children, n, value.CanFail, value.Success)
		},
	})
	addForm(&form{
		Form: outline.Form{Name: "parallel_any", Doc: "Runs all its children. Succeeds at the first success; fails when all have."},
		rank: 4,
		compile: func(n *node, s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
			return compileParallel(s, def.Children, n, value.CanSucceed, value.Failure)
		},
	})
	addForm(&form{
		Form: outline.Form{Name: "race", Doc: "Runs all its children, and has the result of the first to end."},
		rank: 5,
		compile: func(n *node, s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
			return compileParallel(s, def.Children, n, value.CanEnd, value.Failure)
		},
	})
}

// parallel is parallel, parallel_any or race.
type parallel struct {
	children  []*node
	wakes     []*agent.Slot[value.Tick] // for each child that only time can affect, when it next has anything to do
	decisive  value.Outcomes            // the results that settle it
	otherwise value.Status
}

func (p *parallel) Start(c *agent.Context) value.Status  { return p.walk(c, true) }
func (p *parallel) Update(c *agent.Context) value.Status { return p.walk(c, false) }

func (p *parallel) walk(c *agent.Context, starting bool) value.Status {
	overall := p.otherwise
	for i, child := range p.children {
		result := value.Running
		switch wake := p.wakes[i]; {
		case !starting && !child.running(c):
			continue
		case wake == nil:
			result = child.run(c, starting)
		case !starting && c.Now() < *wake.Of(c):
			c.WakeAt(*wake.Of(c))
		default:
			before := c.EnterBranch()
			result = child.run(c, starting)
			*wake.Of(c) = c.LeaveBranch(before)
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
		p.wakes = append(p.wakes, nil)
		if !child.listens && !isLeaf && len(defs) > 1 {
			p.wakes[i] = new(compile.Scratch[value.Tick](s, fmt.Sprint("nap ", i))) // snapshots know it by this name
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
