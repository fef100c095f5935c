package ai

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/internal/value"
)

// Actor is an agent's place in its [Crowd], as an int32. Actors count from 0, and those of removed agents
// are given out again, so one can index a slice of the game's own. It is the value of a key of type pawn.
type Actor = value.Actor

// None is the unset Actor.
const None Actor = value.None

// Nowhere returns the unset vec.
func Nowhere() gmath.Vec { return value.Nowhere() }

// IsSet reports whether a vec is somewhere.
func IsSet(v gmath.Vec) bool { return value.IsSet(v) }

// Target is an argument that may be an agent or a point.
//
//	Actor Actor      // None if it is a point
//	Point gmath.Vec  // which may be unset
type Target = value.Target

// Kind is the sort of a value.
type Kind = value.Kind

// The kinds.
const (
	Invalid Kind = value.Invalid // no value, as of a key that does not exist
	Bool    Kind = value.Bool
	Int     Kind = value.Int
	Float   Kind = value.Float
	Vec     Kind = value.Vec
	Pawn    Kind = value.Pawn   // an Actor
	Choice  Kind = value.Choice // one of the words of an Enum
	Word    Kind = value.Word   // free text
	Points  Kind = value.Points
	Object  Kind = value.Object // a list, or a type of the game's own
)

// Type is the type of a key, a parameter or an expression.
//
//	Kind Kind
//	Enum *Enum  // of a Choice
//	Go   reflect.Type  // of an Object, and of a number that has a name in Go
//
//	t.IsNumber() bool     // whether it is an Int or a Float
//	t.Same(u Type) bool   // whether values of the two are interchangeable
//	t.String() string     // as a file has it
type Type = value.Type

// Value is a value of any [Type], for parameters, traces and looking in from
// outside. Running brains use plain Go types instead.
//
//	Kind   Kind
//	Int    int64    // of an Int; a Bool as 0 or 1; a Pawn's Actor; a Choice's code
//	Float  float64  // of a Float, an Int or a Bool
//	Vec    gmath.Vec
//	Word   string   // of a Word or a Choice; a Pawn's name
//	Points []gmath.Vec
//	Object any
//
//	v.Bool() bool                // of a Bool
//	v.Actor() Actor              // of a Pawn
//	v.IsUnset() bool             // whether it is a Vec or a Pawn that is not set
//	v.To(t Type) (Value, error)  // converted, where nothing is lost by that
//	v.String() string            // in full, as it would stand in a file
//	v.Brief() string             // with numbers rounded for people to read
type Value = value.Value

// ValueOf wraps a Go value. A string is a word, which also fits an enum.
func ValueOf[T bool | int | int64 | float64 | string | gmath.Vec | []gmath.Vec | Actor](v T) Value {
	return value.Of(v)
}

// ParseValue reads a value as a parameter has it: a number, a duration (as seconds), true
// or false, a point, a list of points, or else a word.
func ParseValue(text string) (Value, error) { return value.Parse(text) }

// Enum is a set of words, each stored as a number.
//
//	Name  string
//	Words []string  // offered as hints
//	Code  func(word string) (code int64, ok bool)
//	Word  func(code int64) string
type Enum = value.Enum

// NewEnum returns the enum that numbers the words from 0.
func NewEnum(words ...string) *Enum { return value.NewEnum(words...) }

// Enumerated is a Go type whose values are written as words, such as a colour.
// It can be the type of an [Expr] and of a function's argument or result.
type Enumerated[T any] interface {
	// Enum returns the words, the same each time.
	Enum() *Enum
	// Code returns the value's number in the enum.
	Code() int64
	// FromCode returns the value that has a number.
	FromCode(code int64) T
}

// Param is a parameter's declaration, or a setting of it.
//
//	Name           source.Text
//	Value          Value
//	Min, Max, Step *float64     // they shape sliders and sweeps, and forbid nothing
//	Doc            string
//	Written        source.Code  // the value as a file has it, if one does
//
//	p.Type() Type             // that a setting must have
//	p.Accepts(v Value) error  // nil if the value has that type
type Param = value.Param

// Params is a map of parameters. Fill it with these methods, which fold the case of the names.
//
//	ps.Set(name string, v Value) Params  // gives one a value, and returns the map
//	ps.Put(p Param)                      // adds or replaces one
type Params = value.Params

// Random is a stream of random numbers in eight bytes, the same on every CPU.
//
//	r.Float() float64                         // from 0 up to, but not including, 1
//	r.Uint64() uint64                         // 64 bits
//	r.Spread(d, deviation Duration) Duration  // within deviation of d, and not below zero
//	r.Branch(i int) Random                    // the stream of member i of a group
type Random = value.Random

// NewRandom returns the stream that a seed gives to a name.
func NewRandom(seed uint64, name string) Random { return value.NewRandom(seed, name) }
