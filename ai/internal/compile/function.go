package compile

import (
	"reflect"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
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
	// Cost is above 0 for one that a query should put off until the cheaper tests have been made. A line of sight is 1, and a path 2.
	Cost int
	// Observes says that only a scenario's expectations and metrics may call it. It must be steady.
	Observes bool
	// NeedsSelf says that only an agent may call it, so that they may not.
	NeedsSelf bool

	Compile func(ch *Checker, call *expr.Node, hint value.Type) agent.Term

	result value.Type // if it is known without a call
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
		result:    nativeOf[R]().want,
	}
	f.Compile = func(ch *Checker, call *expr.Node, _ value.Type) agent.Term {
		result := nativeOf[R]()
		if result.Load == nil {
			return ch.Reject(call, "%s returns the Go type %s, which expressions do not have", name, reflect.TypeFor[R]())
		}
		return ch.checked(call, result.term(ch.Scope, bind(ch, call.Args, f.site(ch))))
	}
	return f
}

// NewFloatFunction is [NewFunction] for the commonest sort, which is called with nothing in between.
//
//go:noinline
func NewFloatFunction(name, doc string, f func(*agent.Context) float64) *Function {
	function := NewFunction[float64](name, doc, nil, nil)
	function.Compile = func(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
		s := function.site(ch)
		fault := ch.fault(n, notANumber)
		term := agent.FloatTerm(func(c *agent.Context) float64 { return number(c, f(s.Enter(c)), fault) })
		term.Call = &agent.GoCall{Float: f, Part: s.part, Effect: s.effect, OnNaN: fault}
		return term
	}
	return function
}

func (f *Function) site(ch *Checker) Site {
	if f.Pure {
		return Site{part: ch.part.ID}
	}
	return Site{ch.part.ID, agent.Unsettled}
}

// Name returns a quoted name in a call, or reports that it is not one.
func (ch *Checker) Name(n *expr.Node) (string, bool) {
	if n.Kind != expr.String {
		ch.Reject(n, `a name in quotes is needed here, as in "%s"`, n.Source)
	}
	return n.Text, n.Kind == expr.String
}

// standIn compiles an expression in place of a call. It is never folded, so that explanations give its value.
func (ch *Checker) standIn(result source.Code, want value.Type) agent.Term {
	own := &Checker{Scope: ch.Scope, code: result, use: ch.use, limits: agent.Unlimited, facts: ch.facts, isKeyValue: true, standingIn: true, depth: ch.depth}
	root, readers := ch.facts.Root, len(ch.facts.Readers)
	term := own.whole(want)
	ch.facts.Root = root
	ch.facts.Readers = ch.facts.Readers[:readers]
	term.Const = false
	return term
}
