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
	// Codec has no Load if no key can hold it.
	agent.Codec[T]
	name    string
	want    value.Type
	from    func(agent.Term) func(*agent.Context) T
	to      func(func(*agent.Context) T) agent.Term // nil if no function can return it, or it needs a place to be put
	check   func(*Checker, *expr.Node) agent.Term   // when want does not say it all
	limits  *agent.Limits                           // of a small integer
	forever *T                                      // what the word "forever" means
	text    bool                                    // a whole argument is plain text, unless it is clearly an expression
}

// CodecOf returns how a key holds a T.
func CodecOf[T any]() agent.Codec[T] { return nativeOf[T]().Codec }

func nativeOf[T any]() native[T] {
	var n native[T]
	switch p := any(&n).(type) {
	case *native[float64]:
		*p = native[float64]{name: "number", want: value.Type{Kind: value.Float}, to: agent.FloatTerm}
		p.from = func(t agent.Term) func(*agent.Context) float64 { return t.Float }
		p.Load = load[float64]
		p.Encode = func(x float64) value.Cell { return value.Cell{value.EncodeFloat(x)} }
	case *native[bool]:
		*p = native[bool]{name: "bool", want: value.Type{Kind: value.Bool}, to: agent.BoolTerm}
		p.from = func(t agent.Term) func(*agent.Context) bool { return t.Bool }
		p.Load = func(at memory.Block) bool { return load[uint64](at) != 0 }
		p.Encode = func(b bool) value.Cell { return value.Cell{value.EncodeBool(b)} }
	case *native[gmath.Vec]:
		*p = native[gmath.Vec]{name: "point", want: value.Type{Kind: value.Vec}, to: agent.VecTerm}
		p.from = func(t agent.Term) func(*agent.Context) gmath.Vec { return t.Vec }
		p.Load = func(at memory.Block) gmath.Vec { return memory.At[value.Cell](at, 0).Vec() }
		p.Encode = value.EncodeVec
	case *native[string]:
		*p = native[string]{name: "text", want: value.Type{Kind: value.Word}, text: true}
		p.from = func(t agent.Term) func(*agent.Context) string { return t.Word }
		p.to = func(read func(*agent.Context) string) agent.Term {
			return agent.Term{Type: value.Type{Kind: value.Word}, Word: read}
		}
		p.Load = load[string]
	case *native[int64]:
		*p = integer[int64]("int", value.Type{Kind: value.Int})
	case *native[int]:
		*p = integer[int]("int", value.Type{Kind: value.Int})
	case *native[value.Actor]:
		*p = integer[value.Actor]("pawn", value.Type{Kind: value.Pawn})
		p.from = actor
		p.Load = func(at memory.Block) value.Actor { return value.Actor(load[int64](at) - 1) }
		p.Encode = func(a value.Actor) value.Cell { return value.Cell{uint64(int64(a) + 1)} }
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
		n = own[T]()
	}
	n.Type = n.want
	n.IsWord = n.Encode != nil && n.want.IsNumber() && reflect.TypeFor[T]().Size() == 8
	return n
}

func load[T any](at memory.Block) T { return *memory.At[T](at, 0) }

func integer[T ~int | ~int32 | ~int64](name string, want value.Type) native[T] {
	n := coded(name, want, func(v T) int64 { return int64(v) }, func(code int64) T { return T(code) })
	n.Load = func(at memory.Block) T { return T(load[int64](at)) }
	n.Encode = func(v T) value.Cell { return value.Cell{uint64(v)} }
	return n
}

func coded[T any](name string, want value.Type, code func(T) int64, fromCode func(int64) T) native[T] {
	n := native[T]{name: name, want: want}
	n.Load = func(at memory.Block) T { return fromCode(load[int64](at)) }
	n.Encode = func(v T) value.Cell { return value.Cell{uint64(code(v))} }
	n.from = func(t agent.Term) func(*agent.Context) T {
		read := t.Int
		return func(c *agent.Context) T { return fromCode(read(c)) }
	}
	n.to = func(read func(*agent.Context) T) agent.Term {
		return agent.Term{Type: want, Int: func(c *agent.Context) int64 { return code(read(c)) }}
	}
	return n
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
