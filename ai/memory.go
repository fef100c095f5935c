package ai

import (
	"math"
	"reflect"
	"unsafe"
)

// All use of unsafe is in this file. An agent's state is a block of words that
// holds no pointers, and a Slot is a typed offset into it.

// block is the address of an agent's state, or of a group's parameters.
type block struct{ base unsafe.Pointer }

func blockAt(words []uint64, index int) block { return block{unsafe.Pointer(&words[index])} }

// blocks is the state of all of a group's agents, in a form that stays in registers.
type blocks struct {
	base   unsafe.Pointer
	first  Actor
	stride int // in bytes
}

func (g *Group) blocks() blocks { return blocks{unsafe.Pointer(&g.memory[0]), g.first, g.stride * 8} }

func (all blocks) of(a Actor) block { return block{unsafe.Add(all.base, int(a-all.first)*all.stride)} }

func at[T any](b block, offset uintptr) *T { return (*T)(unsafe.Add(b.base, offset)) }

func reinterpret[T int64 | float64](word *uint64) *T { return (*T)(unsafe.Pointer(word)) }

// Slot is a T that each agent has one of, zero at first. As a field of a task
// it is allocated automatically, and keeps its value from one start to the next.
// T must hold no pointers, strings, slices or maps.
type Slot[T any] struct{ offset uintptr }

// Of returns the running agent's T.
func (s Slot[T]) Of(c *Context) *T { return (*T)(unsafe.Add(c.memory.base, s.offset)) }

func (s Slot[T]) in(b block) *T { return (*T)(unsafe.Add(b.base, s.offset)) }

// State allocates a slot that is part of the hash. The role tells it from the
// other slots of the scope's part, and is part of the hash too.
func State[T any](s *Scope, role string) Slot[T] { return allocate[T](s, s.tag(role), true) }

// Scratch allocates a slot for bookkeeping that the hash leaves out.
func Scratch[T any](s *Scope, role string) Slot[T] { return allocate[T](s, s.tag(role), false) }

func allocate[T any](s *Scope, name string, hashed bool) Slot[T] {
	t := reflect.TypeFor[T]()
	if t.Size() == 0 {
		return Slot[T]{}
	}
	leaves, err := leavesOf(t)
	if err != nil {
		s.Errorf(s.part.Pos, "the per-pawn state %s %v", t, err)
	}
	return Slot[T]{s.program.layout.add(&slot{name, s.part, s.part.caller}, t.Size(), leaves, hashed)}
}

// read returns the field's bits, the same on every CPU.
func (f *field) read(b block) uint64 {
	switch {
	case f.kind == reflect.Float64 && math.IsNaN(*at[float64](b, f.offset)):
		return unsetBits
	case f.kind == reflect.Float32 && math.IsNaN(float64(*at[float32](b, f.offset))):
		return 0x7fc00000
	case f.size == 8:
		return *at[uint64](b, f.offset)
	case f.kind == reflect.Int:
		return uint64(*at[int](b, f.offset))
	case f.size == 4:
		return uint64(*at[uint32](b, f.offset))
	case f.size == 2:
		return uint64(*at[uint16](b, f.offset))
	}
	return uint64(*at[uint8](b, f.offset))
}

func (f *field) write(b block, value uint64) {
	switch {
	case f.kind == reflect.Bool:
		*at[bool](b, f.offset) = value != 0
	case f.size == 8:
		*at[uint64](b, f.offset) = value
	case f.size == 4:
		*at[uint32](b, f.offset) = uint32(value)
	case f.size == 2:
		*at[uint16](b, f.offset) = uint16(value)
	default:
		*at[uint8](b, f.offset) = uint8(value)
	}
}
