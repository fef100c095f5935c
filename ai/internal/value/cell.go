package value

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/digest"
)

// Cell is a value as stored. All zeros is every type's first value. Only a vec
// has the second word, and nothing else may touch it.
type Cell [2]uint64

// EncodeBool returns 1 for true.
func EncodeBool(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// EncodeFloat adds zero, which turns -0 into 0, so that equal numbers have equal bits.
func EncodeFloat(x float64) uint64 { return math.Float64bits(x + 0) }

// EncodeVec stores the unset vec as zeros.
func EncodeVec(v gmath.Vec) Cell {
	if !IsSet(v) {
		return Cell{}
	}
	return Cell{EncodeFloat(v.X) ^ digest.NaN, EncodeFloat(v.Y)}
}

// Vec undoes [EncodeVec].
func (c *Cell) Vec() gmath.Vec {
	return gmath.Vec{X: math.Float64frombits(c[0] ^ digest.NaN), Y: math.Float64frombits(c[1])}
}

// Encode returns a value as a key stores it.
func Encode(v Value) Cell {
	switch v.Kind {
	case Float:
		return Cell{EncodeFloat(v.Float)}
	case Vec:
		return EncodeVec(v.Vec)
	case Pawn:
		return Cell{uint64(v.Int + 1)}
	}
	return Cell{uint64(v.Int)}
}

// Decode undoes [Encode].
func Decode(t Type, c Cell) Value {
	switch t.Kind {
	case Bool:
		return Of(c[0] != 0)
	case Float:
		return Of(math.Float64frombits(c[0]))
	case Vec:
		return Of(c.Vec())
	case Pawn:
		return Of(Actor(c[0] - 1))
	case Choice:
		return Value{Kind: Choice, Int: int64(c[0]), Word: t.Enum.Word(int64(c[0]))}
	}
	return Of(int64(c[0]))
}
