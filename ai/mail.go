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
	Within(center Actor, radius float64, visit func(Actor))
}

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
	reach func(Actor)
}

type direct struct {
	Delivery
	to   Actor
	next int32
}

// Send sends an event, which is delivered on the next tick.
func (c *Context) Send(event Event, to Audience) { c.SendWithin(event, to, math.Inf(1)) }

// SendWithin is [Context.Send] to those within a radius. The host must be [Spatial].
func (c *Context) SendWithin(event Event, to Audience, radius float64) {
	if radius <= math.MaxFloat64 {
		if _, ok := c.host.(Spatial); !ok {
			c.Failf("an event cannot have a radius, because the crowd's host is not an ai.Spatial")
		}
	}
	c.out.letters = append(c.out.letters, letter{event, c.self, to, radius})
	c.stirs |= acted
	if c.tracing {
		c.Trace(Record{Kind: SendRecord, Text: event.String()})
	}
}

// Send delivers an event on the next tick to be run, after those that brains sent.
// The sender may be None.
func (cr *Crowd) Send(event Event, from, to Actor) {
	cr.post(&letter{event, from, Audience(to), math.Inf(1)})
}

func (cr *Crowd) post(l *letter) {
	m := &cr.mail
	m.count++
	switch {
	case l.radius <= math.MaxFloat64:
		if m.near = *l; m.reach == nil {
			m.reach = cr.reachNear
		}
		cr.host.(Spatial).Within(l.from, l.radius, m.reach)
	case l.to == ToAll:
		m.all = cr.broadcast(m.all, l, cr.groups)
	case l.to == ToTeam:
		t := cr.group(l.from).team
		t.mail = cr.broadcast(t.mail, l, t.groups)
	case l.to >= 0:
		cr.deliver(l, Actor(l.to))
	}
}

func (cr *Crowd) reachNear(a Actor) {
	l := &cr.mail.near
	if l.to == Audience(a) || a != l.from && (l.to == ToAll || l.to == ToTeam && cr.group(a).team == cr.group(l.from).team) {
		cr.deliver(l, a)
	}
}

func (cr *Crowd) deliver(l *letter, to Actor) {
	m := &cr.mail
	link := &m.first[to]
	for *link != 0 {
		d := &m.direct[*link-1]
		if d.Event == l.event {
			return
		}
		link = &d.next
	}
	*link = int32(len(m.direct) + 1)
	m.direct = append(m.direct, direct{Delivery{l.event, l.from, m.count}, to, 0})
	cr.Wake(to)
}

// broadcast keeps two senders of each event: the first reaches everyone else, and
// the second reaches the first.
func (cr *Crowd) broadcast(list []Delivery, l *letter, audience []*Group) []Delivery {
	senders := 0
	for _, d := range list {
		if d.Event == l.event {
			if senders++; senders == 2 || d.From == l.from {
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
	m.direct, m.all, m.broadcasting, m.count = m.direct[:0], m.all[:0], false, 0
}
