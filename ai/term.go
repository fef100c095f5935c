package ai

import (
	"github.com/quasilyte/gmath"
)

// Term is a compiled expression. Of its functions, the one for its type is set.
type Term struct {
	Type   Type
	Bool   func(*Context) bool
	Int    func(*Context) int64 // also of a Pawn or a Choice
	Float  func(*Context) float64
	Vec    func(*Context) gmath.Vec
	Word   func(*Context) string
	Points func(*Context) []gmath.Vec

	// Floats may be set beside Float, to compute it for many agents of one group in
	// a tight loop. The context is that of none of them in particular.
	Floats func(c *Context, agents []Actor, results []float64)

	// Const is set when the term needs no context, and Self when it is "self".
	Const, Self bool

	key   *Entry // when the term is one of the agent's own keys
	param int    // when the term is a parameter, its place in the table plus one
}

// Valid reports whether the term compiled. If not, the error is reported.
func (t Term) Valid() bool { return t.Type.Kind != Invalid }

func constant(t Type, v Value) Term {
	term := Term{Type: t, Const: true}
	switch t.Kind {
	case Invalid:
	case Bool:
		truth := v.Bool()
		term.Bool = func(*Context) bool { return truth }
	case Float:
		number := v.Float
		term.Float = func(*Context) float64 { return number }
	case Vec:
		point := v.Vec
		term.Vec = func(*Context) gmath.Vec { return point }
	case Word:
		word := v.Word
		term.Word = func(*Context) string { return word }
	case Points:
		points := v.Points
		term.Points = func(*Context) []gmath.Vec { return points }
	default:
		number := v.Int
		term.Int = func(*Context) int64 { return number }
	}
	return term
}

func constantOf(v Value) Term { return constant(Type{Kind: v.Kind}, v) }

// BoolTerm makes a term of a function.
func BoolTerm(f func(*Context) bool) Term { return Term{Type: Type{Kind: Bool}, Bool: f} }

// IntTerm makes a term of a function.
func IntTerm(f func(*Context) int64) Term { return Term{Type: Type{Kind: Int}, Int: f} }

// FloatTerm makes a term of a function.
func FloatTerm(f func(*Context) float64) Term { return Term{Type: Type{Kind: Float}, Float: f} }

// VecTerm makes a term of a function.
func VecTerm(f func(*Context) gmath.Vec) Term { return Term{Type: Type{Kind: Vec}, Vec: f} }

// Eval computes the term. The context may be nil if it is constant.
func (t Term) Eval(c *Context) Value {
	switch t.Type.Kind {
	case Bool:
		return ValueOf(t.Bool(c))
	case Int:
		return ValueOf(t.Int(c))
	case Float:
		return ValueOf(t.Float(c))
	case Vec:
		return ValueOf(t.Vec(c))
	case Word:
		return ValueOf(t.Word(c))
	case Points:
		return ValueOf(t.Points(c))
	case Choice:
		code := t.Int(c)
		return Value{Kind: Choice, Int: code, Word: t.Type.Enum.Word(code)}
	case Pawn:
		v := ValueOf(Actor(t.Int(c)))
		if c != nil && v.Actor() != None {
			v.Word = c.crowd.Name(v.Actor())
		}
		return v
	}
	return Value{}
}

// Number returns the term as a float, with true as 1. It must be a number or a bool.
func (t Term) Number() Term {
	var number Term
	switch whole, truth := t.Int, t.Bool; t.Type.Kind {
	case Int:
		number = FloatTerm(func(c *Context) float64 { return float64(whole(c)) })
	case Bool:
		number = FloatTerm(func(c *Context) float64 { return float64(encodeBool(truth(c))) })
	default:
		return t
	}
	return number.foldedIf(t)
}

// foldedIf computes the term now if all its inputs are constant. One that faults
// is left to do so on the tick that reads it, if any does.
func (t Term) foldedIf(inputs ...Term) (folded Term) {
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
	return constant(t.Type, t.Eval(nil))
}
