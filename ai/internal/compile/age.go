package compile

import (
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

var ageOf = &Function{
	Name: "age", Signature: "age(key)", MinArgs: 1, MaxArgs: 1, Compile: age,
	Doc: "The seconds since the key was last written, even with the value that it had; infinite before any write.",
}

func age(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
	arg := n.Args[0]
	if !ch.Guess(arg, value.Type{}).Valid() {
		return agent.Term{}
	}
	if arg.Kind == expr.Member && ch.observing {
		return ch.ageOfOthers(arg)
	}
	key := ch.brain.keys[source.Name(arg.Source)]
	if key == nil {
		return ch.Reject(arg, "age takes the name of a key, and %s is not one", arg.Source)
	}
	ch.time(key)
	return agent.FloatTerm(func(c *agent.Context) float64 {
		c.Poll()
		return key.Age(c, c)
	})
}

// ageOfOthers compiles age(guard.LastSeen).
func (ch *Checker) ageOfOthers(n *expr.Node) agent.Term {
	owner := Arg[value.Actor](ch, n.Args[0])
	for _, p := range ch.programsOf(n.Args[0]) {
		if key := p.Key(n.Text); key != nil && !key.IsTimed {
			return ch.Reject(n, "the brain does not keep the age of %s; declare it with expires: forever", key.Name)
		}
	}
	missing := ch.fault(n, "is read from a pawn that is unset or has no such key")
	return agent.FloatTerm(func(c *agent.Context) float64 {
		other, program := c.Look(owner.Get(c))
		key := program.Key(n.Text)
		if key == nil || !key.IsTimed {
			missing(c)
		}
		return key.Age(other, c)
	})
}

// time makes each write to a key note when it was made.
func (s *Scope) time(key *agent.Entry) {
	if !key.IsStamped {
		s.count(key)
		key.Stamp = slotOf[agent.Stamp](s, memory.Slot{Label: wholeBrain("stamp of "+source.Name(key.Name), memory.Lasting), Hashed: true})
	}
	key.IsStamped = true
	key.IsTimed = true
}

func (s *Scope) expire(key *agent.Entry, after source.Code) {
	s.time(key)
	key.Expires = after
	key.Lifetime = Bind[value.Duration](s, after, Argument)
	if !key.Shared {
		s.program.Expiring = append(s.program.Expiring, key)
	}
}
