package agent

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Term is a compiled expression. Of its functions, the one for its type is set.
type Term struct {
	Type  value.Type
	Bool  func(*Context) bool
	Int   func(*Context) int64 // also of a Pawn or a Choice
	Float func(*Context) float64
	Vec   func(*Context) gmath.Vec
	Word  func(*Context) string
	At    func(*Context) memory.Block // of Points or an Object; what is there must not be changed

	// Floats may be set beside Float, to compute it for many agents of one cohort in a tight loop. It must not
	// fault. The context is that of none of them in particular.
	Floats func(c *Context, agents []value.Actor, results []float64)

	// Floor may be set beside Float, for one that is costly. It is cheap, and never gives more.
	Floor func(*Context) float64
	// IsFleeting is set on a list that is not to be kept without a copy.
	IsFleeting bool
	// Const is set when the term needs no context, and Self when it is "self".
	Const, Self bool

	Call       *GoCall     // when the term is just that
	Comparison *Comparison // likewise
	Key        *Entry      // when the term is one of the agent's own keys
	Param      int         // when the term is a parameter, its place in the table plus one
}

// Valid reports whether the term compiled. If not, the error is reported.
func (t Term) Valid() bool { return t.Type.Kind != value.Invalid }

// Constant makes a term of a value.
func Constant(t value.Type, v value.Value) Term {
	term := Term{Type: t, Const: true}
	switch t.Kind {
	case value.Invalid:
	case value.Bool:
		truth := v.Bool()
		term.Bool = func(*Context) bool { return truth }
	case value.Float:
		number := v.Float
		term.Float = func(*Context) float64 { return number }
	case value.Vec:
		point := v.Vec
		term.Vec = func(*Context) gmath.Vec { return point }
	case value.Word:
		word := v.Word
		term.Word = func(*Context) string { return word }
	case value.Points, value.Object:
		at := memory.Address(value.ToGo(t, v))
		term.At = func(*Context) memory.Block { return at }
	default:
		number := v.Int
		term.Int = func(*Context) int64 { return number }
	}
	return term
}

// ConstantOf is [Constant] for a value that tells its whole type.
func ConstantOf(v value.Value) Term { return Constant(value.Type{Kind: v.Kind}, v) }

// BoolTerm makes a term of a function.
func BoolTerm(f func(*Context) bool) Term { return Term{Type: value.Type{Kind: value.Bool}, Bool: f} }

// IntTerm makes a term of a function.
func IntTerm(f func(*Context) int64) Term { return Term{Type: value.Type{Kind: value.Int}, Int: f} }

// FloatTerm makes a term of a function.
func FloatTerm(f func(*Context) float64) Term {
	return Term{Type: value.Type{Kind: value.Float}, Float: f}
}

// VecTerm makes a term of a function.
func VecTerm(f func(*Context) gmath.Vec) Term { return Term{Type: value.Type{Kind: value.Vec}, Vec: f} }

// Eval computes the term. The context may be nil if it is constant.
func (t Term) Eval(c *Context) value.Value {
	switch t.Type.Kind {
	case value.Bool:
		return value.Of(t.Bool(c))
	case value.Int:
		return value.Of(t.Int(c))
	case value.Float:
		return value.Of(t.Float(c))
	case value.Vec:
		return value.Of(t.Vec(c))
	case value.Word:
		return value.Of(t.Word(c))
	case value.Points, value.Object:
		return value.FromGo(t.Type, t.Kept(c).Variable(value.Stored(t.Type)))
	case value.Choice:
		code := t.Int(c)
		return value.Value{Kind: value.Choice, Int: code, Word: t.Type.Enum.Word(code)}
	case value.Pawn:
		v := value.Of(value.Actor(t.Int(c)))
		if c != nil && v.Actor() != value.None {
			v.Word = c.crowd.Name(v.Actor())
		}
		return v
	}
	return value.Value{}
}

// Kept is At for a value that will not change.
func (t *Term) Kept(c *Context) memory.Block {
	if !t.IsFleeting {
		return t.At(c)
	}
	shape := memory.ShapeOf(value.Stored(t.Type))
	own := shape.New()
	shape.Set(own, t.At(c))
	return own
}

// Number returns the term as a float, with true as 1. It must be a number or a bool.
func (t Term) Number() Term {
	var number Term
	switch whole, truth := t.Int, t.Bool; t.Type.Kind {
	case value.Int:
		number = FloatTerm(func(c *Context) float64 { return float64(whole(c)) })
	case value.Bool:
		number = FloatTerm(func(c *Context) float64 { return float64(value.EncodeBool(truth(c))) })
	default:
		return t
	}
	return number.FoldedIf(t)
}

// FoldedIf computes the term now if all its inputs are constant. One that faults
// is left to do so on the tick that reads it, if any does.
func (t Term) FoldedIf(inputs ...Term) (folded Term) {
	for _, input := range inputs {
		if !input.Const {
			return t
		}
	}
	defer func() {
		if recover() != nil {
			folded = t
		}
	}()
	return Constant(t.Type, t.Eval(nil))
}
