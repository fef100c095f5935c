package compile

import (
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/source"
)

// These are the fields of a task's struct that need the scope that it is compiled in. Package ai
// embeds each in a type of its own.

type binder interface {
	bind(s *Scope, arg source.Key, use Use)
}

// bindFields binds everything in a copy of a task's struct that needs it.
func (s *Scope) bindFields(v reflect.Value, arg source.Key, use Use) {
	if field, ok := v.Addr().Interface().(binder); ok {
		field.bind(s, arg, use)
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() && field.Tag.Get("key") != "-" {
				s.bindFields(v.Field(i), source.Key{Name: source.Snake(field.Name), Field: field}, use)
			}
		}
	case reflect.Slice:
		// The definition may be compiled again, so its own slice must stay as it is.
		if v.Len() > 0 {
			v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		}
		for i := range v.Len() {
			s.bindFields(v.Index(i), arg, use)
		}
	}
}

// ExprField is an argument that may be an expression.
type ExprField[T any] struct {
	Source source.Code
	Bound  agent.Expr[T]
}

// ConstField returns an argument that is a Go value.
func ConstField[T any](v T) ExprField[T] {
	return ExprField[T]{Bound: agent.Expr[T]{Value: v, Given: true}}
}

// CodeField returns an argument that is yet to be compiled.
func CodeField[T any](code source.Code) ExprField[T] {
	return ExprField[T]{code, agent.Expr[T]{Given: true}}
}

// Decode reads the argument's text.
func (e *ExprField[T]) Decode(d *source.Decoder, v *source.Value) {
	*e = CodeField[T](d.Code(v, "this argument"))
}

// TypeName names T as the reference does.
func (e *ExprField[T]) TypeName() string { return TypeName[T]() }

func (e *ExprField[T]) String() string {
	if e.Source.IsSet() || !e.Bound.Given {
		return e.Source.Value
	}
	return fmt.Sprint(e.Bound.Value)
}

func (e *ExprField[T]) bind(s *Scope, arg source.Key, use Use) {
	if !e.Source.IsSet() {
		return
	}
	limit := func(tag string, otherwise float64) float64 {
		if x, err := strconv.ParseFloat(arg.Field.Tag.Get(tag), 64); err == nil {
			return x
		}
		return otherwise
	}
	e.Bound = BindWithin[T](s, e.Source, use, arg.Name, limit("min", math.Inf(-1)), limit("max", math.Inf(1)))
}

// SlotField is state that lasts from one start of a task to the next.
type SlotField[T any] struct{ agent.Var[T] }

func (f *SlotField[T]) bind(s *Scope, arg source.Key, _ Use) {
	f.Var = CallState[T](s, arg.Name, memory.Lasting)
}

// KeyField is an argument that names a blackboard key.
type KeyField[T any] struct {
	Name source.Text

	entry *agent.Entry
	codec agent.Codec[T]
}

// Decode reads the key's name.
func (k *KeyField[T]) Decode(d *source.Decoder, v *source.Value) { d.Into(&k.Name, v, "a key") }

// TypeName names the key's type as the reference does.
func (k *KeyField[T]) TypeName() string { return nativeOf[T]().want.String() + " key" }

func (k *KeyField[T]) String() string { return k.Name.Value }

// Get reads the key.
func (k *KeyField[T]) Get(c *agent.Context) T {
	if k.codec.IsWord {
		return *memory.At[T](k.entry.Address(c), 0)
	}
	return k.codec.Get(c, k.entry)
}

// Set writes the key.
func (k *KeyField[T]) Set(c *agent.Context, v T) {
	if k.codec.IsWord {
		k.entry.PutWord(c, memory.Word(v))
	} else {
		k.codec.Put(c, k.entry, v)
	}
}

func (k *KeyField[T]) bind(s *Scope, arg source.Key, use Use) {
	if k.Name.Value == "" {
		s.Errorf(s.part.Pos, "%s needs the name of a key", arg.Name)
		return
	}
	k.entry = s.writable(k.Name)
	if k.entry == nil {
		return
	}
	native := nativeOf[T]()
	k.codec = native.Codec
	if native.Load == nil || !native.want.Same(k.entry.Type) {
		s.Errorf(k.Name.Pos, "%s needs a key of type %s, and %s is %s", arg.Name, native.want, k.entry.Name, k.entry.Type)
		return
	}
	s.checker(source.Code(k.Name), use).read(k.entry)
	s.draft().readsState = true
}
