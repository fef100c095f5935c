package agent

import (
	"errors"
	"fmt"
	"math"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Blackboard is one agent's keys, for use between ticks.
type Blackboard struct {
	crowd *Crowd
	actor value.Actor
}

// Blackboard returns an agent's keys.
func (cr *Crowd) Blackboard(a value.Actor) Blackboard { return Blackboard{cr, a} }

// Of returns whose keys they are.
func (b Blackboard) Of() (*Crowd, value.Actor) { return b.crowd, b.actor }

// Keys lists the keys in the order declared.
func (b Blackboard) Keys() []*outline.Key { return b.crowd.Program(b.actor).Keys }

// Get returns a key's value. Its Kind is Invalid if there is no such key.
func (b Blackboard) Get(name string) value.Value {
	entry := b.crowd.Program(b.actor).Key(name)
	if entry == nil {
		return value.Value{}
	}
	return entry.Read.Eval(b.crowd.Peek(b.actor))
}

// Value is [Blackboard.Get] for one of [Blackboard.Keys].
func (b Blackboard) Value(key *outline.Key) value.Value {
	entries := b.crowd.Program(b.actor).Entries
	if key.Index >= len(entries) || &entries[key.Index].Key != key { // it is from before a reload
		return b.Get(key.Name)
	}
	return entries[key.Index].Read.Eval(b.crowd.Peek(b.actor))
}

// Set writes a key, and wakes the agent to see it.
func (b Blackboard) Set(name string, v value.Value) error {
	program := b.crowd.Program(b.actor)
	entry := program.Key(name)
	if entry == nil {
		return b.crowd.errNoKey(b.actor, name)
	}
	v, err := program.Convert(v, entry.Type)
	if err == nil {
		err = b.crowd.checkCell(entry.Type.Kind, value.Encode(v))
	}
	if err != nil {
		return fmt.Errorf("key %s: %w", entry.Name, err)
	}
	b.crowd.write(b.actor, func(c *Context) { entry.Store(c, v) })
	return nil
}

func (cr *Crowd) errNoKey(a value.Actor, name string) error {
	return fmt.Errorf("%s has no key %q%s", cr.Name(a), name, source.Hint(name, cr.Program(a).KeyNames()))
}

var errNaN = errors.New("NaN is not a number")

// checkCell returns an error for what no key may hold.
func (cr *Crowd) checkCell(kind value.Kind, cell value.Cell) error {
	switch a := value.Actor(cell[0] - 1); {
	case kind == value.Pawn && cr.isGone(a):
		return cr.stray(a)
	case kind == value.Float && math.IsNaN(math.Float64frombits(cell[0])):
		return errNaN
	}
	return nil
}

// write writes an agent's keys between ticks, and wakes it if any has changed.
func (cr *Crowd) write(a value.Actor, put func(*Context)) {
	c := cr.beginWrite(a)
	put(c)
	cr.endWrite(c)
}

func (cr *Crowd) beginWrite(a value.Actor) *Context {
	c := cr.enter(&cr.outside, a, cr.now)
	c.tracing = cr.tracer.follows(a)
	c.activity = 0
	return c
}

func (cr *Crowd) endWrite(c *Context) {
	if c.activity == 0 {
		return
	}
	cr.table.WakeBy(c.self, cr.now.tick)
	cr.busy = reporting
	cr.flush(c.out)
	cr.busy = free
	cr.settleTeams()
}
