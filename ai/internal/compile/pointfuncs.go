package compile

import (
	"math"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/internal/angles"
)

func pointFunctions() []Extension {
	return []Extension{
		pure1("sqrt", "x", "The square root.", math.Sqrt),
		pure1("length", "point", "How far the point is from [0, 0]; infinite if it is unset.", lengthOf),
		pure1("normalize", "point", "The direction, of length 1; [0, 0] stays as it is.", normalize),
		pure1("angle", "point", "The direction in degrees from +x towards +y, above -180 and up to 180.", angle),
		pure2("dot", "point, point", "The dot product.", dot),
		pure2("rotate", "point, degrees", "The point turned about [0, 0], from +x towards +y.", rotate),
	}
}

func pure1[A, R any](name, args, doc string, f func(A) R) *Function {
	return pureFunction(name, args, doc, func(ch *Checker, nodes []*expr.Node) (reader[R], bool) {
		a := Arg[A](ch, nodes[0])
		return func(c *agent.Context) R { return f(a.Get(c)) }, a.Read == nil
	})
}

func pure2[A, B, R any](name, args, doc string, f func(A, B) R) *Function {
	return pureFunction(name, args, doc, func(ch *Checker, nodes []*expr.Node) (reader[R], bool) {
		a := Arg[A](ch, nodes[0])
		b := Arg[B](ch, nodes[1])
		return func(c *agent.Context) R { return f(a.Get(c), b.Get(c)) }, a.Read == nil && b.Read == nil
	})
}

// pureFunction makes one that is worked out as it is compiled, if its arguments are constant.
func pureFunction[R any](name, args, doc string, bind func(*Checker, []*expr.Node) (read reader[R], isConstant bool)) *Function {
	count := strings.Count(args, ",") + 1
	compile := func(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
		read, isConstant := bind(ch, n.Args)
		return ch.checked(n, nativeOf[R]().to(read)).FoldedIf(agent.Term{Const: isConstant})
	}
	return &Function{Name: name, Signature: name + "(" + args + ")", Doc: doc, MinArgs: count, MaxArgs: count, Pure: true, Compile: compile}
}

func dot(a, b gmath.Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) }

func lengthOf(v gmath.Vec) float64 {
	if !value.IsSet(v) {
		return math.Inf(1)
	}
	return math.Sqrt(dot(v, v))
}

func normalize(v gmath.Vec) gmath.Vec {
	switch length := lengthOf(v); {
	case length == 0:
		return gmath.Vec{}
	case length > math.MaxFloat64:
		return value.Nowhere()
	default:
		return gmath.Vec{X: v.X / length, Y: v.Y / length}
	}
}

func angle(v gmath.Vec) float64 {
	if !value.IsSet(v) {
		return math.NaN()
	}
	return angles.Of(v)
}

func rotate(v gmath.Vec, degrees float64) gmath.Vec {
	if math.IsInf(degrees, 0) {
		return value.Nowhere()
	}
	by := angles.Heading(degrees)
	return gmath.Vec{X: float64(v.X*by.X) - float64(v.Y*by.Y), Y: float64(v.X*by.Y) + float64(v.Y*by.X)}
}
