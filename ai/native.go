package ai

import (
	"reflect"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/expr"
)

// native ties a Go type to the type that expressions give it.
type native[T any] struct {
	name    string
	want    Type
	from    func(Term) func(*Context) T
	to      func(func(*Context) T) Term     // nil if no function can return it
	store   func(T) cell                    // nil if no key can hold it
	check   func(*Checker, *expr.Node) Term // when want does not say it all
	forever *T                              // what the word "forever" means
	text    bool                            // a whole argument is plain text, unless it is a parameter
}

func nativeOf[T any]() native[T] {
	var n native[T]
	switch p := any(&n).(type) {
	case *native[bool]:
		*p = native[bool]{
			name: "bool", want: Type{Kind: Bool}, to: BoolTerm,
			from:  func(t Term) func(*Context) bool { return t.Bool },
			store: func(b bool) cell { return cell{encodeBool(b)} },
		}
	case *native[float64]:
		*p = native[float64]{
			name: "number", want: Type{Kind: Float}, to: FloatTerm,
			from:  func(t Term) func(*Context) float64 { return t.Float },
			store: func(x float64) cell { return cell{encodeFloat(x)} },
		}
	case *native[gmath.Vec]:
		*p = native[gmath.Vec]{
			name: "point", want: Type{Kind: Vec}, to: VecTerm, store: encodeVec,
			from: func(t Term) func(*Context) gmath.Vec { return t.Vec },
		}
	case *native[[]gmath.Vec]:
		*p = native[[]gmath.Vec]{
			name: "points", want: Type{Kind: Points},
			from: func(t Term) func(*Context) []gmath.Vec { return t.Points },
		}
	case *native[string]:
		*p = native[string]{
			name: "text", want: Type{Kind: Word}, text: true,
			from: func(t Term) func(*Context) string { return t.Word },
		}
	case *native[int64]:
		*p = integer[int64]("int", Type{Kind: Int})
	case *native[int]:
		*p = integer[int]("int", Type{Kind: Int})
	case *native[Actor]:
		*p = integer[Actor]("pawn", Type{Kind: Pawn})
		p.from = actor
		p.store = func(a Actor) cell { return encode(ValueOf(a)) }
	case *native[Event]:
		*p = integer[Event]("event", Type{Choice, anyWord})
		p.text = true
	case *native[Times]:
		*p = integer[Times]("count", Type{Kind: Int})
		p.forever = new(Endless)
	case *native[Duration]:
		*p = native[Duration]{name: "duration", want: Type{Kind: Float}, from: duration, forever: new(Forever)}
	case *native[Target]:
		*p = native[Target]{name: "pawn or point", from: target, check: (*Checker).Target}
	default:
		n = enumerated[T]()
	}
	return n
}

func integer[T ~int | ~int32 | ~int64](name string, want Type) native[T] {
	return coded(name, want, func(v T) int64 { return int64(v) }, func(code int64) T { return T(code) })
}

func enumerated[T any]() native[T] {
	var zero T
	words, ok := any(zero).(Enumerated[T])
	if !ok {
		return native[T]{name: reflect.TypeFor[T]().String()}
	}
	method, _ := reflect.TypeFor[T]().MethodByName("Code") // a call through the interface would allocate
	code := method.Func.Interface().(func(T) int64)
	return coded(words.Enum().Name, Type{Choice, words.Enum()}, code, words.FromCode)
}

func coded[T any](name string, want Type, code func(T) int64, fromCode func(int64) T) native[T] {
	return native[T]{
		name: name, want: want,
		store: func(v T) cell { return cell{uint64(code(v))} },
		from: func(t Term) func(*Context) T {
			read := t.Int
			return func(c *Context) T { return fromCode(read(c)) }
		},
		to: func(read func(*Context) T) Term {
			return Term{Type: want, Int: func(c *Context) int64 { return code(read(c)) }}
		},
	}
}

func actor(t Term) func(*Context) Actor {
	if t.Self {
		return (*Context).Self
	}
	read := t.Int
	return func(c *Context) Actor { return Actor(read(c)) }
}

func duration(t Term) func(*Context) Duration {
	if t.param != 0 {
		offset := paramOffset(t.param - 1)
		return func(c *Context) Duration { return at[paramCell](c.params, offset).ticks }
	}
	seconds := t.Float
	return func(c *Context) Duration { return Seconds(seconds(c)) }
}

func target(t Term) func(*Context) Target {
	actor, point := t.Int, t.Vec
	if t.Type.Kind == Pawn && t.key != nil {
		offset := t.key.offset
		return func(c *Context) Target { return Target{Actor(*at[int64](c.memory, offset) - 1), Nowhere()} }
	}
	if t.Type.Kind == Pawn {
		return func(c *Context) Target { return Target{Actor(actor(c)), Nowhere()} }
	}
	return func(c *Context) Target { return Target{None, point(c)} }
}

// Target compiles a part that must be a pawn or a point.
func (ch *Checker) Target(n *expr.Node) Term {
	term := ch.Guess(n, Type{Kind: Pawn})
	if term.Valid() && term.Type.Kind != Pawn && term.Type.Kind != Vec {
		return ch.Reject(n, "%s is of type %s, and a pawn or a point is needed here", n.Source, term.Type)
	}
	return term
}
