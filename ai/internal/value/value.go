package value

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

// Value is a value of any [Type], for parameters, traces and looking in from
// outside. Running brains use plain Go types instead.
type Value struct {
	Kind   Kind
	Int    int64   // of an Int; a Bool as 0 or 1; a Pawn's Actor; a Choice's code
	Float  float64 // of a Float, an Int or a Bool
	Vec    gmath.Vec
	Word   string // of a Word or a Choice; a Pawn's name
	Points []gmath.Vec
	Object any // the Go value
}

// Of wraps a Go value. A string is a word, which also fits an enum.
func Of[T bool | int | int64 | float64 | string | gmath.Vec | []gmath.Vec | Actor](v T) Value {
	switch v := any(v).(type) {
	case bool:
		if v {
			return Value{Kind: Bool, Int: 1, Float: 1}
		}
		return Value{Kind: Bool}
	case int:
		return Value{Kind: Int, Int: int64(v), Float: float64(v)}
	case int64:
		return Value{Kind: Int, Int: v, Float: float64(v)}
	case float64:
		return Value{Kind: Float, Float: v}
	case string:
		return Value{Kind: Word, Word: v}
	case gmath.Vec:
		return Value{Kind: Vec, Vec: v}
	case Actor:
		return Value{Kind: Pawn, Int: int64(v)}
	}
	return Value{Kind: Points, Points: any(v).([]gmath.Vec)}
}

// Bool returns the value of a Bool.
func (v Value) Bool() bool { return v.Int != 0 }

// Actor returns the value of a Pawn.
func (v Value) Actor() Actor { return Actor(v.Int) }

// IsUnset reports whether the value is a vec or an agent that is not set.
func (v Value) IsUnset() bool {
	return v.Kind == Vec && !IsSet(v.Vec) || v.Kind == Pawn && v.Actor() == None
}

// String writes the value in full, as it would stand in a file.
func (v Value) String() string { return v.format(source.FormatNumber) }

// Brief writes the value with numbers rounded for people to read.
func (v Value) Brief() string {
	return v.format(func(x float64) string {
		if math.Abs(x) >= 0.1 && math.Abs(x) < 1e12 {
			x = math.Round(x*100) / 100
		} else if math.Abs(x) < 0.1 {
			x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64) // it is a number
		}
		return source.FormatNumber(x)
	})
}

func (v Value) format(number func(float64) string) string {
	point := func(p gmath.Vec) string { return "[" + number(p.X) + ", " + number(p.Y) + "]" }
	switch {
	case v.IsUnset():
		return "none"
	case v.Kind == Bool:
		return strconv.FormatBool(v.Bool())
	case v.Kind == Int:
		return strconv.FormatInt(v.Int, 10)
	case v.Kind == Float:
		return number(v.Float)
	case v.Kind == Vec:
		return point(v.Vec)
	case v.Kind == Points:
		return "[" + strings.Join(slices.Collect(source.Names(v.Points, point)), ", ") + "]"
	case v.Kind == Object && v.Word == "":
		return formatObject(reflect.ValueOf(v.Object), number)
	}
	return v.Word
}

// Parse reads a parameter's value: a number, a duration (as seconds), true
// or false, a point, a list of points, or else a word.
func Parse(text string) (Value, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return Value{}, fmt.Errorf("the value is missing")
	}
	switch strings.ToLower(text) {
	case "true":
		return Of(true), nil
	case "forever":
		return Of(math.Inf(1)), nil
	case "false":
		return Of(false), nil
	}
	if first := []rune(text)[0]; !unicode.IsDigit(first) && !strings.ContainsRune("+-−.[$", first) {
		return Of(text), nil
	}
	if strings.HasSuffix(text, "%") {
		return Value{}, fmt.Errorf("cannot read %q: write a share as a number, such as 0.5", text)
	}
	node, err := expr.Parse(text)
	if err != nil {
		return Value{}, fmt.Errorf("cannot read %q: %w", text, err)
	}
	if value, ok := literal(node); ok {
		return value, nil
	}
	return Value{}, fmt.Errorf("%q is not a number, a duration, true or false, a word, a point or a list of points", text)
}

func literal(n *expr.Node) (Value, bool) {
	switch {
	case n.Kind == expr.Int:
		return Of(n.Int), true
	case n.Kind == expr.Float:
		return Of(n.Float), true
	case n.Kind == expr.Unary && n.Text == "-":
		v, ok := literal(n.Args[0])
		v.Int = -v.Int
		v.Float = 0 - v.Float
		return v, ok && Type{Kind: v.Kind}.IsNumber()
	case n.Kind != expr.List || len(n.Args) == 0:
		return Value{}, false
	}
	var numbers []float64
	var points []gmath.Vec
	for _, arg := range n.Args {
		switch v, ok := literal(arg); {
		case ok && v.Kind == Vec:
			points = append(points, v.Vec)
		case ok && v.Kind != Points:
			numbers = append(numbers, v.Float)
		}
	}
	if len(numbers) == 2 && len(n.Args) == 2 {
		return Of(gmath.Vec{X: numbers[0], Y: numbers[1]}), true
	}
	return Of(points), len(points) == len(n.Args)
}

// To converts the value to a type where nothing is lost by that.
func (v Value) To(t Type) (Value, error) {
	switch {
	case v.Kind == Float && math.IsNaN(v.Float):
		return v, fmt.Errorf("NaN is not a number")
	case t.Kind == Choice && (v.Kind == Word || v.Kind == Choice):
		code, ok := t.Enum.Code(v.Word)
		if !ok {
			return v, fmt.Errorf("%q is not a %s%s", v.Word, Describe(t), source.Hint(v.Word, slices.Values(t.Enum.Words)))
		}
		return Value{Kind: Choice, Int: code, Word: t.Enum.Word(code)}, nil
	case v.Kind == Object && t.Kind == Object && v.Object != nil && !reflect.TypeOf(v.Object).AssignableTo(t.Go):
		return v, fmt.Errorf("%s is a %s, not a %s", v, TypeFor(reflect.TypeOf(v.Object)), t)
	case v.Kind == t.Kind:
		return v, nil
	case t.Kind == Float && v.Kind == Int:
		return Of(v.Float), nil
	case t.Kind == Int && v.Kind == Float && v.Float == math.Trunc(v.Float) && math.Abs(v.Float) <= 1<<53:
		return Of(int64(v.Float)), nil
	case (t.Kind == Vec || t.Kind == Points || t.Kind == Object) && v.Kind == Word && source.Word(v.Word) == "none":
		return Zero(t), nil
	case t.Kind == Bool && v.Kind == Word:
		if truth, ok := source.ParseBool(v.Word); ok {
			return Of(truth), nil
		}
	}
	return v, fmt.Errorf("%s is not a %s", v, Describe(t))
}

// Describe names a type after "a", in the words of someone writing a file.
func Describe(t Type) string {
	if IsListed(t) {
		return "word of " + t.Enum.Name
	}
	if t.Go != nil {
		return t.String()
	}
	switch t.Kind {
	case Bool:
		return "true or false"
	case Int:
		return "whole number"
	case Float:
		return "number"
	case Vec:
		return "point"
	}
	return t.String()
}
