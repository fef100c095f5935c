package ai

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

// These are embedded, to hide what only the loader and the compiler call.
type (
	exprField[T any] = compile.ExprField[T]
	keyField[T any]  = compile.KeyField[T]
	slotField[T any] = compile.SlotField[T]
)

// Expr is an argument that may be an expression. T is a boolean, a number, a string, a gmath.Vec, an
// [Actor], [Target], [Duration], [Times] or [Event], an [Enumerated] type, a slice, or a type of the game's own.
// The field tags min and max refuse numbers that are out of range, whether written in place or as a parameter.
type Expr[T any] struct{ exprField[T] }

// Const is a constant argument for a task built in Go.
func Const[T any](v T) Expr[T] { return Expr[T]{compile.ConstField(v)} }

// Code is an argument for a task built in Go, written as it would be in YAML.
func Code[T any](text string) Expr[T] {
	return Expr[T]{compile.CodeField[T](source.Code{Value: text, Pos: source.Caller()})}
}

// Get computes the argument. One that was left out is T's zero value.
func (e *Expr[T]) Get(c *Context) T {
	if e.Bound.Read == nil {
		return e.Bound.Value
	}
	return e.Bound.Read((*agent.Context)(c))
}

// IsSet reports whether the argument was given or has a default.
func (e *Expr[T]) IsSet() bool { return e.Bound.Given }

// Constant returns the argument's value, if it never changes.
func (e *Expr[T]) Constant() (T, bool) { return e.Bound.Constant() }

// Key is an argument that names a blackboard key of type T, for a task to read
// and write; see [TypeOf] for the types. It is Unreal's Blackboard Key Selector.
type Key[T any] struct{ keyField[T] }

// KeyNamed is a Key argument for a task built in Go.
func KeyNamed[T any](name string) Key[T] {
	return Key[T]{keyField[T]{Name: source.Text{Value: name, Pos: source.Caller()}}}
}

// Get reads the key. A slice that it returns must not be changed.
func (k *Key[T]) Get(c *Context) T { return k.keyField.Get(c.inner()) }

// Set writes the key, with a copy of any slice.
func (k *Key[T]) Set(c *Context, v T) { k.keyField.Set(c.inner(), v) }

// Slot, as an exported field of a task, is a T that each agent has one of. It is zero at first, and
// keeps its value from one start to the next. It is saved as the state of a [Task] is.
type Slot[T any] struct{ slotField[T] }

// Of returns the running agent's T.
func (s Slot[T]) Of(c *Context) *T { return s.Var.Of(c.inner()) }
