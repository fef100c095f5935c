package ai

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/outline"
)

// Blackboard is one agent's keys, for use between ticks. It is a handle, cheap to make and copy.
type Blackboard agent.Blackboard

// Blackboard returns an agent's keys.
func (cr *Crowd) Blackboard(a Actor) Blackboard { return Blackboard(cr.inner().Blackboard(a)) }

// Get returns a key's value. Its Kind is Invalid if there is no such key.
func (b Blackboard) Get(name string) Value { return agent.Blackboard(b).Get(name) }

// Set writes a key, and wakes the agent to see it.
func (b Blackboard) Set(name string, v Value) error { return agent.Blackboard(b).Set(name, v) }

// Keys lists the keys in the order declared.
func (b Blackboard) Keys() []*outline.Key { return agent.Blackboard(b).Keys() }

// Value is [Blackboard.Get] for one of [Blackboard.Keys], with no search by name.
func (b Blackboard) Value(key *outline.Key) Value { return agent.Blackboard(b).Value(key) }
