package compile

import (
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

func (ch *Checker) logic(n *expr.Node) agent.Term {
	left := ch.Check(n.Args[0], value.Type{Kind: value.Bool})
	right := ch.Check(n.Args[1], value.Type{Kind: value.Bool})
	if !left.Valid() || !right.Valid() {
		return agent.Term{}
	}
	a, b := left.Bool, right.Bool
	if n.Text == "and" {
		return agent.BoolTerm(func(c *agent.Context) bool { return a(c) && b(c) }).FoldedIf(left, right)
	}
	return agent.BoolTerm(func(c *agent.Context) bool { return a(c) || b(c) }).FoldedIf(left, right)
}

// pair compiles two parts that must end up with one type, letting a word or none
// take the type of the other.
func (ch *Checker) pair(n, first, second *expr.Node, hint value.Type) (a, b agent.Term, ok bool) {
	follow := func(other agent.Term, own *expr.Node) value.Type {
		isUnsetHandle := other.Type.Go != nil && isNone(own)
		if other.Type.IsNumber() && !isUnsetHandle {
			return wholeIf(hint)
		}
		return other.Type
	}
	if ch.adaptable(first) && !ch.adaptable(second) {
		b = ch.Guess(second, hint)
		a = ch.Guess(first, follow(b, first))
	} else {
		a = ch.Guess(first, hint)
		if !a.Valid() && ch.adaptable(second) {
			return a, b, false
		}
		b = ch.Guess(second, follow(a, second))
	}
	switch {
	case !a.Valid() || !b.Valid():
		return a, b, false
	case a.Type.Same(b.Type):
		return a, b, true
	case a.Type.IsNumber() && b.Type.IsNumber():
		return a.Number(), b.Number(), true
	}
	ch.Reject(n, "%s is of type %s and %s of type %s; they must be alike", first.Source, a.Type, second.Source, b.Type)
	return a, b, false
}

var orders = map[string]agent.Order{
	"<":  agent.Less,
	"<=": agent.Less | agent.Equal,
	"==": agent.Equal,
	"!=": agent.Less | agent.Greater,
	">=": agent.Greater | agent.Equal,
	">":  agent.Greater,
}

func (ch *Checker) comparison(n *expr.Node) agent.Term {
	hint := value.Type{}
	if ch.adaptable(n.Args[0]) && ch.adaptable(n.Args[1]) {
		hint = value.Type{Kind: value.Choice, Enum: value.AnyWord}
	}
	rolls := ch.facts.Rolls
	a, b, ok := ch.pair(n, n.Args[0], n.Args[1], hint)
	if !ok {
		return agent.Term{}
	}
	o := orders[n.Text]
	same := o == agent.Equal
	var test func(*agent.Context) bool
	switch kind := a.Type.Kind; {
	case !a.Type.IsNumber() && !same && o != agent.Less|agent.Greater:
		return ch.Reject(n, "%s compares numbers, not values of type %s", n.Text, a.Type)
	case a.Call != nil && b.Const:
		test = compareCall(o, *a.Call, b.Float(nil))
	case kind == value.Float:
		test = compare(o, a, b, a.Float, b.Float)
	case kind == value.Int || kind == value.Choice || kind == value.Pawn:
		test = compare(o, a, b, a.Int, b.Int)
	case kind == value.Bool:
		test = func(c *agent.Context) bool { return (a.Bool(c) == b.Bool(c)) == same }
	case kind == value.Vec:
		test = func(c *agent.Context) bool { return (value.EncodeVec(a.Vec(c)) == value.EncodeVec(b.Vec(c))) == same }
	case kind == value.Word:
		test = func(c *agent.Context) bool { return (a.Word(c) == b.Word(c)) == same }
	default:
		shape := memory.ShapeOf(value.Stored(a.Type))
		test = func(c *agent.Context) bool { return shape.Equal(a.At(c), b.At(c)) == same }
	}
	term := agent.BoolTerm(test)
	if ch.facts.Rolls == rolls {
		term.Comparison = agent.NewComparison(agent.Operand{Brain: ch.brain.id, Text: n.Args[0].Source}, a, o, b, ch.part.ID)
	}
	if ch.facts.Rolls == rolls && a.Type.IsNumber() && ch.use != Argument && ch.depth == 0 && !ch.observing && (!a.Const || !b.Const) {
		left, right := a.Number().Float, b.Number().Float
		ch.program.Gaps = append(ch.program.Gaps, func(c *agent.Context) float64 { return left(c) - right(c) })
	}
	return term.FoldedIf(a, b)
}

// compare reads keys, parameters and constants in place. A key against one of
// the others is what most conditions are.
func compare[T int64 | float64](o agent.Order, a, b agent.Term, left, right func(*agent.Context) T) func(*agent.Context) bool {
	isKey := a.Key != nil && a.Type.Kind != value.Pawn
	switch {
	case isKey && b.Const:
		return compareKey(o, a.Key.Offset, right(nil))
	case isKey && b.Param != 0:
		key := a.Key.Offset
		param := agent.ParamOffset(b.Param - 1)
		return func(c *agent.Context) bool {
			return agent.Holds(o, *memory.At[T](c.Memory(), key), *memory.At[T](c.Params(), param))
		}
	case b.Const:
		y := right(nil)
		return func(c *agent.Context) bool { return agent.Holds(o, left(c), y) }
	}
	return func(c *agent.Context) bool { return agent.Holds(o, left(c), right(c)) }
}

// compareCall is not inlined, as its closure would then inline nothing.
//
//go:noinline
func compareCall(o agent.Order, call agent.GoCall, y float64) func(*agent.Context) bool {
	return func(c *agent.Context) bool {
		c.Enter(call.Part)
		c.Note(call.Effect)
		return agent.Holds(o, number(c, call.Float(c), call.OnNaN), y)
	}
}

// compareKey is not inlined, as its closures would then inline nothing.
//
//go:noinline
func compareKey[T int64 | float64](o agent.Order, key uintptr, y T) func(*agent.Context) bool {
	switch o {
	case agent.Less:
		return func(c *agent.Context) bool { return *memory.At[T](c.Memory(), key) < y }
	case agent.Greater:
		return func(c *agent.Context) bool { return *memory.At[T](c.Memory(), key) > y }
	case agent.Equal:
		return func(c *agent.Context) bool { return *memory.At[T](c.Memory(), key) == y }
	}
	return func(c *agent.Context) bool { return agent.Holds(o, *memory.At[T](c.Memory(), key), y) }
}

func (ch *Checker) choice(n *expr.Node, hint value.Type) agent.Term {
	test := ch.Check(n.Args[0], value.Type{Kind: value.Bool})
	a, b, ok := ch.pair(n, n.Args[1], n.Args[2], hint)
	if !ok || !test.Valid() {
		return agent.Term{}
	}
	return agent.Term{
		Type: a.Type,
		Bool: either(test.Bool, a.Bool, b.Bool), Int: either(test.Bool, a.Int, b.Int),
		Float: either(test.Bool, a.Float, b.Float), Vec: either(test.Bool, a.Vec, b.Vec),
		Word: either(test.Bool, a.Word, b.Word), At: either(test.Bool, a.At, b.At),
		IsFleeting: a.IsFleeting || b.IsFleeting,
	}.FoldedIf(test, a, b)
}

func either[T any](test func(*agent.Context) bool, a, b func(*agent.Context) T) func(*agent.Context) T {
	if a == nil {
		return nil
	}
	return func(c *agent.Context) T {
		if test(c) {
			return a(c)
		}
		return b(c)
	}
}

func isNone(n *expr.Node) bool { return n.Kind == expr.Name && source.Name(n.Text) == "none" }
