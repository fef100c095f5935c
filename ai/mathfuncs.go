package ai

import (
	"math"

	"github.com/btarena/arena/ai/expr"
)

func mathFunctions() []Extension {
	pure := func(name, signature, doc string, least, most int, compile func(*Checker, *expr.Node, Type) Term) *Function {
		return &Function{Name: name, Signature: signature, Doc: doc, MinArgs: least, MaxArgs: most, Pure: true, Compile: compile}
	}
	return []Extension{
		pure("min", "min(a, b, ...)", "The least of the numbers.", 2, expr.MaxDepth, numeric(least[int64], least[float64])),
		pure("max", "max(a, b, ...)", "The greatest of the numbers.", 2, expr.MaxDepth, numeric(greatest[int64], greatest[float64])),
		pure("abs", "abs(x)", "The number without its sign.", 1, 1, numeric(absolute[int64], absolute[float64])),
		pure("clamp", "clamp(x, low, high)", "The number, held between low and high.", 3, 3, numeric(clamp[int64], clamp[float64])),
		pure("round", "round(x)", "The nearest int, halves up.", 1, 1, whole(roundHalfUp)),
		pure("floor", "floor(x)", "The greatest int that is not above x.", 1, 1, whole(math.Floor)),
		pure("vec", "vec(x, y)", "A point; [x, y] is the same.", 2, 2, func(ch *Checker, n *expr.Node, _ Type) Term { return ch.vec(n) }),
		pure("is_set", "is_set(pawn or point)", "Whether it has a value.", 1, 1, isSet),
		&Function{Name: "random", Signature: "random()", Doc: "A roll from 0 up to 1, from the pawn's own stream.", Compile: random},
	}
}

type reader[T any] = func(*Context) T

// numeric compiles a function that gives an int if all its arguments are ints.
func numeric(ints func([]reader[int64]) reader[int64], floats func([]reader[float64]) reader[float64]) func(*Checker, *expr.Node, Type) Term {
	return func(ch *Checker, n *expr.Node, hint Type) Term {
		var terms []Term
		var asInts []reader[int64]
		var asFloats []reader[float64]
		for _, arg := range n.Args {
			term := ch.Guess(arg, wholeIf(hint))
			if term.Valid() && !term.Type.isNumber() {
				term = ch.Reject(arg, "%s takes numbers, and %s is of type %s", n.Text, arg.Source, term.Type)
			}
			if term.Valid() {
				terms = append(terms, term)
				asFloats = append(asFloats, term.Number().Float)
			}
			if term.Type.Kind == Int {
				asInts = append(asInts, term.Int)
			}
		}
		switch len(n.Args) {
		case len(asInts):
			return IntTerm(ints(asInts)).foldedIf(terms...)
		case len(asFloats):
			return FloatTerm(floats(asFloats)).foldedIf(terms...)
		}
		return Term{}
	}
}

func least[T int64 | float64](args []reader[T]) reader[T] {
	return func(c *Context) T {
		result := args[0](c)
		for _, arg := range args[1:] {
			result = min(result, arg(c))
		}
		return result
	}
}

func greatest[T int64 | float64](args []reader[T]) reader[T] {
	return func(c *Context) T {
		result := args[0](c)
		for _, arg := range args[1:] {
			result = max(result, arg(c))
		}
		return result
	}
}

func absolute[T int64 | float64](args []reader[T]) reader[T] {
	return func(c *Context) T {
		x := args[0](c)
		return max(x, -x)
	}
}

func clamp[T int64 | float64](args []reader[T]) reader[T] {
	return func(c *Context) T { return min(max(args[0](c), args[1](c)), args[2](c)) }
}

func roundHalfUp(x float64) float64 {
	below := math.Floor(x)
	if x-below >= 0.5 {
		return below + 1
	}
	return below
}

// whole compiles round or floor. Out of range, CPUs convert differently, so it saturates.
func whole(round func(float64) float64) func(*Checker, *expr.Node, Type) Term {
	return func(ch *Checker, n *expr.Node, _ Type) Term {
		arg := ch.Check(n.Args[0], Type{Kind: Float})
		if !arg.Valid() {
			return Term{}
		}
		read := arg.Float
		return IntTerm(func(c *Context) int64 {
			switch x := round(read(c)); {
			case x >= math.MaxInt64:
				return math.MaxInt64
			case x <= -math.MaxInt64:
				return -math.MaxInt64
			default:
				return int64(x)
			}
		}).foldedIf(arg)
	}
}

func isSet(ch *Checker, n *expr.Node, _ Type) Term {
	arg := ch.Target(n.Args[0])
	actor, point := arg.Int, arg.Vec
	switch arg.Type.Kind {
	case Pawn:
		if arg.key != nil {
			return BoolTerm(compareKey[int64](greater, arg.key.offset, 0))
		}
		return BoolTerm(func(c *Context) bool { return Actor(actor(c)) != None })
	case Vec:
		return BoolTerm(func(c *Context) bool { return IsSet(point(c)) })
	}
	return Term{}
}

func random(ch *Checker, n *expr.Node, _ Type) Term {
	if ch.use == Watch || ch.observing {
		return ch.Reject(n, "random() cannot stand here, where it may be read any number of times; use the probability decorator, or roll into a key with set")
	}
	ch.facts.rolls++
	effect := acted
	if ch.use == Decision {
		effect |= unsettled
	}
	return FloatTerm(func(c *Context) float64 {
		c.stirs |= effect
		return c.Random().Float()
	})
}
