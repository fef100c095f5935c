package agent

import "github.com/btarena/arena/ai/internal/memory"

// Slot is a T that each agent has one of, zero at first. T holds no pointers.
type Slot[T any] struct{ offset uintptr }

// SlotAt returns the slot at an offset that the program's layout has given out for a T.
func SlotAt[T any](offset uintptr) Slot[T] { return Slot[T]{offset} }

// Of returns the running agent's T.
func (s Slot[T]) Of(c *Context) *T { return memory.At[T](c.memory, s.offset) }

func (s Slot[T]) in(b memory.Block) *T { return memory.At[T](b, s.offset) }

// Var is a [Slot] whose T may hold pointers.
type Var[T any] struct{ Place memory.Place }

// Of returns the running agent's T.
func (v Var[T]) Of(c *Context) *T { return memory.At[T](c.At(v.Place), 0) }
