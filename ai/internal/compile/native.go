package compile

import (
	"reflect"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// native ties a Go type to the type that expressions give it.
type native[T any] struct {
	name    string
	want    value.Type
	from    func(agent.Term) func(*agent.Context) T
	to      func(func(*agent.Context) T) agent.Term // nil if no function can return it
	store   func(T) value.Cell                      // nil if no key can hold it
	check   func(*Checker, *expr.Node) agent.Term   // when want does not say it all
	forever *T                                      // what the word "forever" means
	text    bool                                    // a whole argument is plain text, unless it is a parameter
}

func nativeOf[T any]() native[T] {
	var n native[T]
	switch p := any(&n).(type) {
	case *native[bool]:
		*p = native[bool]{
			name: "bool", want: value.Type{Kind: value.Bool}, to: agent.BoolTerm,
			from:  func(t agent.Term) func(*agent.Context) bool { return t.Bool },
			store: func(b bool) value.Cell { return value.Cell{value.EncodeBool(b)} },
		}
	case *native[float64]:
		*p = native[float64]{
			name: "number", want: value.Type{Kind: value.Float}, to: agent.FloatTerm,
			from:  func(t agent.Term) func(*agent.Context) float64 { return t.Float },
			store: func(x float64) value.Cell { return value.Cell{value.EncodeFloat(x)} },
		}
	case *native[gmath.Vec]:
		*p = native[gmath.Vec]{
			name: "point", want: value.Type{Kind: value.Vec}, to: agent.VecTerm, store: value.EncodeVec,
			from: func(t agent.Term) func(*agent.Context) gmath.Vec { return t.Vec },
		}
	case *native[[]gmath.Vec]:
		*p = native[[]gmath.Vec]{
			name: "points", want: value.Type{Kind: value.Points},
			from: func(t agent.Term) func(*agent.Context) []gmath.Vec { return t.Points },
		}
	case *native[string]:
		*p = native[string]{
			name: "text", want: value.Type{Kind: value.Word}, text: true,
			from: func(t agent.Term) func(*agent.Context) string { return t.Word },
		}
	case *native[int64]:
		*p = integer[int64]("int", value.Type{Kind: value.Int})
	case *native[int]:
		*p = integer[int]("int", value.Type{Kind: value.Int})
	case *native[value.Actor]:
		*p = integer[value.Actor]("pawn", value.Type{Kind: value.Pawn})
		p.from = actor
		p.store = func(a value.Actor) value.Cell { return value.Encode(value.Of(a)) }
	case *native[value.Event]:
		*p = integer[value.Event]("event", value.Type{Kind: value.Choice, Enum: value.AnyWord})
		p.text = true
	case *native[value.Times]:
		*p = integer[value.Times]("count", value.Type{Kind: value.Int})
		p.forever = new(value.Endless)
	case *native[value.Duration]:
		*p = native[value.Duration]{name: "duration", want: value.Type{Kind: value.Float}, from: duration, forever: new(value.Forever)}
	case *native[value.Target]:
		*p = native[value.Target]{name: "pawn or point", from: target, check: (*Checker).Target}
	default:
		n = enumerated[T]()
	}
	return n
}

func integer[T ~int | ~int32 | ~int64](name string, want value.Type) native[T] {
	return coded(name, want, func(v T) int64 { return int64(v) }, func(code int64) T { return T(code) })
}

func enumerated[T any]() native[T] {
	var zero T
	words, ok := any(zero).(value.Enumerated[T])
	if !ok {
		return native[T]{name: reflect.TypeFor[T]().String()}
	}
	method, _ := reflect.TypeFor[T]().MethodByName("Code") // a call through the interface would allocate
	code := method.Func.Interface().(func(T) int64)
	return coded(words.Enum().Name, value.Type{Kind: value.Choice, Enum: words.Enum()}, code, words.FromCode)
}

func coded[T any](name string, want value.Type, code func(T) int64, fromCode func(int64) T) native[T] {
	return native[T]{
		name: name, want: want,
		store: func(v T) value.Cell { return value.Cell{uint64(code(v))} },
		from: func(t agent.Term) func(*agent.Context) T {
			read := t.Int
			return func(c *agent.Context) T { return fromCode(read(c)) }
		},
		to: func(read func(*agent.Context) T) agent.Term {
			return agent.Term{Type: want, Int: func(c *agent.Context) int64 { return code(read(c)) }}
		},
	}
}

func actor(t agent.Term) func(*agent.Context) value.Actor {
	if t.Self {
		return (*agent.Context).Self
	}
	read := t.Int
	return func(c *agent.Context) value.Actor { return value.Actor(read(c)) }
}

func duration(t agent.Term) func(*agent.Context) value.Duration {
	if t.Param != 0 {
		offset := agent.ParamOffset(t.Param - 1)
		return func(c *agent.Context) value.Duration { return memory.At[agent.ParamCell](c.Params(), offset).Ticks }
	}
	seconds := t.Float
	return func(c *agent.Context) value.Duration { return value.Seconds(seconds(c)) }
}

func target(t agent.Term) func(*agent.Context) value.Target {
	actor, point := t.Int, t.Vec
	if t.Type.Kind == value.Pawn && t.Key != nil {
		offset := t.Key.Offset
		return func(c *agent.Context) value.Target {
			return value.Target{Actor: value.Actor(*memory.At[int64](c.Memory(), offset) - 1), Point: value.Nowhere()}
		}
	}
	if t.Type.Kind == value.Pawn {
		return func(c *agent.Context) value.Target {
			return value.Target{Actor: value.Actor(actor(c)), Point: value.Nowhere()}
		}
	}
	return func(c *agent.Context) value.Target { return value.Target{Actor: value.None, Point: point(c)} }
}

// Target compiles a part that must be an agent or a point.
func (ch *Checker) Target(n *expr.Node) agent.Term {
	term := ch.Guess(n, value.Type{Kind: value.Pawn})
	if term.Valid() && term.Type.Kind != value.Pawn && term.Type.Kind != value.Vec {
		return ch.Reject(n, "%s is of type %s, and a pawn or a point is needed here", n.Source, term.Type)
	}
	return term
}

// TypeName names a Go type as the reference does.
func TypeName[T any]() string { return nativeOf[T]().name }
