package compile

import (
	"slices"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Listen notes that the brain waits for an event, so that "arena check" can warn
// if nobody sends it.
func (s *Scope) Listen(name source.Text) value.Event {
	if strings.HasPrefix(name.Value, "$") {
		s.Errorf(name.Pos, "an event to wait for is a plain name, not a parameter")
	}
	s.compiler.heard = append(s.compiler.heard, name)
	return value.EventNamed(name.Value)
}

// Sends notes that a task sends an event. See [Scope.Listen].
func (s *Scope) Sends(event *agent.Expr[value.Event]) {
	if e, constant := event.Constant(); constant {
		s.compiler.NoteSent(e)
	} else {
		s.compiler.sendsAny = true
	}
}

func eventFunctions() []Extension {
	function := func(name, doc string, compile func(*Checker, value.Event) agent.Term) *Function {
		return &Function{
			Name: name, Signature: name + `("name")`, Doc: doc, MinArgs: 1, MaxArgs: 1,
			Compile: func(ch *Checker, n *expr.Node, _ value.Type) agent.Term {
				if ch.observing {
					return ch.Reject(n, "%s is for brains; have the brain set a key, and read that", name)
				}
				event, ok := ch.Name(n.Args[0])
				if !ok {
					return agent.Term{}
				}
				return compile(ch, ch.Listen(source.Text{Value: event, Pos: ch.Place(n.Args[0])}))
			},
		}
	}
	return []Extension{
		function("event", "Whether the event was delivered on this tick.", delivered),
		function("sender", "Who last sent this pawn the event; unset if nobody has.", senderOf),
	}
}

func delivered(ch *Checker, event value.Event) agent.Term {
	ch.facts.Events = ch.facts.Events || !ch.negated
	return agent.BoolTerm(func(c *agent.Context) bool {
		for _, d := range c.Events() {
			if d.Event == event {
				c.Poll() // it will be false on the next tick
				return true
			}
		}
		return false
	})
}

func senderOf(ch *Checker, event value.Event) agent.Term {
	i := slices.IndexFunc(ch.senders, func(s agent.Sender) bool { return s.Event == event })
	if i < 0 {
		name := "sender of " + event.String()
		key := ch.newEntry(source.Text{Value: name}, value.Type{Kind: value.Pawn}, false, name)
		key.Hidden = true
		i = len(ch.senders)
		ch.senders = append(ch.senders, agent.Sender{Event: event, Key: key})
	}
	return ch.senders[i].Key.Term()
}

func (b *build) withSenders(root agent.Behavior) agent.Behavior {
	if b.senders == nil {
		return root
	}
	return &agent.Remembering{Behavior: root, Senders: b.senders}
}
