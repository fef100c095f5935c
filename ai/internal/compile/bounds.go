package compile

import (
	"math"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/source"
)

// A query learns what it can of a costly expression without its costly calls. Rounding keeps
// the order of numbers, so the same arithmetic on the ends of a range gives the ends of the result.

// interval is a range of numbers.
type interval struct{ low, high float64 }

var unbounded = interval{math.Inf(-1), math.Inf(1)}

// spanning returns the least range that holds the numbers, or that of all if one is NaN.
func spanning(a, b, c, d float64) interval {
	span := interval{min(a, b, c, d), max(a, b, c, d)}
	if math.IsNaN(span.low) {
		return unbounded
	}
	return span
}

// cost returns that of the costliest call in an expression.
func (ch *Checker) cost(root *expr.Node) (most int) {
	root.Walk(func(n *expr.Node) {
		if f := ch.compiler.Registry.functions.find(n.Text); n.Kind == expr.Call && f != nil {
			most = max(most, f.Cost)
		}
	})
	return most
}

// bounds compiles the range that a number lies in. It has been compiled already.
func (ch *Checker) bounds(n *expr.Node) reader[interval] {
	term := ch.facts.Terms[n]
	function := source.Word(n.Text)
	switch {
	case !term.Type.IsNumber():
	case ch.cost(n) == 0:
		exact := term.Number().Float
		return func(c *agent.Context) interval {
			x := exact(c)
			return interval{x, x}
		}
	case term.Floor != nil:
		return func(c *agent.Context) interval { return interval{term.Floor(c), math.Inf(1)} }
	case n.Kind == expr.Unary:
		inner := ch.bounds(n.Args[0])
		return func(c *agent.Context) interval { return negated(inner(c)) }
	case n.Kind == expr.Choice:
		return ch.combined(n.Args[1:], func(a, b interval) interval { return spanning(a.low, a.high, b.low, b.high) })
	case n.Kind == expr.Binary && rangeOperators[n.Text] != nil:
		return ch.combined(n.Args, rangeOperators[n.Text])
	case n.Kind == expr.Call && rangeOperators[function] != nil:
		return ch.combined(n.Args, rangeOperators[function])
	case n.Kind == expr.Call && (function == "count" || function == "abs"):
		return func(*agent.Context) interval { return interval{0, math.Inf(1)} }
	}
	return func(*agent.Context) interval { return unbounded }
}

func (ch *Checker) combined(args []*expr.Node, operator func(a, b interval) interval) reader[interval] {
	last := ch.bounds(args[len(args)-1])
	if len(args) == 1 {
		return last
	}
	rest := ch.combined(args[:len(args)-1], operator)
	return func(c *agent.Context) interval { return operator(rest(c), last(c)) }
}

func negated(a interval) interval { return interval{-a.high, -a.low} }

func added(a, b interval) interval {
	return spanning(a.low+b.low, a.low+b.low, a.high+b.high, a.high+b.high)
}

var rangeOperators = map[string]func(a, b interval) interval{
	"+": added,
	"-": func(a, b interval) interval { return added(a, negated(b)) },
	"*": func(a, b interval) interval {
		return spanning(float64(a.low*b.low), float64(a.low*b.high), float64(a.high*b.low), float64(a.high*b.high))
	},
	"/": func(a, b interval) interval {
		if b.low <= 0 && b.high >= 0 {
			return unbounded
		}
		return spanning(a.low/b.low, a.low/b.high, a.high/b.low, a.high/b.high)
	},
	"min": func(a, b interval) interval { return interval{min(a.low, b.low), min(a.high, b.high)} },
	"max": func(a, b interval) interval { return interval{max(a.low, b.low), max(a.high, b.high)} },
}

// mayHold compiles a cheap test that is false only where a comparison is. It is nil for any other test.
func (ch *Checker) mayHold(n *expr.Node) reader[bool] {
	order := orders[n.Text] &^ agent.Equal
	if n.Kind != expr.Binary || order != agent.Less && order != agent.Greater {
		return nil
	}
	smaller, larger := ch.bounds(n.Args[0]), ch.bounds(n.Args[1])
	if order == agent.Greater {
		smaller, larger = larger, smaller
	}
	return func(c *agent.Context) bool { return smaller(c).low <= larger(c).high }
}
