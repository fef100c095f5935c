package compile

import (
	"cmp"
	"math"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Bind compiles an expression as a T. One that is not written gives T's zero value.
func Bind[T any](s *Scope, code source.Code, use Use) agent.Expr[T] {
	return BindWithin[T](s, code, use, "", math.Inf(-1), math.Inf(1))
}

// BindWithin is [Bind] for a number, called what, that must lie in a range.
func BindWithin[T any](s *Scope, code source.Code, use Use, what string, least, most float64) agent.Expr[T] {
	if !code.IsSet() {
		return agent.Expr[T]{}
	}
	native := nativeOf[T]()
	if native.forever != nil && source.Word(code.Value) == "forever" {
		return agent.Expr[T]{Value: *native.forever, Given: true}
	}
	ch := s.checker(code, use)
	ch.limits = agent.Limits{What: what, Min: least, Max: most}
	var node *expr.Node
	if native.text && s.isPlain(code.Value, native.want) {
		node = plainText(code.Value)
	} else {
		node = ch.parse(native.want)
	}
	if node == nil {
		return agent.Expr[T]{Given: true}
	}
	bound := Arg[T](ch, node)
	if !ch.facts.Live || bound.Self || bound.Read == nil {
		return bound
	}
	s.draft().readsState = true
	if read := bound.Read; use != Argument { // a plan would not read it again
		bound.Read = func(c *agent.Context) T {
			c.Note(agent.Moved)
			return read(c)
		}
	}
	return bound
}

// Arg compiles a part of an expression as a T, usually a function's argument.
func Arg[T any](ch *Checker, n *expr.Node) agent.Expr[T] {
	native := nativeOf[T]()
	if native.limits != nil {
		ch.limits = agent.Limits{What: cmp.Or(ch.limits.What, native.limits.What), Min: max(ch.limits.Min, native.limits.Min), Max: min(ch.limits.Max, native.limits.Max)}
	}
	if native.forever != nil && ch.limits.Min < 0 {
		ch.limits.Min = 0
		ch.limits.What = "a " + native.name
	}
	limits := ch.limits
	var term agent.Term
	if native.check != nil {
		term = native.check(ch, n)
	} else {
		term = ch.Check(n, native.want)
	}
	switch {
	case !term.Valid():
		return agent.Expr[T]{Given: true}
	case !term.Const:
		return agent.Expr[T]{Read: native.from(term), Given: true, Self: term.Self, Param: term.Param}
	case term.Type.IsNumber():
		if err := limits.Check(term.Eval(nil).Float); err != nil {
			ch.Reject(n, "%v", err)
			return agent.Expr[T]{Given: true}
		}
	}
	return agent.Expr[T]{Value: native.from(term)(nil), Given: true}
}

// Weight compiles a share of a random choice, which is 1 if it is not written.
func Weight(s *Scope, weight source.Code) agent.Expr[float64] {
	weight.Value = cmp.Or(weight.Value, "1")
	return BindWithin[float64](s, weight, Decision, "a weight", 0, math.Inf(1))
}

// Score compiles a child's score under a utility, which is 0 if it is not written.
func (s *Scope) Score(score source.Code) agent.Term {
	score.Value = cmp.Or(score.Value, "0")
	return s.checker(score, Watch).whole(value.Type{Kind: value.Float})
}

// WithInertia returns each score with a utility's inertia added.
func (s *Scope) WithInertia(scores []agent.Term, inertia source.Code) (sums []agent.Term) {
	ch := s.checker(inertia, Watch)
	ch.limits = agent.Limits{What: "inertia", Max: math.Inf(1)}
	bonus := ch.whole(value.Type{Kind: value.Float})
	if !bonus.Valid() {
		return scores
	}
	if bonus.Const && bonus.Float(nil) < 0 {
		s.Errorf(inertia.Pos, "inertia cannot be negative")
	}
	for _, score := range scores {
		sums = append(sums, ch.arithmetic(ch.facts.Root, "+", score, bonus))
	}
	return sums
}
