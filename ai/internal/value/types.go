// Package value is the values and types that brains work with: kinds, time, statuses,
// events, random streams and parameters. It knows nothing of brains themselves.
package value

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/quasilyte/gmath"
	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
)

// Kind is the sort of a value.
type Kind uint8

// The kinds. Invalid is the type of a mistake, and as a wish means "any". Their numbers are
// in files, so new ones go at the end.
const (
	Invalid Kind = iota
	Bool
	Int
	Float
	Vec
	Pawn
	Choice // one of the words of an Enum
	Word   // free text
	Points
	Object // a game's own type, or a list
)

// Type is the type of a key, a parameter or an expression.
type Type struct {
	Kind Kind
	Enum *Enum        // of a Choice
	Go   reflect.Type // of an Object, and of a number that has a name in Go
}

func (t Type) String() string {
	switch {
	case t.Kind == Choice:
		return t.Enum.Name
	case t.Kind == Object && t.Go.Kind() == reflect.Slice && t.Go.Name() == "":
		return "list of " + itemName(t.Go.Elem())
	case t.Kind != Points && t.Go != nil:
		return t.Go.String()
	}
	return [...]string{"mistake", "bool", "int", "float", "vec", "pawn", "", "word", "list of points"}[t.Kind]
}

// IsNumber reports whether the type is int or float.
func (t Type) IsNumber() bool { return t.Kind == Int || t.Kind == Float }

// Same reports whether values of the two types are interchangeable.
func (t Type) Same(u Type) bool {
	if t.Kind == Choice && u.Kind == Choice {
		return source.Name(t.Enum.Name) == source.Name(u.Enum.Name)
	}
	return t.Kind == u.Kind && (t.Go == u.Go || t.Go == nil || u.Go == nil)
}

// Enum is a set of words, each stored as a number.
type Enum struct {
	Name  string
	Words []string // offered as hints
	Code  func(word string) (code int64, ok bool)
	Word  func(code int64) string
}

// Enumerated is a Go type whose values are written as words, such as a colour.
// It can be the type of an argument and of a function's argument or result.
type Enumerated[T any] interface {
	Enum() *Enum
	Code() int64
	FromCode(code int64) T
}

// NewEnum returns the enum that numbers the words from 0.
func NewEnum(words ...string) *Enum {
	words = slices.Clone(words)
	codes := make(map[string]int64, len(words))
	for i, word := range words {
		codes[source.Name(word)] = int64(i)
	}
	return &Enum{
		Name:  "[" + strings.Join(words, ", ") + "]",
		Words: words,
		Code: func(word string) (int64, bool) {
			code, ok := codes[source.Name(word)]
			return code, ok
		},
		Word: func(code int64) string { return words[code] },
	}
}

var spellings sync.Map // the code of a word to the word

// AnyWord holds every word. A code is a hash, so it is the same in every process.
var AnyWord = &Enum{
	Name: "word",
	Code: func(word string) (int64, bool) {
		word = source.Name(word)
		code := int64(xxh3.HashString(word))
		spellings.LoadOrStore(code, word)
		return code, true
	},
	Word: func(code int64) string {
		word, _ := spellings.Load(code)
		text, _ := word.(string)
		return text
	},
}

// Actor is an agent's place in its crowd.
// It is the value of a key of type pawn.
type Actor int32

// None is the unset Actor.
const None Actor = -1

// Nowhere returns the unset vec.
func Nowhere() gmath.Vec { return gmath.Vec{X: math.Float64frombits(digest.NaN)} }

// IsSet reports whether a vec is somewhere.
func IsSet(v gmath.Vec) bool { return !math.IsNaN(v.X) && !math.IsNaN(v.Y) }

// Target is an actor or, when Actor is None, a point, which may be unset.
type Target struct {
	Actor Actor
	Point gmath.Vec
}
