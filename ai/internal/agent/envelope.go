package agent

import (
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// Envelope is the hidden keys that remember an event's latest sender and payload. Either may be nil.
type Envelope struct {
	Event           value.Event
	Sender, Payload *Entry
}

// Remembering is a root that first opens the agent's events.
type Remembering struct{ Behavior }

// Start implements [Behavior].
func (r Remembering) Start(c *Context) value.Status {
	c.openAll()
	return r.Behavior.Start(c)
}

// Update implements [Behavior].
func (r Remembering) Update(c *Context) value.Status {
	c.openAll()
	return r.Behavior.Update(c)
}

func (c *Context) openAll() {
	for _, d := range c.Events() {
		c.Open(d)
	}
}

// Open makes an event the one that sender and payload tell of.
func (c *Context) Open(d schedule.Delivery) {
	for _, e := range c.cohort.program.Envelopes {
		if e.Event != d.Event {
			continue
		}
		if e.Sender != nil {
			e.Sender.put(c, uint64(d.From+1))
		}
		if e.Payload != nil {
			e.Payload.Store(c, c.Payload(d, e.Payload.Type))
		}
	}
}

// Payload returns that of an event as a type, which it must have. Without one, it is the type's zero value.
func (c *Context) Payload(d schedule.Delivery, t value.Type) value.Value {
	payload := c.crowd.mail.Payload(d)
	if payload == nil {
		return value.Zero(t)
	}
	v, err := payload.To(t)
	if saved, fromFile := payload.Object.(savedValue); fromFile {
		v, err = saved.to(t)
	}
	if err != nil {
		c.Failf("the payload of the event %s: %v", d.Event, err)
	}
	return v
}
