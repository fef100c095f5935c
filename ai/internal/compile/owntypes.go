package compile

import (
	"fmt"
	"math"
	"reflect"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// own is the native of any Go type that expressions do not have themselves.
func own[T any]() native[T] {
	t := reflect.TypeFor[T]()
	want := value.TypeFor(t)
	shape := memory.ShapeOf(t)
	var n native[T]
	switch want.Kind {
	case value.Choice:
		return enumerated[T](want)
	case value.Int:
		return ownInteger[T](shape, want)
	case value.Bool:
		n = converted(nativeOf[bool](), reinterpret[T, bool], reinterpret[bool, T])
	case value.Word:
		n = converted(nativeOf[string](), reinterpret[T, string], reinterpret[string, T])
	case value.Float:
		n = converted(nativeOf[float64](), func(v T) float64 { return shape.Float(memory.BlockOf(&v)) }, func(x float64) (v T) {
			shape.SetFloat(memory.BlockOf(&v), x)
			return v
		})
	default:
		n = native[T]{name: want.String()}
		n.Load = load[T]
		n.from = func(term agent.Term) func(*agent.Context) T {
			return func(c *agent.Context) T { return load[T](term.Kept(c)) }
		}
	}
	if want.Kind == value.Points {
		n.name = "points"
	}
	n.want = want
	return n
}

func reinterpret[From, To any](v From) To { return load[To](memory.BlockOf(&v)) }

// converted is the native of a type that is another under a new name, or a narrower one.
func converted[T, Base any](base native[Base], toBase func(T) Base, fromBase func(Base) T) native[T] {
	n := native[T]{name: base.name, text: base.text}
	n.Load = func(at memory.Block) T { return fromBase(base.Load(at)) }
	if base.Encode != nil {
		n.Encode = func(v T) value.Cell { return base.Encode(toBase(v)) }
	}
	n.from = func(term agent.Term) func(*agent.Context) T {
		read := base.from(term)
		return func(c *agent.Context) T { return fromBase(read(c)) }
	}
	n.to = func(read func(*agent.Context) T) agent.Term {
		term := base.to(func(c *agent.Context) Base { return toBase(read(c)) })
		term.Type = value.TypeFor(reflect.TypeFor[T]())
		return term
	}
	return n
}

func ownInteger[T any](shape *memory.Shape, want value.Type) native[T] {
	n := coded("int", want, func(v T) int64 { return shape.Int(memory.BlockOf(&v)) }, func(x int64) (v T) {
		shape.SetInt(memory.BlockOf(&v), x)
		return v
	})
	bits := shape.Type.Bits()
	if bits == 64 {
		return n
	}
	n.limits = &agent.Limits{What: "a " + shape.Type.String(), Max: math.Ldexp(1, bits) - 1}
	if reflect.Zero(shape.Type).CanInt() {
		n.limits.Min = -math.Ldexp(1, bits-1)
		n.limits.Max = -n.limits.Min - 1
	}
	n.Check = func(at memory.Block) error {
		if x := load[int64](at); float64(x) < n.limits.Min || float64(x) > n.limits.Max {
			return fmt.Errorf("%d does not fit a %s", x, shape.Type)
		}
		return nil
	}
	n.from = func(term agent.Term) func(*agent.Context) T {
		read := term.Int
		return func(c *agent.Context) (v T) {
			if x := read(c); !shape.SetInt(memory.BlockOf(&v), x) {
				c.Failf("%d does not fit a %s", x, shape.Type)
			}
			return v
		}
	}
	return n
}

func enumerated[T any](want value.Type) native[T] {
	var zero T
	words, ok := any(zero).(value.Enumerated[T])
	if !ok {
		return native[T]{name: reflect.TypeFor[T]().String(), check: func(ch *Checker, n *expr.Node) agent.Term {
			return ch.Reject(n, "%T has a method Enum, and so must be an ai.Enumerated", zero)
		}}
	}
	method, _ := reflect.TypeFor[T]().MethodByName("Code") // a call through the interface would allocate
	return coded(want.Enum.Name, want, method.Func.Interface().(func(T) int64), words.FromCode)
}

// term returns the term of a function's result, or the invalid one if it cannot be that.
func (n *native[T]) term(s *Scope, read func(*agent.Context) T) agent.Term {
	switch {
	case n.to != nil:
		return n.to(read)
	case n.Load == nil:
		return agent.Term{}
	}
	result := agent.Var[T]{Place: s.temporary(reflect.TypeFor[T]())}
	return agent.Term{Type: n.want, At: func(c *agent.Context) memory.Block {
		at := result.Of(c)
		*at = read(c)
		return memory.BlockOf(at)
	}}
}
