package memory

import (
	"math"
	"reflect"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/internal/digest"
)

// number is the kind and the size of a Go number or boolean.
type number struct {
	kind reflect.Kind
	size uint8
}

// read returns a number's bits, the same on every CPU.
func (n number) read(b Block) uint64 {
	switch {
	case n.kind == reflect.Float64 && math.IsNaN(*At[float64](b, 0)):
		return digest.NaN
	case n.kind == reflect.Float32 && math.IsNaN(float64(*At[float32](b, 0))):
		return 0x7fc00000
	case n.size == 8:
		return *At[uint64](b, 0)
	case n.kind == reflect.Int:
		return uint64(*At[int](b, 0))
	case n.size == 4:
		return uint64(*At[uint32](b, 0))
	case n.size == 2:
		return uint64(*At[uint16](b, 0))
	}
	return uint64(*At[uint8](b, 0))
}

func (n number) write(b Block, bits uint64) {
	switch {
	case n.kind == reflect.Bool:
		*At[bool](b, 0) = bits != 0
	case n.size == 8:
		*At[uint64](b, 0) = bits
	case n.size == 4:
		*At[uint32](b, 0) = uint32(bits)
	case n.size == 2:
		*At[uint16](b, 0) = uint16(bits)
	default:
		*At[uint8](b, 0) = uint8(bits)
	}
}

// Int reads an integer of the shape.
func (s *Shape) Int(b Block) int64 {
	bits := s.number.read(b)
	if s.number.kind > reflect.Int64 {
		return int64(bits)
	}
	spare := 64 - 8*s.number.size
	return int64(bits<<spare) >> spare
}

// SetInt writes an integer of the shape, and reports whether it fits.
func (s *Shape) SetInt(b Block, x int64) bool {
	s.number.write(b, uint64(x))
	return s.Int(b) == x
}

// Float reads a float of the shape.
func (s *Shape) Float(b Block) float64 {
	if s.number.kind == reflect.Float32 {
		return float64(*At[float32](b, 0))
	}
	return *At[float64](b, 0)
}

// SetFloat writes a float of the shape.
func (s *Shape) SetFloat(b Block, x float64) {
	if s.number.kind == reflect.Float32 {
		*At[float32](b, 0) = float32(x)
	} else {
		*At[float64](b, 0) = x
	}
}

// restore writes a number that was stored as some type, if this one can hold just that.
func (n number) restore(b Block, was string, bits uint64) bool {
	fits := was == n.kind.String()
	if from, to := numberTypes[was], numberTypes[n.kind.String()]; !fits && from.read != nil && to.read != nil {
		x := from.read(bits)
		bits = to.write(x)
		fits = math.Abs(x) < 1<<53 && to.read(bits) == x
	}
	n.write(b, bits)
	return fits
}

// numberType converts the bits that [number.read] gives.
type numberType struct {
	read  func(bits uint64) float64
	write func(number float64) uint64
}

var numberTypes = map[string]numberType{
	"int": integerType[int64](), "int8": integerType[int8](), "int16": integerType[int16](), "int32": integerType[int32](), "int64": integerType[int64](),
	"uint": integerType[uint64](), "uint8": integerType[uint8](), "uint16": integerType[uint16](), "uint32": integerType[uint32](), "uint64": integerType[uint64](),
	"bool":    {integerType[uint8]().read, func(x float64) uint64 { return value.EncodeBool(x != 0) }},
	"float64": {math.Float64frombits, math.Float64bits},
	"float32": {
		func(bits uint64) float64 { return float64(math.Float32frombits(uint32(bits))) },
		func(number float64) uint64 { return uint64(math.Float32bits(float32(number))) },
	},
}

func integerType[T int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64]() numberType {
	return numberType{
		func(bits uint64) float64 { return float64(T(bits)) },
		func(number float64) uint64 { return uint64(T(int64(number))) },
	}
}
