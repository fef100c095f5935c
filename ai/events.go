package ai

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// Event is the name of an event, in a form that compares quickly.
//
//	e.String() string  // the name in lower case
type Event = value.Event

// EventNamed returns the event of a name, whatever its case.
func EventNamed(name string) Event {
	agent.GoEvents.Add(name)
	return value.EventNamed(name)
}

// Delivery is an event that has reached an agent.
//
//	Event Event
//	From  Actor  // None if it came from outside
type Delivery = schedule.Delivery

// Audience is whom an event is sent to: an [Actor] converted to this type, or one of the constants.
type Audience = agent.Audience

// Neither of these includes the sender.
const (
	ToTeam Audience = agent.ToTeam
	ToAll  Audience = agent.ToAll
)

// Spatial is a host whose agents have places, so that events can have a radius.
type Spatial interface {
	// Within visits the agents no farther than radius from the given one, in any order.
	// To save time it may pass over those for which visit has returned true under the same key.
	Within(center Actor, radius float64, key uint64, visit func(Actor) bool)
}

// Events returns the events delivered to the agent on this tick, in the order sent.
func (c *Context) Events() []Delivery { return c.inner().Events() }

// Send sends an event, which is delivered on the next tick.
func (c *Context) Send(event Event, to Audience) { c.inner().Send(event, to) }

// SendWithin is [Context.Send] to those within a radius. The host must be [Spatial].
func (c *Context) SendWithin(event Event, to Audience, radius float64) {
	c.inner().SendWithin(event, to, radius)
}

// Send delivers an event on the next tick to be run, after those that brains sent. The sender may
// be None. One name reaches an agent at most once a tick, unless it is a [Message].
func (cr *Crowd) Send(event Event, from, to Actor) error {
	return cr.send("Crowd.Send", event, from, to, nil)
}

func (cr *Crowd) send(method string, event Event, from, to Actor, payload *Value) error {
	err := cr.inner().Allows(method, to)
	if err == nil && from != None {
		err = cr.inner().Require(method, from)
	}
	if err == nil {
		cr.inner().Send(event, from, to, payload)
	}
	return err
}
