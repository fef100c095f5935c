package ai

import "fmt"

// Decorator wraps a node's type. Update is called as the node starts and on each
// later tick, and decides whether and when what is inside runs. Once it returns
// Success or Failure, the engine aborts whatever still runs inside.
//
// The receiver and S are as for a [Task]. A decorator may also be a [Starter],
// an [Ender] or a [Sleeper].
type Decorator[S any] interface {
	Update(c *Context, state *S, inner *Inner) Status
}

// Starter is a [Decorator] that reads its arguments once, before its first Update.
type Starter[S any] interface {
	Start(c *Context, state *S)
}

// Transformer is to a [Decorator] what [Predictable] is to a task.
type Transformer interface {
	Outcomes(inner Outcomes) Outcomes
}

// Inner is what a decorator wraps.
type Inner struct {
	body    Behavior
	running Slot[bool]
	part    int32
}

// Running reports whether a pass is under way.
func (in *Inner) Running(c *Context) bool { return *in.running.Of(c) }

// Run continues the pass that is under way, or else begins one.
func (in *Inner) Run(c *Context) (result Status) {
	running := in.running.Of(c)
	if *running {
		result = in.body.Update(c)
	} else {
		result = in.body.Start(c)
	}
	*running = result == Running
	c.part = in.part
	return result
}

// Abort ends the pass that is under way, if there is one.
func (in *Inner) Abort(c *Context) {
	if running := in.running.Of(c); *running {
		in.body.Abort(c)
		*running = false
		c.part = in.part
	}
}

// NewDecorator describes a decorator. Every use starts as a copy of the prototype.
func NewDecorator[S any](name, doc string, prototype Decorator[S]) *NodeType {
	t := newNodeType(name, doc, prototype)
	t.decorator = func(s *Scope, config any, body Behavior) Behavior {
		d := &decorated[S]{
			decorator: config.(Decorator[S]),
			state:     State[S](s, fmt.Sprint("decorator ", s.part.calls)),
			inner:     Inner{body, Scratch[bool](s, fmt.Sprint("inside ", s.part.calls)), s.part.ID},
		}
		d.starter = optional[Starter[S]](s, config)
		d.ender = optional[Ender[S]](s, config)
		if !sleeps(config) {
			d.stirs = acted | unsettled
		}
		return d
	}
	return t
}

// Decorate compiles a decorator round a behavior.
func (s *Scope) Decorate(call Call, inner Behavior, outcomes Outcomes) (Behavior, Outcomes) {
	t, config := s.configure(call, &s.compiler.Registry.decorators, "decorator", Decision)
	if t == nil {
		return inner, CanEnd | CanRun
	}
	if known, ok := config.(Transformer); ok {
		return t.decorator(s, config, inner), known.Outcomes(outcomes)
	}
	return t.decorator(s, config, inner), CanEnd | CanRun
}

// decorated runs a Decorator.
type decorated[S any] struct {
	decorator Decorator[S]
	starter   Starter[S]
	ender     Ender[S]
	state     Slot[S]
	inner     Inner
	stirs     stirs
}

func (d *decorated[S]) Start(c *Context) Status {
	if d.starter != nil {
		c.part = d.inner.part
		d.starter.Start(c, d.state.Of(c))
	}
	return d.Update(c)
}

func (d *decorated[S]) Update(c *Context) Status {
	c.part = d.inner.part
	c.stirs |= d.stirs
	result := d.decorator.Update(c, d.state.Of(c), &d.inner)
	switch result {
	case Running:
	case Success, Failure:
		d.end(c, result)
	default:
		c.Failf("a decorator must return Running, Success or Failure, not status %d", result)
	}
	return result
}

func (d *decorated[S]) Abort(c *Context) {
	c.part = d.inner.part
	d.end(c, Aborted)
}

func (d *decorated[S]) end(c *Context, result Status) {
	d.inner.Abort(c)
	state := d.state.Of(c)
	if d.ender != nil {
		d.ender.End(c, state, result)
	}
	var zero S
	*state = zero
}
