package ai

import "math"

// Audience is whom an event is sent to: an [Actor], or one of the constants.
type Audience int32

// Neither of these includes the sender.
const (
	ToTeam Audience = -2
	ToAll  Audience = -3
)

// Spatial is a host whose agents have places, so that events can have a radius.
type Spatial interface {
	// Within visits the agents no farther than radius from the given one, in any order.
	// To save time it may pass over those for which visit has returned true under the same key.
	Within(center Actor, radius float64, key uint64, visit func(Actor) bool)
}

const everywhere = math.MaxFloat64

type letter struct {
	event  Event
	from   Actor
	to     Audience
	radius float64
}

// mail is the events for the next tick to be run. A broadcast is stored once.
type mail struct {
	first        []int32 // by actor, its first event's place in direct plus one
	direct       []direct
	all          []Delivery
	broadcasting bool
	count        int32

	near  letter // the letter whose radius is being searched
	reach func(Actor) bool
}

type direct struct {
	only [1]Delivery // an array, so that a lone event needs no copying to be a list
	to   Actor
	next int32
}

// Send sends an event, which is delivered on the next tick.
func (c *Context) Send(event Event, to Audience) {
	l := extend(&c.out.letters)
	l.event = event
	l.from = c.self
	l.to = to
	l.radius = everywhere
	c.stirs |= acted
	if c.tracing {
		c.traceSend(event)
	}
}

//go:noinline
func (c *Context) traceSend(event Event) { c.Trace(Record{Kind: SendRecord, Text: event.String()}) }

// SendWithin is [Context.Send] to those within a radius. The host must be [Spatial].
func (c *Context) SendWithin(event Event, to Audience, radius float64) {
	if _, ok := c.host.(Spatial); !ok {
		c.Failf("an event cannot have a radius, because the crowd's host is not an ai.Spatial")
	}
	c.Send(event, to)
	c.out.letters[len(c.out.letters)-1].radius = min(radius, everywhere)
}

// Send delivers an event on the next tick to be run, after those that brains sent.
// The sender may be None.
func (cr *Crowd) Send(event Event, from, to Actor) {
	cr.mail.count++
	cr.deliver(&letter{event: event, from: from}, to)
}

// post delivers a letter that may be for many.
func (cr *Crowd) post(l *letter) {
	m := &cr.mail
	switch {
	case l.radius < everywhere:
		m.near = *l
		if m.reach == nil {
			m.reach = cr.reachNear
		}
		audience := uint64(uint32(l.to)) << 32
		if l.to == ToTeam {
			audience |= uint64(cr.group(l.from).team.groups[0].first)
		}
		cr.host.(Spatial).Within(l.from, l.radius, scramble(scramble(uint64(l.event)+uint64(cr.now))^audience), m.reach)
	case l.to == ToAll:
		m.all = cr.broadcast(m.all, l, cr.groups)
	case l.to == ToTeam:
		t := cr.group(l.from).team
		t.mail = cr.broadcast(t.mail, l, t.groups)
	}
}

// reachNear reports whether no later letter of the same sort could be for the agent.
func (cr *Crowd) reachNear(a Actor) bool {
	switch l := &cr.mail.near; {
	case l.to < 0 && a == l.from:
		return false
	case l.to == Audience(a) || l.to == ToAll || l.to == ToTeam && cr.group(a).team == cr.group(l.from).team:
		cr.deliver(l, a)
	}
	return true
}

func (cr *Crowd) deliver(l *letter, to Actor) {
	m := &cr.mail
	link := &m.first[to]
	for *link != 0 {
		d := &m.direct[*link-1]
		if d.only[0].Event == l.event {
			return
		}
		link = &d.next
	}
	*link = int32(len(m.direct) + 1)
	d := extend(&m.direct)
	d.only[0].Event = l.event
	d.only[0].From = l.from
	d.only[0].order = m.count
	d.to = to
	d.next = 0
	cr.Wake(to)
}

// broadcast keeps two senders of each event: the first reaches everyone else, and
// the second reaches the first.
func (cr *Crowd) broadcast(list []Delivery, l *letter, audience []*Group) []Delivery {
	senders := 0
	for _, d := range list {
		if d.Event == l.event {
			senders++
			if senders == 2 || d.From == l.from {
				return list
			}
		}
	}
	if len(list) == 0 {
		cr.mail.broadcasting = true
		for _, g := range audience {
			cr.wakeGroup(g)
		}
	}
	return append(list, Delivery{l.event, l.from, cr.mail.count})
}

func (m *mail) clear(cr *Crowd) {
	for i := range m.direct {
		m.first[m.direct[i].to] = 0
	}
	if m.broadcasting {
		for _, t := range cr.teams {
			t.mail = t.mail[:0]
		}
	}
	m.direct = m.direct[:0]
	m.all = m.all[:0]
	m.broadcasting = false
	m.count = 0
}

// extend adds an item to be filled in place. Appending a struct literal builds it on
// the stack and copies it, which stalls the CPU for longer than the rest of a send.
func extend[T any](list *[]T) *T {
	n := len(*list)
	if n == cap(*list) {
		*list = append(*list, *new(T))
	}
	*list = (*list)[:n+1]
	return &(*list)[n]
}
