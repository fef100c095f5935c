package ai

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/outline"
)

// Blackboard is one agent's keys by their names, for use between ticks. A [Handle] is faster.
type Blackboard agent.Blackboard

// Blackboard returns an agent's keys.
func (cr *Crowd) Blackboard(a Actor) Blackboard { return Blackboard(cr.inner().Blackboard(a)) }

func (b Blackboard) shows(method string) bool {
	crowd, a := agent.Blackboard(b).Of()
	return crowd.Shows(method, a)
}

// Get returns a key's value. Its Kind is Invalid if there is no such key.
func (b Blackboard) Get(name string) Value {
	if !b.shows("Blackboard.Get") {
		return Value{}
	}
	agent.GoKeys.Add(name)
	return agent.Blackboard(b).Get(name)
}

// Set writes a key, and wakes the agent to see it.
func (b Blackboard) Set(name string, v Value) error {
	crowd, a := agent.Blackboard(b).Of()
	if err := crowd.Allows("Blackboard.Set", a); err != nil {
		return err
	}
	agent.GoKeys.Add(name)
	return agent.Blackboard(b).Set(name, v)
}

// Keys lists the keys in the order declared.
func (b Blackboard) Keys() []*outline.Key {
	b.shows("Blackboard.Keys")
	return agent.Blackboard(b).Keys()
}

// Value is [Blackboard.Get] for one of [Blackboard.Keys], with no search by name.
func (b Blackboard) Value(key *outline.Key) Value {
	if !b.shows("Blackboard.Value") {
		return Value{}
	}
	return agent.Blackboard(b).Value(key)
}
