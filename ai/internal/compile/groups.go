package compile

import (
	"math"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
)

// members compiles a role as a list.
func (ch *Checker) members(role *agent.Role) agent.Term {
	ch.facts.Live = true
	if role.Open {
		return FilledList(ch, func(c *agent.Context, room []value.Actor) []value.Actor { return c.AppendCalled(room, role) })
	}
	if role.Brood == nil {
		members := role.Fixed()
		return ListAt(func(*agent.Context) *[]value.Actor { return members })
	}
	ch.facts.World = true
	return ListAt(func(c *agent.Context) *[]value.Actor {
		c.Poll()
		return role.Brood.Members(c)
	})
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

func (ch *Checker) nthMember(n *expr.Node, role *agent.Role) agent.Term {
	index := ch.Check(n, value.Type{Kind: value.Int})
	isFixed := !role.Open && role.Brood == nil
	switch {
	case !index.Valid():
		return agent.Term{}
	case isFixed && index.Const && uint64(index.Int(nil)) >= uint64(role.Count):
		return ch.Reject(n, "%s has %d pawns, so its index is a whole number below that", role.Name, role.Count)
	case isFixed && index.Const:
		return agent.ConstantOf(value.Of(role.First + value.Actor(index.Int(nil))))
	case ch.fixed != nil:
		return ch.Reject(n, "the members of %s are not known before the run", role.Name)
	}
	ch.facts.Live = true
	ch.facts.World = ch.facts.World || !isFixed
	return agent.Term{Type: value.Type{Kind: value.Pawn}, Int: func(c *agent.Context) int64 {
		if !isFixed {
			c.Poll()
		}
		return int64(c.Nth(role, int(min(max(index.Int(c), -1), math.MaxInt32))))
	}}
}
