package ai

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/memory"
)

// Decorator wraps a node's type. The receiver and S are as for a [Task]. A decorator may also be a
// [Starter], an [Ender] or a [Sleeper].
type Decorator[S any] interface {
	// Update is called as the node starts and on each later tick, and decides whether and when what is
	// inside runs. Once it returns Success or Failure, the engine aborts whatever still runs inside.
	Update(c *Context, state *S, inner *Inner) Status
}

// Starter is a [Decorator] that reads its arguments once.
type Starter[S any] interface {
	// Start is called before the first Update.
	Start(c *Context, state *S)
}

// Inner is what a decorator wraps.
type Inner struct {
	body    agent.Behavior
	running agent.Slot[bool]
	part    int32
}

// Running reports whether a pass is under way.
func (in *Inner) Running(c *Context) bool { return *in.running.Of(c.inner()) }

// Run continues the pass that is under way, or else begins one.
func (in *Inner) Run(c *Context) (result Status) {
	running := in.running.Of(c.inner())
	if *running {
		result = in.body.Update(c.inner())
	} else {
		result = in.body.Start(c.inner())
	}
	*running = result == Running
	c.inner().Enter(in.part)
	return result
}

// Abort ends the pass that is under way, if there is one.
func (in *Inner) Abort(c *Context) {
	if running := in.running.Of(c.inner()); *running {
		in.body.Abort(c.inner())
		*running = false
		c.inner().Enter(in.part)
	}
}

// NewDecorator describes a decorator, for a [Registry]. Every use starts as a copy of the prototype.
func NewDecorator[S any](name, doc string, prototype Decorator[S]) Extension {
	return compile.NewDecorator(name, doc, prototype, func(s *compile.Scope, config any, body agent.Behavior) agent.Behavior {
		d := &decorated[S]{
			decorator: config.(Decorator[S]),
			ending:    newEnding(s, config, compile.CallState[S](s, "decorator", memory.WhileRunning)),
			inner:     Inner{body, compile.CallScratch[bool](s, "inside"), s.Part().ID},
			starter:   optional[Starter[S]](s, config),
		}
		if !sleeps(config) {
			d.activity = agent.Acted | agent.Unsettled
		}
		if _, transparent := config.(compile.Transparent); !transparent {
			d.activity |= agent.Moved
			d.step = new(agent.UpdateStep(d.update))
		}
		return d
	})
}

// decorated runs a Decorator.
type decorated[S any] struct {
	decorator Decorator[S]
	starter   Starter[S]
	ending[S]
	inner    Inner
	activity agent.Activity
	step     *agent.Step // unless it is transparent
}

func (d *decorated[S]) Start(c *agent.Context) Status {
	d.begin(c)
	if d.starter != nil {
		c.Enter(d.part)
		d.starter.Start((*Context)(c), d.state.Of(c))
	}
	return d.update(c)
}

func (d *decorated[S]) Update(c *agent.Context) Status {
	if c.Asks() && d.step != nil {
		return c.AskUpdate(d.step)
	}
	return d.update(c)
}

func (d *decorated[S]) update(c *agent.Context) Status {
	c.Enter(d.part)
	c.Note(d.activity)
	result := d.decorator.Update((*Context)(c), d.state.Of(c), &d.inner)
	switch result {
	case Running:
	case Success, Failure:
		d.inner.Abort((*Context)(c))
		d.end(c, result)
	default:
		c.Failf("a decorator must return Running, Success or Failure, not status %d", result)
	}
	return result
}

func (d *decorated[S]) Abort(c *agent.Context) {
	c.Enter(d.part)
	d.inner.Abort((*Context)(c))
	d.end(c, Aborted)
}
