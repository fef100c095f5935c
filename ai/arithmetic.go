package ai

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/expr"
)

// Every product is converted explicitly, which keeps Go from fusing it with a
// sum on the CPUs that can.

// wholeIf passes on a wish for an int, which lets whole parameters be ints.
func wholeIf(hint Type) Type {
	if hint.Kind == Int {
		return hint
	}
	return Type{}
}

func (ch *Checker) unary(n *expr.Node, hint Type) Term {
	if n.Text == "-" {
		operand := ch.Guess(n.Args[0], wholeIf(hint))
		return ch.arithmetic(n, "*", constantOf(ValueOf(-1)), operand)
	}
	ch.negated = !ch.negated
	operand := ch.Check(n.Args[0], Type{Kind: Bool})
	ch.negated = !ch.negated
	if !operand.Valid() {
		return Term{}
	}
	holds := operand.Bool
	return BoolTerm(func(c *Context) bool { return !holds(c) }).foldedIf(operand)
}

func (ch *Checker) binary(n *expr.Node, hint Type) Term {
	switch n.Text {
	case "and", "or":
		return ch.logic(n)
	case "/":
		hint = Type{}
	case "+", "-", "*", "%":
	default:
		return ch.comparison(n)
	}
	return ch.arithmetic(n, n.Text, ch.Guess(n.Args[0], wholeIf(hint)), ch.Guess(n.Args[1], wholeIf(hint)))
}

func (ch *Checker) arithmetic(n *expr.Node, op string, a, b Term) Term {
	var result Term
	switch left, right := a.Type, b.Type; {
	case !a.Valid() || !b.Valid():
		return Term{}
	case left.Kind == Int && right.Kind == Int && op != "/":
		result = IntTerm(ch.intArithmetic(n, op, a, b))
	case left.isNumber() && right.isNumber():
		result = FloatTerm(ch.floatArithmetic(n, op, a.Number().Float, b.Number().Float))
	case left.Kind == Vec && right.Kind == Vec && (op == "+" || op == "-"):
		result = ch.vecArithmetic(n, op, a.Vec, b.Vec)
	case left.Kind == Vec && right.isNumber() && (op == "*" || op == "/"):
		result = ch.vecArithmetic(n, op, a.Vec, bothWays(b))
	case left.isNumber() && right.Kind == Vec && op == "*":
		result = ch.vecArithmetic(n, op, bothWays(a), b.Vec)
	default:
		return ch.Reject(n, "%s does not work on %s and %s", n.Text, left, right)
	}
	return result.foldedIf(a, b)
}

func (ch *Checker) intArithmetic(n *expr.Node, op string, left, right Term) func(*Context) int64 {
	a, b := left.Int, right.Int
	overflow := ch.fault(n, "is too large for an int")
	if left.key != nil && right.Const && op == "+" { // a counter
		key := left.key.offset
		y := b(nil)
		return func(c *Context) int64 { return add(c, *at[int64](c.memory, key), y, overflow) }
	}
	switch op {
	case "+":
		return func(c *Context) int64 { return add(c, a(c), b(c), overflow) }
	case "-":
		return func(c *Context) int64 {
			x, y := a(c), b(c)
			if (x-y < x) != (y > 0) {
				overflow(c)
			}
			return x - y
		}
	case "*":
		return func(c *Context) int64 {
			x, y := a(c), b(c)
			if x != 0 && (x*y/x != y || x == -1 && y == math.MinInt64) {
				overflow(c)
			}
			return x * y
		}
	}
	byZero := ch.fault(n, "is a remainder by zero")
	return func(c *Context) int64 {
		x, y := a(c), b(c)
		if y == 0 {
			byZero(c)
		}
		return x % y
	}
}

func add(c *Context, x, y int64, overflow func(*Context)) int64 {
	if (x+y > x) != (y > 0) {
		overflow(c)
	}
	return x + y
}

const notANumber = "is not a number (NaN)"

func (ch *Checker) floatArithmetic(n *expr.Node, op string, a, b func(*Context) float64) func(*Context) float64 {
	fault := ch.fault(n, notANumber)
	switch op {
	case "+":
		return func(c *Context) float64 { return number(c, a(c)+b(c), fault) }
	case "-":
		return func(c *Context) float64 { return number(c, a(c)-b(c), fault) }
	case "*":
		return func(c *Context) float64 { return number(c, float64(a(c)*b(c)), fault) }
	case "/":
		// Adding zero turns -0 into 0, so that no hidden sign decides which infinity.
		return func(c *Context) float64 { return number(c, a(c)/(b(c)+0), fault) }
	}
	byZero := ch.fault(n, "is a remainder by zero")
	return func(c *Context) float64 {
		x, y := a(c), b(c)
		if y == 0 {
			byZero(c)
		}
		return number(c, math.Mod(x, y), fault)
	}
}

func number(c *Context, x float64, fault func(*Context)) float64 {
	if x != x {
		fault(c)
	}
	return x
}

func bothWays(scalar Term) func(*Context) gmath.Vec {
	value := scalar.Number().Float
	return func(c *Context) gmath.Vec {
		x := value(c)
		return gmath.Vec{X: x, Y: x}
	}
}

// vecArithmetic gives an unset point if either is unset.
func (ch *Checker) vecArithmetic(n *expr.Node, op string, a, b func(*Context) gmath.Vec) Term {
	fault := ch.fault(n, notANumber)
	return VecTerm(func(c *Context) gmath.Vec {
		u, v := a(c), b(c)
		if !IsSet(u) || !IsSet(v) {
			return Nowhere()
		}
		switch op[0] {
		case '+':
			u = u.Add(v)
		case '-':
			u = u.Sub(v)
		case '*':
			u = gmath.Vec{X: float64(u.X * v.X), Y: float64(u.Y * v.Y)}
		default:
			u = gmath.Vec{X: u.X / v.X, Y: u.Y / v.Y}
		}
		if !IsSet(u) {
			fault(c)
		}
		return u
	})
}
