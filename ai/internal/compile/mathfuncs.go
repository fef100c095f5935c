package compile

import (
	"math"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

func mathFunctions() []Extension {
	pure := func(name, signature, doc string, least, most int, compile func(*Checker, *expr.Node, value.Type) agent.Term) *Function {
		return &Function{Name: name, Signature: signature, Doc: doc, MinArgs: least, MaxArgs: most, Pure: true, Compile: compile}
	}
	return []Extension{
		pure("min", "min(a, b, ...)", "The least of the numbers.", 2, expr.MaxDepth, numeric(least[int64], least[float64])),
		pure("max", "max(a, b, ...)", "The greatest of the numbers.", 2, expr.MaxDepth, numeric(greatest[int64], greatest[float64])),
		pure("abs", "abs(x)", "The number without its sign.", 1, 1, numeric(absolute[int64], absolute[float64])),
		pure("clamp", "clamp(x, low, high)", "The number, held between low and high.", 3, 3, numeric(clamp[int64], clamp[float64])),
		pure("round", "round(x)", "The nearest int, halves up.", 1, 1, whole(roundHalfUp)),
		pure("floor", "floor(x)", "The greatest int that is not above x.", 1, 1, whole(math.Floor)),
		pure("vec", "vec(x, y)", "A point; [x, y] is the same.", 2, 2, func(ch *Checker, n *expr.Node, _ value.Type) agent.Term { return ch.vec(n) }),
		pure("is_set", "is_set(x)", "Whether a pawn, a point, a text, a list or a game's own value is anything but none.", 1, 1, isSet),
		&Function{Name: "dt", Signature: "dt()", Doc: "The seconds that this thought stands for: a sixtieth, unless the game has its own step.", Compile: dt},
		&Function{Name: "random", Signature: "random()", Doc: "A roll from 0 up to 1, from the pawn's own stream.", Compile: random},
	}
}

type reader[T any] = func(*agent.Context) T

// numeric compiles a function that gives an int if all its arguments are ints.
func numeric(ints func([]reader[int64]) reader[int64], floats func([]reader[float64]) reader[float64]) func(*Checker, *expr.Node, value.Type) agent.Term {
	return func(ch *Checker, n *expr.Node, hint value.Type) agent.Term {
		var terms []agent.Term
		var asInts []reader[int64]
		var asFloats []reader[float64]
		for _, arg := range n.Args {
			term := ch.Guess(arg, wholeIf(hint))
			if term.Valid() && !term.Type.IsNumber() {
				term = ch.Reject(arg, "%s takes numbers, and %s is of type %s", n.Text, arg.Source, term.Type)
			}
			if term.Valid() {
				terms = append(terms, term)
				asFloats = append(asFloats, term.Number().Float)
			}
			if term.Type.Kind == value.Int {
				asInts = append(asInts, term.Int)
			}
		}
		switch len(n.Args) {
		case len(asInts):
			return agent.IntTerm(ints(asInts)).FoldedIf(terms...)
		case len(asFloats):
			return agent.FloatTerm(floats(asFloats)).FoldedIf(terms...)
		}
		return agent.Term{}
	}
}

func least[T int64 | float64](args []reader[T]) reader[T] {
	return func(c *agent.Context) T {
		result := args[0](c)
		for _, arg := range args[1:] {
			result = min(result, arg(c))
		}
		return result
	}
}

func greatest[T int64 | float64](args []reader[T]) reader[T] {
	return func(c *agent.Context) T {
		result := args[0](c)
		for _, arg := range args[1:] {
			result = max(result, arg(c))
		}
		return result
	}
}

func absolute[T int64 | float64](args []reader[T]) reader[T] {
	return func(c *agent.Context) T {
		x := args[0](c)
		return max(x, -x)
	}
}

func clamp[T int64 | float64](args []reader[T]) reader[T] {
	return func(c *agent.Context) T { return min(max(args[0](c), args[1](c)), args[2](c)) }
}

func roundHalfUp(x float64) float64 {
	below := math.Floor(x)
	if x-below >= 0.5 {
		return below + 1
	}
	return below
}

// whole compiles round or floor. Out of range, CPUs convert differently, so it saturates.
func whole(round func(float64) float64) func(*Checker, *expr.Node, value.Type) agent.Term {
	return func(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
		arg := ch.Check(n.Args[0], value.Type{Kind: value.Float})
		if !arg.Valid() {
			return agent.Term{}
		}
		read := arg.Float
		return agent.IntTerm(func(c *agent.Context) int64 {
			switch x := round(read(c)); {
			case x >= math.MaxInt64:
				return math.MaxInt64
			case x <= -math.MaxInt64:
				return -math.MaxInt64
			default:
				return int64(x)
			}
		}).FoldedIf(arg)
	}
}

func isSet(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
	arg := ch.Guess(n.Args[0], value.Type{Kind: value.Pawn})
	actor, point := arg.Int, arg.Vec
	switch arg.Type.Kind {
	case value.Pawn:
		if arg.Key != nil {
			return agent.BoolTerm(compareKey[int64](agent.Greater, arg.Key.Offset, 0))
		}
		return agent.BoolTerm(func(c *agent.Context) bool { return value.Actor(actor(c)) != value.None })
	case value.Vec:
		return agent.BoolTerm(func(c *agent.Context) bool { return value.IsSet(point(c)) })
	case value.Word:
		return agent.BoolTerm(func(c *agent.Context) bool { return arg.Word(c) != "" })
	case value.Points, value.Object:
		shape := memory.ShapeOf(value.Stored(arg.Type))
		unset := agent.Constant(arg.Type, value.Zero(arg.Type)).At(nil)
		return agent.BoolTerm(func(c *agent.Context) bool { return !shape.Equal(arg.At(c), unset) })
	case value.Invalid:
		return agent.Term{}
	}
	if arg.Type.Go == nil {
		return ch.Reject(n.Args[0], "%s is of type %s, which is never unset", n.Args[0].Source, arg.Type)
	}
	number := arg.Number().Float
	return agent.BoolTerm(func(c *agent.Context) bool { return number(c) != 0 })
}

func dt(*Checker, *expr.Node, value.Type) agent.Term {
	return agent.FloatTerm(func(c *agent.Context) float64 {
		c.Poll()
		return c.Dt()
	})
}

func random(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
	if ch.use == Watch || ch.observing {
		return ch.Reject(n, "random() cannot stand here, where it may be read any number of times; use the probability decorator or a query's top, or roll into a key with set")
	}
	ch.facts.Rolls++
	effect := agent.Acted
	if ch.use == Decision {
		effect |= agent.Unsettled
	}
	return agent.FloatTerm(func(c *agent.Context) float64 {
		c.Note(effect)
		return c.Random().Float()
	})
}
