package compile

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Every product is converted explicitly, which keeps Go from fusing it with a
// sum on the CPUs that can.

// wholeIf passes on a wish for an int, which lets whole parameters be ints.
func wholeIf(hint value.Type) value.Type {
	if hint.Kind == value.Int {
		return hint
	}
	return value.Type{}
}

func (ch *Checker) unary(n *expr.Node, hint value.Type) agent.Term {
	if n.Text == "-" {
		operand := ch.Guess(n.Args[0], wholeIf(hint))
		return ch.arithmetic(n, "*", agent.ConstantOf(value.Of(-1)), operand)
	}
	ch.negated = !ch.negated
	operand := ch.Check(n.Args[0], value.Type{Kind: value.Bool})
	ch.negated = !ch.negated
	if !operand.Valid() {
		return agent.Term{}
	}
	holds := operand.Bool
	term := agent.BoolTerm(func(c *agent.Context) bool { return !holds(c) })
	term.Comparison = operand.Comparison.Negated()
	return term.FoldedIf(operand)
}

func (ch *Checker) binary(n *expr.Node, hint value.Type) agent.Term {
	switch n.Text {
	case "and", "or":
		return ch.logic(n)
	case "/":
		hint = value.Type{}
	case "+", "-", "*", "%":
	default:
		return ch.comparison(n)
	}
	return ch.arithmetic(n, n.Text, ch.Guess(n.Args[0], wholeIf(hint)), ch.Guess(n.Args[1], wholeIf(hint)))
}

func (ch *Checker) arithmetic(n *expr.Node, op string, a, b agent.Term) agent.Term {
	var result agent.Term
	switch left, right := a.Type, b.Type; {
	case !a.Valid() || !b.Valid():
		return agent.Term{}
	case left.Kind == value.Int && right.Kind == value.Int && op != "/":
		result = agent.IntTerm(ch.intArithmetic(n, op, a, b))
	case left.IsNumber() && right.IsNumber():
		result = agent.FloatTerm(ch.floatArithmetic(n, op, a.Number(), b.Number()))
	case left.Kind == value.Vec && right.Kind == value.Vec && (op == "+" || op == "-"):
		result = ch.vecArithmetic(n, op, a.Vec, b.Vec)
	case left.Kind == value.Vec && right.IsNumber() && (op == "*" || op == "/"):
		result = ch.vecArithmetic(n, op, a.Vec, bothWays(b))
	case left.IsNumber() && right.Kind == value.Vec && op == "*":
		result = ch.vecArithmetic(n, op, bothWays(a), b.Vec)
	default:
		return ch.Reject(n, "%s does not work on %s and %s", n.Text, left, right)
	}
	return result.FoldedIf(a, b)
}

func (ch *Checker) intArithmetic(n *expr.Node, op string, left, right agent.Term) func(*agent.Context) int64 {
	a, b := left.Int, right.Int
	overflow := ch.fault(n, "is too large for an int")
	if left.Key != nil && right.Const && op == "+" { // a counter
		key := left.Key.Offset
		y := b(nil)
		return func(c *agent.Context) int64 { return add(c, *memory.At[int64](c.Memory(), key), y, overflow) }
	}
	switch op {
	case "+":
		return func(c *agent.Context) int64 { return add(c, a(c), b(c), overflow) }
	case "-":
		return func(c *agent.Context) int64 {
			x, y := a(c), b(c)
			if (x-y < x) != (y > 0) {
				overflow(c)
			}
			return x - y
		}
	case "*":
		return func(c *agent.Context) int64 {
			x, y := a(c), b(c)
			if x != 0 && (x*y/x != y || x == -1 && y == math.MinInt64) {
				overflow(c)
			}
			return x * y
		}
	}
	byZero := ch.fault(n, "is a remainder by zero")
	return func(c *agent.Context) int64 {
		x, y := a(c), b(c)
		if y == 0 {
			byZero(c)
		}
		return x % y
	}
}

func add(c *agent.Context, x, y int64, overflow func(*agent.Context)) int64 {
	if (x+y > x) != (y > 0) {
		overflow(c)
	}
	return x + y
}

const notANumber = "is not a number (NaN)"

func (ch *Checker) floatArithmetic(n *expr.Node, op string, left, right agent.Term) func(*agent.Context) float64 {
	a, b := left.Float, right.Float
	fault := ch.fault(n, notANumber)
	if left.Key != nil && right.Const && op != "%" {
		return keyAndConstant(op, left.Key.Offset, b(nil), fault)
	}
	switch op {
	case "+":
		return func(c *agent.Context) float64 { return number(c, a(c)+b(c), fault) }
	case "-":
		return func(c *agent.Context) float64 { return number(c, a(c)-b(c), fault) }
	case "*":
		return func(c *agent.Context) float64 { return number(c, float64(a(c)*b(c)), fault) }
	case "/":
		// Adding zero turns -0 into 0, so that no hidden sign decides which infinity.
		return func(c *agent.Context) float64 { return number(c, a(c)/(b(c)+0), fault) }
	}
	byZero := ch.fault(n, "is a remainder by zero")
	return func(c *agent.Context) float64 {
		x, y := a(c), b(c)
		if y == 0 {
			byZero(c)
		}
		return number(c, math.Mod(x, y), fault)
	}
}

// keyAndConstant is not inlined, as its closures would then inline nothing.
//
//go:noinline
func keyAndConstant(op string, key uintptr, y float64, fault func(*agent.Context)) func(*agent.Context) float64 {
	switch op {
	case "+":
		return func(c *agent.Context) float64 { return number(c, *memory.At[float64](c.Memory(), key)+y, fault) }
	case "-":
		return func(c *agent.Context) float64 { return number(c, *memory.At[float64](c.Memory(), key)-y, fault) }
	case "*":
		return func(c *agent.Context) float64 {
			return number(c, float64(*memory.At[float64](c.Memory(), key)*y), fault)
		}
	}
	return func(c *agent.Context) float64 { return number(c, *memory.At[float64](c.Memory(), key)/(y+0), fault) }
}

func number(c *agent.Context, x float64, fault func(*agent.Context)) float64 {
	if x != x {
		fault(c)
	}
	return x
}

func bothWays(scalar agent.Term) func(*agent.Context) gmath.Vec {
	value := scalar.Number().Float
	return func(c *agent.Context) gmath.Vec {
		x := value(c)
		return gmath.Vec{X: x, Y: x}
	}
}

// vecArithmetic gives an unset point if either is unset.
func (ch *Checker) vecArithmetic(n *expr.Node, op string, a, b func(*agent.Context) gmath.Vec) agent.Term {
	fault := ch.fault(n, notANumber)
	return agent.VecTerm(func(c *agent.Context) gmath.Vec {
		u, v := a(c), b(c)
		if !value.IsSet(u) || !value.IsSet(v) {
			return value.Nowhere()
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
		if !value.IsSet(u) {
			fault(c)
		}
		return u
	})
}
