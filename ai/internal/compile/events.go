package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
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

func eventFunction(name, doc string, compile func(*Checker, source.Text) agent.Term) *Function {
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
			return compile(ch, source.Text{Value: event, Pos: ch.Place(n.Args[0])})
		},
	}
}

var payloadOf = eventFunction("payload", "What the event last brought, of the type that it has under events.", payload)

func eventFunctions() []Extension {
	return []Extension{
		eventFunction("event", "Whether the event was delivered on this tick.", delivered),
		eventFunction("sender", "Who last sent this pawn the event; unset if nobody has.", senderOf),
		payloadOf,
	}
}

func delivered(ch *Checker, name source.Text) agent.Term {
	event := ch.Listen(name)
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

func (b *build) envelope(event value.Event) *agent.Envelope {
	i := slices.IndexFunc(b.program.Envelopes, func(e agent.Envelope) bool { return e.Event == event })
	if i < 0 {
		i = len(b.program.Envelopes)
		b.program.Envelopes = append(b.program.Envelopes, agent.Envelope{Event: event})
	}
	return &b.program.Envelopes[i]
}

func senderOf(ch *Checker, name source.Text) agent.Term {
	e := ch.envelope(ch.Listen(name))
	if e.Sender == nil {
		label := wholeBrain("sender of "+e.Event.String(), memory.Lasting)
		e.Sender = ch.hiddenEntry(label.Name, value.Type{Kind: value.Pawn}, label)
	}
	return e.Sender.Term()
}

type declaredPayload struct {
	value.Type
	pos source.Pos
}

func (s *Scope) declarePayload(name source.Text, written KeyType) {
	event := value.EventNamed(name.Value)
	t := s.resolve(written, name.Pos)
	switch earlier, known := s.payloads[event]; {
	case !known:
		s.payloads[event] = declaredPayload{t, name.Pos}
		s.program.Payloads[event] = t
	case t.Kind != value.Invalid && earlier.Kind != value.Invalid && !t.Same(earlier.Type):
		s.Errorf(name.Pos, "two declarations of the event %s disagree: at %s it brings a %s", name.Value, earlier.pos, value.Describe(earlier.Type))
	}
}

func payload(ch *Checker, name source.Text) agent.Term {
	e := ch.envelope(ch.Listen(name))
	declared, known := ch.payloads[e.Event]
	if !known {
		ch.Errorf(name.Pos, "the brain does not say what %s brings; give its type under events, as in events: {%[1]s: float}", name.Value)
	}
	if declared.Kind == value.Invalid {
		return agent.Term{}
	}
	if e.Payload == nil {
		label := wholeBrain(fmt.Sprint("payload of ", e.Event, " as ", declared.Type), memory.Lasting)
		e.Payload = ch.hiddenEntry(label.Name, declared.Type, label)
	}
	return e.Payload.Term()
}

// Payload compiles what a task sends with an event, as the type that the brain has declared for it, if any.
func (s *Scope) Payload(event *agent.Expr[value.Event], code source.Code) agent.Term {
	e, _ := event.Constant()
	return s.Stored(code, s.payloads[e].Type)
}

func (b *build) withEnvelopes(root agent.Behavior) agent.Behavior {
	if b.program.Envelopes == nil {
		return root
	}
	return agent.Remembering{Behavior: root}
}
