package agent

import (
	"reflect"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// ReadAt returns the term that reads a Go value, such as a field or an item, from where it is.
func ReadAt(t reflect.Type, at func(*Context) memory.Block) Term {
	shape := memory.ShapeOf(t)
	term := Term{Type: value.TypeFor(t)}
	switch term.Type.Kind {
	case value.Bool:
		term.Bool = func(c *Context) bool { return *memory.At[bool](at(c), 0) }
	case value.Int, value.Pawn:
		term.Int = func(c *Context) int64 { return shape.Int(at(c)) }
	case value.Float:
		term.Float = func(c *Context) float64 { return shape.Float(at(c)) }
	case value.Vec:
		term.Vec = func(c *Context) gmath.Vec { return *memory.At[gmath.Vec](at(c), 0) }
	case value.Word:
		term.Word = func(c *Context) string { return *memory.At[string](at(c), 0) }
	case value.Choice:
		term.Int = func(c *Context) int64 { return at(c).Variable(t).Addr().Interface().(interface{ Code() int64 }).Code() }
	default:
		term.At = at
	}
	return term
}

// WriteAt returns the function that puts the value of a term into a variable of a Go type, and
// reports whether it fits. The term must be of that type.
func WriteAt(t reflect.Type, term Term) func(c *Context, to memory.Block) bool {
	shape := memory.ShapeOf(t)
	return func(c *Context, to memory.Block) bool {
		switch term.Type.Kind {
		case value.Bool:
			*memory.At[bool](to, 0) = term.Bool(c)
		case value.Int, value.Pawn:
			return shape.SetInt(to, term.Int(c))
		case value.Float:
			shape.SetFloat(to, term.Float(c))
		case value.Vec:
			*memory.At[gmath.Vec](to, 0) = term.Vec(c)
		case value.Word:
			*memory.At[string](to, 0) = term.Word(c)
		case value.Choice:
			variable := to.Variable(t)
			variable.Set(variable.MethodByName("FromCode").Call([]reflect.Value{reflect.ValueOf(term.Int(c))})[0])
		default:
			shape.Set(to, term.At(c))
		}
		return true
	}
}
