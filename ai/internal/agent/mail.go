package agent

import (
	"math"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/internal/digest"
)

// Audience is whom an event is sent to: an actor, or one of the constants.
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
	event   value.Event
	from    value.Actor
	to      Audience
	radius  float64
	payload int // its place in the output plus one
}

func (l *letter) hasPayload() bool { return l.payload != 0 }

// nearSearch is the letter whose radius is being searched.
type nearSearch struct {
	letter
	searches uint64
	reach    func(value.Actor) bool // made once, so that a search allocates nothing
}

// Send sends an event, which is delivered on the next tick.
func (c *Context) Send(event value.Event, to Audience) {
	if uint(to) >= uint(len(c.crowd.rows)) {
		c.checkAudience(to)
	}
	l := schedule.Extend(&c.out.letters)
	l.event = event
	l.from = c.self
	l.to = to
	l.radius = everywhere
	l.payload = 0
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

// Enclose gives a payload to the event that the agent has just sent.
func (c *Context) Enclose(payload value.Value) {
	c.out.payloads = append(c.out.payloads, payload)
	c.out.letters[len(c.out.letters)-1].payload = len(c.out.payloads)
	if c.tracing {
		c.out.records[len(c.out.records)-1].Value = payload
	}
}

//go:noinline
func (c *Context) checkAudience(to Audience) {
	if to < ToAll || to >= 0 {
		c.Failf("Send: %v", c.crowd.stray(value.Actor(to)))
	}
}

// Send delivers an event on the next tick to be run, after those that brains sent.
// The sender may be None, and the payload nil.
func (cr *Crowd) Send(event value.Event, from, to value.Actor, payload *value.Value) {
	cr.mail.Next()
	if payload != nil {
		cr.mail.Enclose(*payload)
	}
	cr.deliver(&letter{event: event, from: from}, to)
}

func (cr *Crowd) postAll(out *output) {
	for i := range out.letters {
		l := &out.letters[i]
		cr.mail.Next()
		if l.hasPayload() {
			cr.mail.Enclose(out.payloads[l.payload-1])
		}
		if l.to < 0 || l.radius != everywhere {
			cr.post(l)
		} else if to := value.Actor(l.to); cr.Has(to) && cr.mail.Deliver(l.event, l.from, to) { // deliver, which is too large to be inlined
			cr.table.Wake(to)
		}
	}
	clear(out.payloads)
	out.payloads = out.payloads[:0]
	out.letters = out.letters[:0]
}

// post delivers a letter that may be for many.
func (cr *Crowd) post(l *letter) {
	t := cr.rows[l.from].cohort.team
	switch {
	case l.radius < everywhere:
		cr.near.letter = *l
		cr.host.(Spatial).Within(l.from, l.radius, cr.sortOf(l, t), cr.near.reach)
	case l.to == ToAll:
		cr.broadcast(l, cr.mail.Everyone, schedule.Set{{End: value.Actor(len(cr.rows))}})
	case l.to == ToTeam:
		cr.broadcast(l, &t.board, t.members)
	}
}

// sortOf returns the same for letters of which no agent can get more than one.
func (cr *Crowd) sortOf(l *letter, t *team) uint64 {
	audience := uint64(uint32(l.to)) << 32
	if l.to == ToTeam {
		audience |= uint64(t.members[0].First)
	}
	sort := digest.Scramble(uint64(l.event)+uint64(cr.timeOf(l.from, cr.now).flicks())) ^ audience
	if l.hasPayload() {
		cr.near.searches++
		sort += digest.Scramble(cr.near.searches)
	}
	return digest.Scramble(sort)
}

// reachNear reports whether no later letter of the same sort could be for the agent.
func (cr *Crowd) reachNear(a value.Actor) bool {
	switch l := &cr.near.letter; {
	case l.to < 0 && a == l.from:
		return false
	case l.to == Audience(a) || l.to == ToAll || l.to == ToTeam && cr.row(a).cohort.team == cr.rows[l.from].cohort.team:
		cr.deliver(l, a)
	}
	return true
}

func (cr *Crowd) deliver(l *letter, to value.Actor) {
	if cr.Has(to) && cr.mail.Deliver(l.event, l.from, to) {
		cr.table.Wake(to)
	}
}

func (cr *Crowd) broadcast(l *letter, board *schedule.Board, audience schedule.Set) {
	if !l.hasPayload() {
		if cr.mail.Broadcast(board, l.event, l.from) {
			cr.wake(audience)
		}
		return
	}
	for a := range audience.All() {
		if a != l.from {
			cr.deliver(l, a)
		}
	}
}

// spill hands each agent its own copy of the broadcasts, for when not all will read them on one tick.
func (cr *Crowd) spill() {
	if cr.mail.HasBroadcasts() {
		cr.keepMail(cr.Has)
	}
}

// endMail drops the events that have been thought about.
func (cr *Crowd) endMail() {
	if cr.paused > 0 && cr.mail.HasEvents() {
		cr.keepMail(cr.Paused)
	} else {
		cr.mail.Clear()
	}
}

func (cr *Crowd) keepMail(of func(value.Actor) bool) {
	var letters []schedule.Letter
	var events []schedule.Delivery
	for a := range value.Actor(len(cr.rows)) {
		if !of(a) {
			continue
		}
		events = cr.mail.Gather(events, a, &cr.rows[a].cohort.team.board)
		for _, d := range events {
			letters = append(letters, cr.mail.Letter(d, a))
		}
	}
	cr.mail.Replace(letters)
}

// Events returns the events delivered to the agent on this tick, in the order sent.
func (c *Context) Events() []schedule.Delivery {
	if events, ok := c.crowd.mail.AtHand(c.self); ok {
		return events
	}
	if c.eventsOf != c.self {
		c.events = c.crowd.mail.Gather(c.events, c.self, &c.cohort.team.board)
		c.eventsOf = c.self
	}
	return c.events
}
