package ai

import (
	"github.com/btarena/arena/ai/expr"
)

func (ch *Checker) logic(n *expr.Node) Term {
	left := ch.Check(n.Args[0], Type{Kind: Bool})
	right := ch.Check(n.Args[1], Type{Kind: Bool})
	if !left.Valid() || !right.Valid() {
		return Term{}
	}
	a, b := left.Bool, right.Bool
	if n.Text == "and" {
		return BoolTerm(func(c *Context) bool { return a(c) && b(c) }).foldedIf(left, right)
	}
	return BoolTerm(func(c *Context) bool { return a(c) || b(c) }).foldedIf(left, right)
}

// pair compiles two parts that must end up with one type, letting a word or none
// take the type of the other.
func (ch *Checker) pair(n, first, second *expr.Node, hint Type) (a, b Term, ok bool) {
	follow := func(other Term) Type {
		if other.Type.isNumber() {
			return wholeIf(hint)
		}
		return other.Type
	}
	if ch.adaptable(first) && !ch.adaptable(second) {
		b = ch.Guess(second, hint)
		a = ch.Guess(first, follow(b))
	} else {
		a = ch.Guess(first, hint)
		if !a.Valid() && ch.adaptable(second) {
			return a, b, false
		}
		b = ch.Guess(second, follow(a))
	}
	switch {
	case !a.Valid() || !b.Valid():
		return a, b, false
	case a.Type.Same(b.Type):
		return a, b, true
	case a.Type.isNumber() && b.Type.isNumber():
		return a.Number(), b.Number(), true
	}
	ch.Reject(n, "%s is of type %s and %s of type %s; they must be alike", first.Source, a.Type, second.Source, b.Type)
	return a, b, false
}

// order is a set of the ways in which two numbers can compare.
type order uint8

const (
	less order = 1 << iota
	equal
	greater
)

var orders = map[string]order{
	"<": less, "<=": less | equal, "==": equal, "!=": less | greater, ">=": greater | equal, ">": greater,
}

// holds has no branches, because comparisons across a crowd are hard to predict.
func holds[T int64 | float64](o order, x, y T) bool {
	return o>>((encodeBool(x >= y)+encodeBool(x > y))&3)&1 != 0
}

func (ch *Checker) comparison(n *expr.Node) Term {
	hint := Type{}
	if ch.adaptable(n.Args[0]) && ch.adaptable(n.Args[1]) {
		hint = Type{Choice, anyWord}
	}
	a, b, ok := ch.pair(n, n.Args[0], n.Args[1], hint)
	if !ok {
		return Term{}
	}
	o := orders[n.Text]
	same := o == equal
	var test func(*Context) bool
	switch kind := a.Type.Kind; {
	case !a.Type.isNumber() && !same && o != less|greater:
		return ch.Reject(n, "%s compares numbers, not values of type %s", n.Text, a.Type)
	case kind == Float:
		test = compare(ch.Scope, o, a, b, a.Float, b.Float)
	case kind == Int || kind == Choice || kind == Pawn:
		test = compare(ch.Scope, o, a, b, a.Int, b.Int)
	case kind == Bool:
		test = func(c *Context) bool { return (a.Bool(c) == b.Bool(c)) == same }
	case kind == Vec:
		test = func(c *Context) bool { return (encodeVec(a.Vec(c)) == encodeVec(b.Vec(c))) == same }
	default:
		return ch.Reject(n, "values of type %s cannot be compared", a.Type)
	}
	return BoolTerm(test).foldedIf(a, b)
}

// compare reads keys, parameters and constants in place. A key against one of
// the others is what most conditions are.
func compare[T int64 | float64](s *Scope, o order, a, b Term, left, right func(*Context) T) func(*Context) bool {
	isKey := a.key != nil && a.Type.Kind != Pawn
	if isKey && (b.Const || b.param != 0) {
		s.noteThreshold(a.key, b)
	}
	switch {
	case isKey && b.Const:
		return compareKey(o, a.key.offset, right(nil))
	case isKey && b.param != 0:
		key := a.key.offset
		param := paramOffset(b.param - 1)
		return func(c *Context) bool { return holds(o, *at[T](c.memory, key), *at[T](c.params, param)) }
	case b.Const:
		y := right(nil)
		return func(c *Context) bool { return holds(o, left(c), y) }
	}
	return func(c *Context) bool { return holds(o, left(c), right(c)) }
}

func compareKey[T int64 | float64](o order, key uintptr, y T) func(*Context) bool {
	switch o {
	case less:
		return func(c *Context) bool { return *at[T](c.memory, key) < y }
	case greater:
		return func(c *Context) bool { return *at[T](c.memory, key) > y }
	case equal:
		return func(c *Context) bool { return *at[T](c.memory, key) == y }
	}
	return func(c *Context) bool { return holds(o, *at[T](c.memory, key), y) }
}

func (ch *Checker) choice(n *expr.Node, hint Type) Term {
	test := ch.Check(n.Args[0], Type{Kind: Bool})
	a, b, ok := ch.pair(n, n.Args[1], n.Args[2], hint)
	if !ok || !test.Valid() {
		return Term{}
	}
	return Term{
		Type: a.Type,
		Bool: either(test.Bool, a.Bool, b.Bool), Int: either(test.Bool, a.Int, b.Int),
		Float: either(test.Bool, a.Float, b.Float), Vec: either(test.Bool, a.Vec, b.Vec),
		Word: either(test.Bool, a.Word, b.Word), Points: either(test.Bool, a.Points, b.Points),
	}.foldedIf(test, a, b)
}

func either[T any](test func(*Context) bool, a, b func(*Context) T) func(*Context) T {
	if a == nil {
		return nil
	}
	return func(c *Context) T {
		if test(c) {
			return a(c)
		}
		return b(c)
	}
}
