// Package memory is an agent's state: a block of words that holds no pointers, the layout that
// names each field in it, and how those fields are hashed and stored. What does hold pointers is
// in boxes beside the block.
package memory

import (
	"reflect"
	"unsafe"
)

// All use of unsafe is in this file.

// Block is the address of an agent's state, of its parameters, or of one value.
type Block struct{ base unsafe.Pointer }

// NewWords returns room for blocks. It has a word to spare, as a key of one word is addressed as a cell of two.
func NewWords(count int) []uint64 { return make([]uint64, count, count+1) }

// BlockAt returns the block that begins at one of the words.
func BlockAt(words []uint64, index int) Block { return Block{unsafe.Pointer(&words[index])} }

// BlockOf returns the address of a variable.
func BlockOf[T any](variable *T) Block { return Block{unsafe.Pointer(variable)} }

// Address is [BlockOf] for a variable that is known by reflection.
func Address(variable reflect.Value) Block { return Block{unsafe.Pointer(variable.UnsafeAddr())} }

// Plus returns the address of something inside the block.
func (b Block) Plus(offset uintptr) Block { return Block{unsafe.Add(b.base, offset)} }

// At returns the T at an offset that a [Layout] has given out for one.
func At[T any](b Block, offset uintptr) *T { return (*T)(unsafe.Add(b.base, offset)) }

// Variable returns what is at the address, given its type.
func (b Block) Variable(t reflect.Type) reflect.Value { return reflect.NewAt(t, b.base).Elem() }

// Pointee returns where the pointer at the address points, unless it is nil.
func (b Block) Pointee() (Block, bool) {
	pointer := *At[unsafe.Pointer](b, 0)
	return Block{pointer}, pointer != nil
}

// Items returns the first item and the length of the slice at the address.
func (b Block) Items() (first Block, length int) {
	items := *At[[]byte](b, 0)
	return Block{unsafe.Pointer(unsafe.SliceData(items))}, len(items)
}

func (b Block) bytes(size uintptr) []byte { return unsafe.Slice((*byte)(b.base), size) }

// Word returns the bits of a number of eight bytes.
func Word[T any](v T) uint64 { return *(*uint64)(unsafe.Pointer(&v)) }
