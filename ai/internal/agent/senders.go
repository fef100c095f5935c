package agent

import "github.com/btarena/arena/ai/internal/value"

// Sender remembers who last sent an event.
type Sender struct {
	Event value.Event
	Key   *Entry
}

// Remembering is a root that first notes who has sent it events.
type Remembering struct {
	Behavior
	Senders []Sender
}

func (r *Remembering) Start(c *Context) value.Status {
	r.note(c)
	return r.Behavior.Start(c)
}

func (r *Remembering) Update(c *Context) value.Status {
	r.note(c)
	return r.Behavior.Update(c)
}

func (r *Remembering) note(c *Context) {
	for _, d := range c.Events() {
		for _, s := range r.Senders {
			if s.Event == d.Event {
				s.Key.put(c, uint64(d.From+1))
			}
		}
	}
}
