package ai

import (
	"reflect"
	"strings"

	"github.com/btarena/arena/ai/expr"
)

// Function is a function for expressions. [Func0] to [Func3] make one from a Go
// function; fill one in by hand to choose among types or argument counts.
type Function struct {
	Name, Signature, Doc string
	MinArgs, MaxArgs     int

	// Pure says that the result depends on the arguments alone. Otherwise the
	// compiled term must call [Context.Poll], as those of Func0 to Func3 do.
	Pure bool
	// Steady says that the result does not change with the time alone, so that a
	// sweep that watches it can pass over ticks on which nothing happens.
	Steady bool
	// Observes says that only a scenario's expectations and metrics may call it. It must be steady.
	Observes bool
	// NeedsSelf says that only a pawn may call it, so that they may not.
	NeedsSelf bool

	Compile func(ch *Checker, call *expr.Node, hint Type) Term
}

func (f *Function) register(r *Registry) { r.functions.put(f.Name, f) }

// site is one call of a Go function.
type site struct {
	part   int32
	effect stirs
}

func (s site) enter(c *Context) *Context {
	c.part = s.part
	c.stirs |= s.effect
	return c
}

// Func0 makes a function of no arguments. R is bool, int, int64, float64,
// gmath.Vec, [Actor] or an [Enumerated] type. It must change nothing.
func Func0[R any](name, doc string, f func(*Context) R) *Function {
	return newFunction(name, doc, nil, func(_ *Checker, _ []*expr.Node, s site) func(*Context) R {
		return func(c *Context) R { return f(s.enter(c)) }
	})
}

// Func1 is [Func0] with one argument, of any type that an [Expr] can have.
func Func1[A, R any](name, doc string, f func(*Context, A) R) *Function {
	args := []string{nativeOf[A]().name}
	return newFunction(name, doc, args, func(ch *Checker, args []*expr.Node, s site) func(*Context) R {
		a := Arg[A](ch, args[0])
		if ofActor, ok := any(f).(func(*Context, Actor) R); ok && a.self {
			return func(c *Context) R { return ofActor(s.enter(c), c.self) }
		}
		return func(c *Context) R { return f(s.enter(c), a.Get(c)) }
	})
}

// Func2 is [Func1] with two arguments.
func Func2[A, B, R any](name, doc string, f func(*Context, A, B) R) *Function {
	args := []string{nativeOf[A]().name, nativeOf[B]().name}
	return newFunction(name, doc, args, func(ch *Checker, args []*expr.Node, s site) func(*Context) R {
		a, b := Arg[A](ch, args[0]), Arg[B](ch, args[1])
		return func(c *Context) R { return f(s.enter(c), a.Get(c), b.Get(c)) }
	})
}

// Func3 is [Func1] with three arguments.
func Func3[A, B, C, R any](name, doc string, f func(*Context, A, B, C) R) *Function {
	args := []string{nativeOf[A]().name, nativeOf[B]().name, nativeOf[C]().name}
	return newFunction(name, doc, args, func(ch *Checker, args []*expr.Node, s site) func(*Context) R {
		a := Arg[A](ch, args[0])
		b := Arg[B](ch, args[1])
		third := Arg[C](ch, args[2])
		return func(c *Context) R { return f(s.enter(c), a.Get(c), b.Get(c), third.Get(c)) }
	})
}

func newFunction[R any](name, doc string, args []string, bind func(*Checker, []*expr.Node, site) func(*Context) R) *Function {
	f := &Function{
		Name: name, Doc: doc, MinArgs: len(args), MaxArgs: len(args),
		Signature: name + "(" + strings.Join(args, ", ") + ")",
	}
	f.Compile = func(ch *Checker, call *expr.Node, _ Type) Term {
		result := nativeOf[R]()
		if result.to == nil {
			return ch.Reject(call, "%s returns the Go type %s, which expressions do not have", name, reflect.TypeFor[R]())
		}
		s := site{ch.part.ID, unsettled}
		if f.Pure {
			s.effect = 0
		}
		term := result.to(bind(ch, call.Args, s))
		if unchecked := term.Float; unchecked != nil {
			fault := ch.fault(call, notANumber)
			term.Float = func(c *Context) float64 { return number(c, unchecked(c), fault) }
		}
		return term
	}
	return f
}

// Name returns a quoted name in a call, or reports that it is not one.
func (ch *Checker) Name(n *expr.Node) (string, bool) {
	if n.Kind != expr.String {
		ch.Reject(n, `a name in quotes is needed here, as in "%s"`, n.Source)
	}
	return n.Text, n.Kind == expr.String
}
