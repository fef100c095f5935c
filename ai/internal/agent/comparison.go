package agent

import (
	"math"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Order is a set of the ways in which two numbers can compare.
type Order uint8

// The ways.
const (
	Less Order = 1 << iota
	Equal
	Greater
)

// Holds has no branches, because comparisons across a crowd are hard to predict.
func Holds[T int64 | float64](o Order, x, y T) bool {
	return o>>((value.EncodeBool(x >= y)+value.EncodeBool(x > y))&3)&1 != 0
}

// Comparison is a test of a float, which has no effects, for being above or below a constant or a parameter.
type Comparison struct {
	// Name is the same for comparisons of one operand. The zero value is like no other.
	Name    Operand
	Operand Term
	Order   Order
	Limit   Term
	Part    int32
}

// Operand tells apart the expressions of a program.
type Operand struct {
	Brain int
	Text  string
}

// NewComparison returns the comparison of two terms, or nil if it is not of that sort.
func NewComparison(name Operand, a Term, o Order, b Term, part int32) *Comparison {
	if a.Type.Kind != value.Float || !b.Const && b.Param == 0 || o == Equal || o == Less|Greater {
		return nil
	}
	return &Comparison{name, a, o, b, part}
}

func (k *Comparison) sharesOperand(other *Comparison) bool {
	return other != nil && k.Name == other.Name && k.Name.Text != ""
}

// GoCall is a call of a Go function that has no arguments and gives a float.
type GoCall struct {
	Float  func(*Context) float64 // which may give NaN
	Part   int32
	Effect Activity
	OnNaN  func(*Context)
}

// bounds returns the range of an operand in which some comparisons of it keep their answers. The
// context may be nil if their limits are constant.
func bounds(c *Context, steps []taken) (low, high float64) {
	low = math.Inf(-1)
	high = math.Inf(1)
	for _, t := range steps {
		order, limit := t.step.Comparison.Order, t.step.Comparison.Limit.Float(c)
		if !t.answer {
			order ^= Less | Equal | Greater
		}
		above, below := limit, limit
		if order&Equal == 0 {
			above = beyond(limit, 1)
			below = beyond(limit, -1)
		}
		if order&Less == 0 {
			low = max(low, above)
		}
		if order&Greater == 0 {
			high = min(high, below)
		}
	}
	return low, high
}

// beyond returns the next float in a direction, or NaN, which no range holds, if there is none.
func beyond(x float64, sign int) float64 {
	if math.IsInf(x, sign) {
		return math.NaN()
	}
	return math.Nextafter(x, math.Inf(sign))
}

// Exceeds returns the step that tests whether one float, which has no effects, is above another.
func Exceeds(a, b Term, part int32) Step {
	comparison := NewComparison(Operand{}, a, Greater, b, part)
	if comparison == nil {
		comparison = NewComparison(Operand{}, b, Less, a, part)
	}
	return Step{Run: func(c *Context) bool { return a.Float(c) > b.Float(c) }, Comparison: comparison}
}

// Flag returns the test of an agent's own bool key as a comparison. Its word, 0 or 1, is also zero or the least float.
func Flag(key *Entry, part int32) *Comparison {
	offset := key.Offset
	word := FloatTerm(func(c *Context) float64 { return *memory.At[float64](c.memory, offset) })
	word.Key = key
	return NewComparison(Operand{Text: key.Slot}, word, Greater, ConstantOf(value.Of(0.0)), part)
}

// Negated returns the opposite comparison, or nil for nil.
func (k *Comparison) Negated() *Comparison {
	if k == nil {
		return nil
	}
	opposite := *k
	opposite.Order ^= Less | Equal | Greater
	return &opposite
}
