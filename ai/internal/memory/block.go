// Package memory is an agent's state: a block of words that holds no pointers, the layout that
// names each field in it, and how those fields are hashed and stored.
package memory

import (
	"unsafe"

	"github.com/btarena/arena/ai/internal/value"
)

// All use of unsafe is in this file.

// Block is the address of an agent's state, or of a group's parameters.
type Block struct{ base unsafe.Pointer }

// BlockAt returns the block that begins at one of the words.
func BlockAt(words []uint64, index int) Block { return Block{unsafe.Pointer(&words[index])} }

// Blocks is the state of agents in a row, in a form that stays in registers.
type Blocks struct {
	base   unsafe.Pointer
	first  value.Actor
	stride int // in bytes
}

// BlocksAt returns the blocks of the agents from first on, which have so many words each.
func BlocksAt(words []uint64, first value.Actor, each int) Blocks {
	return Blocks{unsafe.Pointer(&words[0]), first, each * 8}
}

// Of returns one agent's block.
func (all Blocks) Of(a value.Actor) Block {
	return Block{unsafe.Add(all.base, int(a-all.first)*all.stride)}
}

// At returns the T at an offset that a [Layout] has given out for one.
func At[T any](b Block, offset uintptr) *T { return (*T)(unsafe.Add(b.base, offset)) }

// Reinterpret reads a word's bits as a number.
func Reinterpret[T int64 | float64](word *uint64) *T { return (*T)(unsafe.Pointer(word)) }
