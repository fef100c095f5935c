package compile

import (
	"reflect"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
)

// Function is a function for expressions. ai.Func0 and its kin make one from a Go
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
	// NeedsSelf says that only an agent may call it, so that they may not.
	NeedsSelf bool

	Compile func(ch *Checker, call *expr.Node, hint value.Type) agent.Term
}

func (f *Function) register(r *Registry) { r.functions.put(f.Name, f) }

// Site is one call of a Go function.
type Site struct {
	part   int32
	effect agent.Activity
}

// Enter is to be called as the Go function is.
func (s Site) Enter(c *agent.Context) *agent.Context {
	c.Enter(s.part)
	c.Note(s.effect)
	return c
}

// NewFunction makes a function whose arguments are named for the reference, and compiled by bind.
func NewFunction[R any](name, doc string, args []string, bind func(*Checker, []*expr.Node, Site) func(*agent.Context) R) *Function {
	f := &Function{
		Name: name, Doc: doc, MinArgs: len(args), MaxArgs: len(args),
		Signature: name + "(" + strings.Join(args, ", ") + ")",
	}
	f.Compile = func(ch *Checker, call *expr.Node, _ value.Type) agent.Term {
		result := nativeOf[R]()
		if result.to == nil {
			return ch.Reject(call, "%s returns the Go type %s, which expressions do not have", name, reflect.TypeFor[R]())
		}
		s := Site{ch.part.ID, agent.Unsettled}
		if f.Pure {
			s.effect = 0
		}
		term := result.to(bind(ch, call.Args, s))
		if unchecked := term.Float; unchecked != nil {
			fault := ch.fault(call, notANumber)
			term.Float = func(c *agent.Context) float64 { return number(c, unchecked(c), fault) }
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
