package agent

import (
	"math"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/internal/digest"
)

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
	Within(center value.Actor, radius float64, key uint64, visit func(value.Actor) bool)
}

const everywhere = math.MaxFloat64

type letter struct {
	event  value.Event
	from   value.Actor
	to     Audience
	radius float64
}

// nearSearch is the letter whose radius is being searched.
type nearSearch struct {
	letter
	reach func(value.Actor) bool // made once, so that a search allocates nothing
}

// Send sends an event, which is delivered on the next tick.
func (c *Context) Send(event value.Event, to Audience) {
	l := schedule.Extend(&c.out.letters)
	l.event = event
	l.from = c.self
	l.to = to
	l.radius = everywhere
	c.activity |= Acted
	if c.tracing {
		c.traceSend(event)
	}
}

//go:noinline
func (c *Context) traceSend(event value.Event) {
	c.Trace(Record{Kind: SendRecord, Text: event.String()})
}

// SendWithin is [Context.Send] to those within a radius. The host must be [Spatial].
func (c *Context) SendWithin(event value.Event, to Audience, radius float64) {
	if _, ok := c.host.(Spatial); !ok {
		c.Failf("an event cannot have a radius, because the crowd's host is not an ai.Spatial")
	}
	c.Send(event, to)
	c.out.letters[len(c.out.letters)-1].radius = min(radius, everywhere)
}

// Send delivers an event on the next tick to be run, after those that brains sent.
// The sender may be None.
func (cr *Crowd) Send(event value.Event, from, to value.Actor) {
	cr.mail.Next()
	cr.deliver(&letter{event: event, from: from}, to)
}

// post delivers a letter that may be for many.
func (cr *Crowd) post(l *letter) {
	switch {
	case l.radius < everywhere:
		cr.near.letter = *l
		audience := uint64(uint32(l.to)) << 32
		if l.to == ToTeam {
			audience |= uint64(cr.group(l.from).team.groups[0].first)
		}
		cr.host.(Spatial).Within(l.from, l.radius, digest.Scramble(digest.Scramble(uint64(l.event)+uint64(cr.now))^audience), cr.near.reach)
	case l.to == ToAll:
		cr.broadcast(schedule.Everyone, l, cr.groups)
	case l.to == ToTeam:
		t := cr.group(l.from).team
		cr.broadcast(t.board, l, t.groups)
	}
}

// reachNear reports whether no later letter of the same sort could be for the agent.
func (cr *Crowd) reachNear(a value.Actor) bool {
	switch l := &cr.near.letter; {
	case l.to < 0 && a == l.from:
		return false
	case l.to == Audience(a) || l.to == ToAll || l.to == ToTeam && cr.group(a).team == cr.group(l.from).team:
		cr.deliver(l, a)
	}
	return true
}

func (cr *Crowd) deliver(l *letter, to value.Actor) {
	if cr.mail.Deliver(l.event, l.from, to) {
		cr.table.Wake(to)
	}
}

func (cr *Crowd) broadcast(board schedule.Board, l *letter, audience []*Group) {
	if !cr.mail.Broadcast(board, l.event, l.from) {
		return
	}
	for _, g := range audience {
		cr.wakeGroup(g)
	}
}

// Events returns the events delivered to the agent on this tick, in the order sent.
func (c *Context) Events() []schedule.Delivery {
	if events, ok := c.crowd.mail.AtHand(c.self); ok {
		return events
	}
	if !c.hasEvents {
		c.events = c.crowd.mail.Gather(c.events, c.self, c.group.team.board)
		c.hasEvents = true
	}
	return c.events
}
