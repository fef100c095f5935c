package ai

import (
	"fmt"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
)

// Handle reads and writes the key of one name as a Go type, with no search, and with no allocation unless it
// writes a slice or a pointer. It serves every agent whose brain has such a key, and outlives a reload.
type Handle[T any] struct{ key *agent.KeyHandle[T] }

// KeyOf returns the handle for one of a program's keys; see [TypeOf] for the types.
func KeyOf[T any](program *Program, name string) (Handle[T], error) {
	if program == nil {
		return Handle[T]{}, fmt.Errorf("there is no program to find the key %s in", name)
	}
	agent.GoKeys.Add(name)
	key := agent.NewKeyHandle(name, compile.CodecOf[T]())
	_, err := key.Find(program.inner())
	return Handle[T]{key}, err
}

// Get reads an agent's key between ticks. A slice that it returns must not be changed. If there is no
// such agent or key, it returns the key's unset value, and the next tick returns an error.
func (h Handle[T]) Get(crowd *Crowd, a Actor) T { return h.key.Get(crowd.inner(), a) }

// Set writes an agent's key between ticks, and wakes the agent if that is a change.
func (h Handle[T]) Set(crowd *Crowd, a Actor, v T) error { return h.key.Set(crowd.inner(), a, v) }

// Read is [Handle.Get] for the agent that is thinking.
func (h Handle[T]) Read(c *Context) T {
	c.Poll() // the compiler does not know that the key is read here
	key := h.key.Of(c.inner())
	return h.key.Codec.Get(c.inner(), key)
}

// Write is [Handle.Set] for the agent that is thinking.
func (h Handle[T]) Write(c *Context, v T) {
	key := h.key.Of(c.inner())
	h.key.Put(c.inner(), key, v)
}
