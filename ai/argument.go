package ai

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

// Expr is an argument that may be an expression. T is bool, int, int64, float64,
// string, gmath.Vec, []gmath.Vec, [Actor], [Target], [Duration], [Times], [Event]
// or an [Enumerated] type. The field tags min and max refuse numbers that are out
// of range, whether written in place or as a parameter.
type Expr[T any] struct {
	Source source.Code

	read               func(*Context) T // nil for a constant
	value              T
	given, self, param bool
}

// Const is a constant argument for a task built in Go.
func Const[T any](value T) Expr[T] { return Expr[T]{value: value, given: true} }

// Code is an argument for a task built in Go, written as it would be in YAML.
func Code[T any](text string) Expr[T] {
	return Expr[T]{Source: source.Code{Value: text, Pos: source.Caller()}, given: true}
}

// Get computes the argument. One that was left out is T's zero value.
func (e *Expr[T]) Get(c *Context) T {
	if e.read == nil {
		return e.value
	}
	return e.read(c)
}

// IsSet reports whether the argument was given or has a default.
func (e *Expr[T]) IsSet() bool { return e.given }

// IsSelf reports whether a compiled argument is just "self".
func (e *Expr[T]) IsSelf() bool { return e.self }

// Constant returns the value of a compiled argument, if it never changes.
func (e *Expr[T]) Constant() (T, bool) { return e.value, e.read == nil }

// Decode reads the argument's text.
func (e *Expr[T]) Decode(d *source.Decoder, v *source.Value) {
	*e = Expr[T]{Source: d.Code(v, "this argument"), given: true}
}

// TypeName names T as the reference does.
func (e *Expr[T]) TypeName() string { return nativeOf[T]().name }

func (e *Expr[T]) String() string {
	if e.Source.IsSet() || !e.given {
		return e.Source.Value
	}
	return fmt.Sprint(e.value)
}

// binder is a field that needs the scope that its task is compiled in.
type binder interface {
	bind(s *Scope, arg source.Key, use Use)
}

func (e *Expr[T]) bind(s *Scope, arg source.Key, use Use) {
	if !e.Source.IsSet() {
		return
	}
	bound := func(tag string, otherwise float64) float64 {
		if x, err := strconv.ParseFloat(arg.Field.Tag.Get(tag), 64); err == nil {
			return x
		}
		return otherwise
	}
	*e = BindWithin[T](s, e.Source, use, arg.Name, bound("min", math.Inf(-1)), bound("max", math.Inf(1)))
}

func (slot *Slot[T]) bind(s *Scope, arg source.Key, _ Use) {
	*slot = State[T](s, fmt.Sprint(arg.Name, " ", s.part.calls))
}

// Bind compiles an expression as a T. One that is not written gives T's zero value.
func Bind[T any](s *Scope, code source.Code, use Use) Expr[T] {
	return BindWithin[T](s, code, use, "", math.Inf(-1), math.Inf(1))
}

// BindWithin is [Bind] for a number, called what, that must lie in a range.
func BindWithin[T any](s *Scope, code source.Code, use Use, what string, least, most float64) Expr[T] {
	if !code.IsSet() {
		return Expr[T]{}
	}
	native := nativeOf[T]()
	if native.forever != nil && source.Word(code.Value) == "forever" {
		return Expr[T]{Source: code, value: *native.forever, given: true}
	}
	ch := s.checker(code, use)
	ch.limits = limits{what, least, most}
	var node *expr.Node
	if name, isParam := strings.CutPrefix(code.Value, "$"); native.text && (!isParam || !expr.IsName(name)) {
		node = &expr.Node{Kind: expr.String, Text: code.Value, Source: code.Value}
	} else {
		node = ch.parse(native.want)
	}
	if node == nil {
		return Expr[T]{Source: code, given: true}
	}
	e := Arg[T](ch, node)
	e.Source = code
	return e
}

// Arg compiles a part of an expression as a T, usually a function's argument.
func Arg[T any](ch *Checker, n *expr.Node) Expr[T] {
	native := nativeOf[T]()
	if native.from == nil {
		ch.Reject(n, "an expression cannot have the Go type %s", reflect.TypeFor[T]())
		return Expr[T]{}
	}
	if native.forever != nil && ch.limits.min < 0 {
		ch.limits.min = 0
		ch.limits.what = "a " + native.name
	}
	limits := ch.limits
	var term Term
	if native.check != nil {
		term = native.check(ch, n)
	} else {
		term = ch.Check(n, native.want)
	}
	switch {
	case !term.Valid():
		return Expr[T]{given: true}
	case !term.Const:
		return Expr[T]{read: native.from(term), given: true, self: term.Self, param: term.param != 0}
	case term.Type.isNumber():
		if err := limits.check(term.Eval(nil).Float); err != nil {
			ch.Reject(n, "%v", err)
		}
	}
	return Const(native.from(term)(nil))
}

// Preparer is a task or decorator that has more to do at compile time, once its
// arguments are bound.
type Preparer interface {
	Prepare(s *Scope)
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
