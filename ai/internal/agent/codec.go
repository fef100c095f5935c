package agent

import (
	"reflect"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Codec is how values of a Go type are kept in a key.
type Codec[T any] struct {
	Type value.Type
	// Load reads from a key's address.
	Load func(memory.Block) T
	// Check is set if the key can hold more than a T can.
	Check func(memory.Block) error
	// Encode is nil if no cell holds the type.
	Encode func(T) value.Cell
	// IsWord is set if the cell is just the T's eight bytes, so that neither need be called.
	IsWord bool
}

// Get reads a key, and stops the agent if a T cannot hold its value.
func (k *Codec[T]) Get(c *Context, e *Entry) T {
	at := e.Address(c)
	if err := k.check(at); err != nil {
		c.Failf("key %s: %v", e.Name, err)
	}
	return k.Load(at)
}

func (k *Codec[T]) check(at memory.Block) error {
	if k.Check == nil {
		return nil
	}
	return k.Check(at)
}

// Put writes a key.
func (k *Codec[T]) Put(c *Context, e *Entry, v T) {
	if k.Encode != nil {
		e.PutCell(c, k.Encode(v))
	} else {
		e.Wrote(c, set(e.Shape, e.Address(c), v))
	}
}

// Wrap returns a copy as a value.
func (k *Codec[T]) Wrap(v T) value.Value {
	if k.Encode != nil {
		return value.Decode(k.Type, k.Encode(v))
	}
	stored := value.Stored(k.Type)
	shape := memory.ShapeOf(stored)
	if shape.Flat {
		return value.Value{Kind: value.Object, Object: v}
	}
	own := shape.New()
	set(shape, own, v)
	return value.FromGo(k.Type, own.Variable(stored))
}

// Unwrap undoes Wrap, for a value of the type. It stops the agent if a T cannot hold it.
func (k *Codec[T]) Unwrap(c *Context, v value.Value) T {
	if own, isPlain := v.Object.(T); isPlain {
		return own
	}
	if k.Encode != nil {
		at := memory.BlockOf(new(value.Encode(v)))
		if err := k.check(at); err != nil {
			c.Failf("%v", err)
		}
		return k.Load(at)
	}
	return k.Load(memory.Address(value.ToGo(k.Type, v)))
}

// set allocates only for what holds pointers and is not text.
func set[T any](shape *memory.Shape, to memory.Block, v T) (changed bool) {
	switch {
	case shape.Flat:
		return shape.SetFlat(to, memory.BlockOf(&v))
	case shape.Type.Kind() == reflect.String:
		changed = *memory.At[string](to, 0) != *memory.At[string](memory.BlockOf(&v), 0)
		*memory.At[T](to, 0) = v
		return changed
	}
	return shape.Set(to, memory.BlockOf(new(v)))
}
