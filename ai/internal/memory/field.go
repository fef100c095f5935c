package memory

import (
	"math"
	"reflect"

	"github.com/btarena/arena/internal/digest"
)

// field is one number in the block. Its tag, which the hash takes, stays the same wherever it is put.
type field struct {
	tag    uint64
	offset uintptr
	kind   reflect.Kind
	size   uint8
	hashed bool
	slot   *Slot
	leaf   *leaf
}

// read returns the field's bits, the same on every CPU.
func (f *field) read(b Block) uint64 {
	switch {
	case f.kind == reflect.Float64 && math.IsNaN(*At[float64](b, f.offset)):
		return digest.NaN
	case f.kind == reflect.Float32 && math.IsNaN(float64(*At[float32](b, f.offset))):
		return 0x7fc00000
	case f.size == 8:
		return *At[uint64](b, f.offset)
	case f.kind == reflect.Int:
		return uint64(*At[int](b, f.offset))
	case f.size == 4:
		return uint64(*At[uint32](b, f.offset))
	case f.size == 2:
		return uint64(*At[uint16](b, f.offset))
	}
	return uint64(*At[uint8](b, f.offset))
}

func (f *field) write(b Block, bits uint64) {
	switch {
	case f.kind == reflect.Bool:
		*At[bool](b, f.offset) = bits != 0
	case f.size == 8:
		*At[uint64](b, f.offset) = bits
	case f.size == 4:
		*At[uint32](b, f.offset) = uint32(bits)
	case f.size == 2:
		*At[uint16](b, f.offset) = uint16(bits)
	default:
		*At[uint8](b, f.offset) = uint8(bits)
	}
}
