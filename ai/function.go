package ai

import (
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/memory"
)

// Function is a function for expressions, as an [Extension]. An agent whose conditions call one thinks
// on every tick, unless it is pure. Three fields may be set before it is registered:
//
//	Pure   bool  // the result depends on the arguments alone
//	Steady bool  // it does not change with the time alone, so a test can pass over idle ticks
//	Cost   int   // above 0, a query calls it late and seldom: 1 for a line of sight, 2 for a path
type Function = compile.Function

// Func0 makes a function of no arguments. R is any type that a key can have; see [TypeOf].
// It must change nothing.
func Func0[R any](name, doc string, f func(*Context) R) *Function {
	if float, ok := any(f).(func(*Context) float64); ok { // the two contexts are laid out alike
		return compile.NewFloatFunction(name, doc, *memory.At[func(*agent.Context) float64](memory.BlockOf(&float), 0))
	}
	return compile.NewFunction(name, doc, nil, func(_ *compile.Checker, _ []*expr.Node, s compile.Site) func(*agent.Context) R {
		return func(c *agent.Context) R { return f((*Context)(s.Enter(c))) }
	})
}

// Func1 is [Func0] with one argument, of any type that an [Expr] can have.
func Func1[A, R any](name, doc string, f func(*Context, A) R) *Function {
	types := []string{compile.TypeName[A]()}
	return compile.NewFunction(name, doc, types, func(ch *compile.Checker, args []*expr.Node, s compile.Site) func(*agent.Context) R {
		a := compile.Arg[A](ch, args[0])
		if ofActor, ok := any(f).(func(*Context, Actor) R); ok && a.Self {
			return func(c *agent.Context) R { return ofActor((*Context)(s.Enter(c)), c.Self()) }
		}
		return func(c *agent.Context) R { return f((*Context)(s.Enter(c)), a.Get(c)) }
	})
}

// Func2 is [Func1] with two arguments.
func Func2[A, B, R any](name, doc string, f func(*Context, A, B) R) *Function {
	types := []string{compile.TypeName[A](), compile.TypeName[B]()}
	return compile.NewFunction(name, doc, types, func(ch *compile.Checker, args []*expr.Node, s compile.Site) func(*agent.Context) R {
		a := compile.Arg[A](ch, args[0])
		b := compile.Arg[B](ch, args[1])
		return func(c *agent.Context) R { return f((*Context)(s.Enter(c)), a.Get(c), b.Get(c)) }
	})
}

// Func3 is [Func1] with three arguments.
func Func3[A, B, C, R any](name, doc string, f func(*Context, A, B, C) R) *Function {
	types := []string{compile.TypeName[A](), compile.TypeName[B](), compile.TypeName[C]()}
	return compile.NewFunction(name, doc, types, func(ch *compile.Checker, args []*expr.Node, s compile.Site) func(*agent.Context) R {
		a := compile.Arg[A](ch, args[0])
		b := compile.Arg[B](ch, args[1])
		third := compile.Arg[C](ch, args[2])
		return func(c *agent.Context) R { return f((*Context)(s.Enter(c)), a.Get(c), b.Get(c), third.Get(c)) }
	})
}
