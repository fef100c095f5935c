package bt

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

func init() {
	addForm(&form{
		Form:    outline.Form{Name: "simple_parallel", Doc: "Runs main, and repeats background meanwhile. Has the result of main.", Shape: outline.MainAndBackground, Together: true},
		rank:    6,
		compile: (*node).compileSimpleParallel,
	})
}

// simpleParallel is Unreal's: a main node, and a background that repeats meanwhile.
type simpleParallel struct {
	main, background *node
	delayed          bool
	result           agent.Slot[value.Status] // main's
}

func (p *simpleParallel) Start(c *agent.Context) value.Status { return p.after(c, p.main.Start(c)) }

func (p *simpleParallel) Update(c *agent.Context) value.Status {
	if p.main.running(c) {
		return p.after(c, p.main.Update(c))
	}
	return p.after(c, *p.result.Of(c))
}

func (p *simpleParallel) after(c *agent.Context, main value.Status) value.Status {
	*p.result.Of(c) = main
	if main != value.Running && !p.delayed {
		abortRunning(c, p.background)
	}
	if p.background.running(c) && p.background.Update(c) == value.Running {
		return value.Running
	}
	if main == value.Running && p.background.Start(c) != value.Running {
		c.Repeat()
	}
	return main
}

func (p *simpleParallel) Abort(c *agent.Context) { abortRunning(c, p.main, p.background) }

func (p *simpleParallel) mend(c *agent.Context) {
	if *p.result.Of(c) == value.Running && !p.main.running(c) {
		*p.main.phase.Of(c) = agent.Restarting
	}
}

func (n *node) compileSimpleParallel(s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
	main, outcomes := compileNode(s, def.Children[0], n, 0)
	background, _ := compileNode(s, def.Children[1], n, 1)
	p := &simpleParallel{main, background, def.Delayed, compile.Scratch[value.Status](s, "main's result")}
	s.Probe().Mend = p.mend
	return p, outcomes
}
