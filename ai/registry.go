package ai

import (
	"reflect"

	"github.com/btarena/arena/ai/internal/compile"
)

// Registry holds the tasks, decorators and functions that brains can name.
// One registration feeds the loader, error hints, the schema and the reference.
// Start from bt.NewRegistry, which has all that needs no world.
type Registry compile.Registry

// Extension is a task, a decorator, a function or a type, as [NewTask], [NewInstant], [NewDecorator],
// [Func0] to [Func3] and [TypeOf] return them.
type Extension = compile.Extension

// Add registers extensions, each in place of any of the same name and sort, and returns the registry.
func (r *Registry) Add(extensions ...Extension) *Registry {
	(*compile.Registry)(r).Add(extensions...)
	return r
}

// TypeOf names a Go type, for a [Registry], so that brains can declare keys and payloads of it, and of "list of" it.
// Arguments and functions can have any type without that.
//
// Any Go integer goes with a key of type int, a float32 or a float64 with float, a string with text, a
// gmath.Vec with vec, and an [Actor] with pawn. A named number is still a number in expressions. Of a struct
// they can read the exported fields, and make one as [a, b, c]. The zero value, with [None] for its actors, is none.
func TypeOf[T any](name string) Extension {
	return compile.NamedType{Name: name, Type: reflect.TypeFor[T]()}
}
