package agent

import (
	"fmt"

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
		return fmt.Errorf("%s has no key %q%s", b.crowd.Name(b.actor), name, source.Hint(name, program.KeyNames()))
	}
	v, err := program.Convert(v, entry.Type)
	if err == nil && v.Kind == value.Pawn && (v.Actor() < value.None || int(v.Int) >= b.crowd.Len()) {
		err = fmt.Errorf("there is no actor %d", v.Int)
	}
	if err != nil {
		return fmt.Errorf("key %s: %w", entry.Name, err)
	}
	return b.crowd.between(b.actor, func(c *Context) { entry.PutCell(c, value.Encode(v)) })
}
