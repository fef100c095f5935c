package ai

import (
	"fmt"
	"iter"
	"reflect"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
)

// Message is an event that brings a payload of type T; see [TypeOf] for the types. Every one that is sent is
// delivered, however many come on one tick. A brain reads it with payload("name"), as the type
// that it gives under events.
type Message[T any] struct {
	event Event
	codec agent.Codec[T]
}

// MessageOf returns the message of a name, whatever its case.
func MessageOf[T any](name string) *Message[T] {
	codec := compile.CodecOf[T]()
	return &Message[T]{EventNamed(name), codec}
}

func (m *Message[T]) check() error {
	if m.codec.Load == nil {
		return fmt.Errorf("the event %s cannot bring a %s", m.event, reflect.TypeFor[T]())
	}
	return nil
}

// Send is [Crowd.Send] with a payload.
func (m *Message[T]) Send(crowd *Crowd, from, to Actor, payload T) error {
	if err := m.check(); err != nil {
		return err
	}
	wrapped := m.codec.Wrap(payload)
	return crowd.send("Message.Send", m.event, from, to, &wrapped)
}

// Post is [Context.Send] with a payload.
func (m *Message[T]) Post(c *Context, to Audience, payload T) {
	c.Send(m.event, to)
	m.enclose(c, payload)
}

// PostWithin is [Context.SendWithin] with a payload.
func (m *Message[T]) PostWithin(c *Context, to Audience, radius float64, payload T) {
	c.SendWithin(m.event, to, radius)
	m.enclose(c, payload)
}

func (m *Message[T]) enclose(c *Context, payload T) {
	if err := m.check(); err != nil {
		c.Failf("%v", err)
	}
	c.inner().Enclose(m.codec.Wrap(payload))
}

// Received yields the sender and the payload of each such event that the agent has on this tick, in the order sent.
func (m *Message[T]) Received(c *Context) iter.Seq2[Actor, T] {
	return func(yield func(Actor, T) bool) {
		for _, d := range c.Events() {
			if d.Event == m.event && !yield(d.From, m.codec.Unwrap(c.inner(), c.inner().Payload(d, m.codec.Type))) {
				return
			}
		}
	}
}
