package ai

import (
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

// overGroup compiles count, any, all and sum.
func overGroup(ch *Checker, n *expr.Node, _ Type) Term {
	role := ch.compiler.Cast[source.Name(n.Args[0].Source)]
	switch {
	case ch.member != nil:
		return ch.Reject(n, "count, any, all and sum do not nest")
	case role == nil:
		ch.Unknown("group", source.Text{Value: n.Args[0].Source, Pos: ch.Place(n.Args[0])}, ch.compiler.castNames())
		return Term{}
	case len(n.Args) == 1:
		return constantOf(ValueOf(role.Count))
	}
	function := source.Word(n.Text)
	want := Type{Kind: Bool}
	if function == "sum" {
		want = Type{}
	}
	ch.member = role
	each := ch.Check(n.Args[1], want)
	ch.member = nil
	ch.facts.groups[n] = overMembers{role, each}
	first := role.First
	end := role.First + Actor(role.Count)
	test := each.Bool
	switch kind := each.Type.Kind; {
	case kind == Invalid:
		return Term{}
	case function == "any" || function == "all":
		decisive := function == "any"
		return BoolTerm(func(c *Context) bool {
			for c.it = first; c.it < end; c.it++ {
				if test(c) == decisive {
					return decisive
				}
			}
			return !decisive
		})
	case kind == Bool:
		return IntTerm(total(first, end, func(c *Context) int64 { return int64(encodeBool(test(c))) }))
	case kind == Int:
		return IntTerm(total(first, end, each.Int))
	case kind == Float:
		sum := total(first, end, each.Float)
		fault := ch.fault(n, notANumber)
		return FloatTerm(func(c *Context) float64 { return number(c, sum(c), fault) })
	}
	return ch.Reject(n.Args[1], "sum adds numbers, and %s is of type %s", n.Args[1].Source, each.Type)
}

func total[T int64 | float64](first, end Actor, each reader[T]) reader[T] {
	return func(c *Context) (sum T) {
		for c.it = first; c.it < end; c.it++ {
			sum += each(c)
		}
		return sum
	}
}
