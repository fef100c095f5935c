package ai

import (
	"cmp"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

// Event is the name of an event, in a form that compares quickly.
type Event int64

// EventNamed returns the event of a name, whatever its case.
func EventNamed(name string) Event {
	code, _ := anyWord.Code(name)
	return Event(code)
}

// String returns the name in lower case.
func (e Event) String() string { return anyWord.Word(int64(e)) }

// Delivery is an event that has reached an agent.
type Delivery struct {
	Event Event
	From  Actor // None if it came from outside

	order int32
}

// Events returns the events delivered to the agent on this tick, in the order sent.
func (c *Context) Events() []Delivery {
	m := &c.crowd.mail
	switch first := m.first[c.self]; {
	case m.broadcasting:
	case first == 0:
		return nil
	case m.direct[first-1].next == 0:
		return m.direct[first-1].only[:]
	}
	if !c.hasEvents {
		c.gather()
	}
	return c.events
}

func (c *Context) gather() {
	m := &c.crowd.mail
	c.events = c.events[:0]
	c.hasEvents = true
	for i := m.first[c.self]; i != 0; i = m.direct[i-1].next {
		c.events = append(c.events, m.direct[i-1].only[0])
	}
	if !m.broadcasting {
		return
	}
	for _, list := range [][]Delivery{m.all, c.group.team.mail} {
		for _, d := range list {
			i := slices.IndexFunc(c.events, func(have Delivery) bool { return have.Event == d.Event })
			switch {
			case d.From == c.self:
			case i < 0:
				c.events = append(c.events, d)
			case d.order < c.events[i].order:
				c.events[i] = d
			}
		}
	}
	slices.SortFunc(c.events, func(a, b Delivery) int { return cmp.Compare(a.order, b.order) })
}

// Listen notes that the brain waits for an event, so that "arena check" can warn
// if nobody sends it.
func (s *Scope) Listen(name source.Text) Event {
	if strings.HasPrefix(name.Value, "$") {
		s.Errorf(name.Pos, "an event to wait for is a plain name, not a parameter")
	}
	s.compiler.heard = append(s.compiler.heard, name)
	return EventNamed(name.Value)
}

// Sends notes that a task sends an event. See [Scope.Listen].
func (s *Scope) Sends(event *Expr[Event]) {
	if e, constant := event.Constant(); constant {
		s.compiler.NoteSent(e)
	} else {
		s.compiler.sendsAny = true
	}
}

func eventFunctions() []Extension {
	function := func(name, doc string, compile func(*Checker, Event) Term) *Function {
		return &Function{
			Name: name, Signature: name + `("name")`, Doc: doc, MinArgs: 1, MaxArgs: 1,
			Compile: func(ch *Checker, n *expr.Node, _ Type) Term {
				if ch.observing {
					return ch.Reject(n, "%s is for brains; have the brain set a key, and read that", name)
				}
				event, ok := ch.Name(n.Args[0])
				if !ok {
					return Term{}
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

func delivered(ch *Checker, event Event) Term {
	ch.facts.events = ch.facts.events || !ch.negated
	return BoolTerm(func(c *Context) bool {
		for _, d := range c.Events() {
			if d.Event == event {
				c.Poll() // it will be false on the next tick
				return true
			}
		}
		return false
	})
}

// sender remembers who last sent an event.
type sender struct {
	event Event
	key   *Entry
}

func senderOf(ch *Checker, event Event) Term {
	i := slices.IndexFunc(ch.senders, func(s sender) bool { return s.event == event })
	if i < 0 {
		name := "sender of " + event.String()
		key := ch.newEntry(source.Text{Value: name}, Type{Kind: Pawn}, false, name)
		key.hidden = true
		i = len(ch.senders)
		ch.senders = append(ch.senders, sender{event, key})
	}
	return ch.senders[i].key.term()
}

// remembering is a root that first notes who has sent it events.
type remembering struct {
	Behavior
	senders []sender
}

func (b *build) withSenders(root Behavior) Behavior {
	if b.senders == nil {
		return root
	}
	return &remembering{root, b.senders}
}

func (r *remembering) Start(c *Context) Status {
	r.note(c)
	return r.Behavior.Start(c)
}

func (r *remembering) Update(c *Context) Status {
	r.note(c)
	return r.Behavior.Update(c)
}

func (r *remembering) note(c *Context) {
	for _, d := range c.Events() {
		for _, s := range r.senders {
			if s.event == d.Event {
				s.key.put(c, uint64(d.From+1))
			}
		}
	}
}
