package compile

import (
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// overGroup compiles count, any, all and sum.
func overGroup(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
	role := ch.compiler.Cast[source.Name(n.Args[0].Source)]
	switch {
	case ch.member != nil:
		return ch.Reject(n, "count, any, all and sum do not nest")
	case role == nil:
		ch.Unknown("group", source.Text{Value: n.Args[0].Source, Pos: ch.Place(n.Args[0])}, ch.compiler.castNames())
		return agent.Term{}
	case len(n.Args) == 1:
		return agent.ConstantOf(value.Of(role.Count))
	}
	function := source.Word(n.Text)
	want := value.Type{Kind: value.Bool}
	if function == "sum" {
		want = value.Type{}
	}
	ch.member = role
	each := ch.Check(n.Args[1], want)
	ch.member = nil
	ch.facts.Groups[n] = agent.OverMembers{Role: role, Each: each}
	first := role.First
	end := role.First + value.Actor(role.Count)
	test := each.Bool
	switch kind := each.Type.Kind; {
	case kind == value.Invalid:
		return agent.Term{}
	case function == "any" || function == "all":
		decisive := function == "any"
		return agent.BoolTerm(func(c *agent.Context) bool {
			for a := first; a < end; a++ {
				c.SetMember(a)
				if test(c) == decisive {
					return decisive
				}
			}
			return !decisive
		})
	case kind == value.Bool:
		return agent.IntTerm(total(first, end, func(c *agent.Context) int64 { return int64(value.EncodeBool(test(c))) }))
	case kind == value.Int:
		return agent.IntTerm(total(first, end, each.Int))
	case kind == value.Float:
		sum := total(first, end, each.Float)
		fault := ch.fault(n, notANumber)
		return agent.FloatTerm(func(c *agent.Context) float64 { return number(c, sum(c), fault) })
	}
	return ch.Reject(n.Args[1], "sum adds numbers, and %s is of type %s", n.Args[1].Source, each.Type)
}

func total[T int64 | float64](first, end value.Actor, each reader[T]) reader[T] {
	return func(c *agent.Context) (sum T) {
		for a := first; a < end; a++ {
			c.SetMember(a)
			sum += each(c)
		}
		return sum
	}
}
