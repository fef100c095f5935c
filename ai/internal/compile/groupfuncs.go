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
	case len(n.Args) == 1 && role.Open:
		return agent.IntTerm(total(role, func(*agent.Context) int64 { return 1 }))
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
	test := each.Bool
	switch kind := each.Type.Kind; {
	case kind == value.Invalid:
		return agent.Term{}
	case function == "any" || function == "all":
		decisive := function == "any"
		return agent.BoolTerm(func(c *agent.Context) bool {
			for a, end := c.Members(role); a < end; a++ {
				c.SetMember(a)
				if c.Plays(role, a) && test(c) == decisive {
					return decisive
				}
			}
			return !decisive
		})
	case kind == value.Bool:
		return agent.IntTerm(total(role, func(c *agent.Context) int64 { return int64(value.EncodeBool(test(c))) }))
	case kind == value.Int:
		return agent.IntTerm(total(role, each.Int))
	case kind == value.Float:
		sum := total(role, each.Float)
		fault := ch.fault(n, notANumber)
		return agent.FloatTerm(func(c *agent.Context) float64 { return number(c, sum(c), fault) })
	}
	return ch.Reject(n.Args[1], "sum adds numbers, and %s is of type %s", n.Args[1].Source, each.Type)
}

func total[T int64 | float64](role *agent.Role, each reader[T]) reader[T] {
	return func(c *agent.Context) (sum T) {
		for a, end := c.Members(role); a < end; a++ {
			c.SetMember(a)
			if c.Plays(role, a) {
				sum += each(c)
			}
		}
		return sum
	}
}

// onlyMember compiles the name of an open role, which is unset while nobody has it.
func (ch *Checker) onlyMember(n *expr.Node, role *agent.Role) agent.Term {
	several := ch.fault(n, "is more than one agent now; use count, any, all or sum, or name one as "+n.Text+"[0]")
	return agent.Term{Type: value.Type{Kind: value.Pawn}, Int: func(c *agent.Context) int64 {
		if c.Nth(role, 1) != value.None {
			several(c)
		}
		return int64(c.Nth(role, 0))
	}}
}

func (ch *Checker) nthMember(index *expr.Node, role *agent.Role) agent.Term {
	if index.Kind != expr.Int {
		return ch.Reject(index, "an index of %s is a whole number", role.Name)
	}
	return agent.Term{Type: value.Type{Kind: value.Pawn}, Int: func(c *agent.Context) int64 { return int64(c.Nth(role, int(index.Int))) }}
}
