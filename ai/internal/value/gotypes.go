package value

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/quasilyte/gmath"
)

// TypeFor returns the type that a Go type has in expressions.
func TypeFor(t reflect.Type) Type {
	switch t {
	case reflect.TypeFor[Actor]():
		return Type{Kind: Pawn}
	case reflect.TypeFor[gmath.Vec]():
		return Type{Kind: Vec}
	case reflect.TypeFor[[]gmath.Vec]():
		return Type{Kind: Points}
	}
	zero := reflect.Zero(t)
	if words, ok := reflect.TypeAssert[interface{ Enum() *Enum }](zero); ok && t.Kind() != reflect.Pointer {
		return Type{Kind: Choice, Enum: words.Enum()}
	}
	var named reflect.Type
	if t.PkgPath() != "" {
		named = t
	}
	switch {
	case t.Kind() == reflect.Bool:
		return Type{Kind: Bool}
	case t.Kind() == reflect.String:
		return Type{Kind: Word}
	case zero.CanInt() || zero.CanUint():
		return Type{Kind: Int, Go: named}
	case zero.CanFloat():
		return Type{Kind: Float, Go: named}
	}
	return Type{Kind: Object, Go: t}
}

// Stored returns the Go type that holds a value, or nil if a [Cell] does.
func Stored(t Type) reflect.Type {
	switch t.Kind {
	case Word:
		return reflect.TypeFor[string]()
	case Points:
		return reflect.TypeFor[[]gmath.Vec]()
	case Object:
		return t.Go
	}
	return nil
}

// IsList reports whether values of a type have a length and items.
func IsList(t Type) bool {
	return t.Kind == Points || t.Kind == Object && (t.Go.Kind() == reflect.Slice || t.Go.Kind() == reflect.Array)
}

// BuiltinTypes gives the Go type of each name that a key's type or a list's items can have without being registered.
var BuiltinTypes = map[string]reflect.Type{
	"bool":  reflect.TypeFor[bool](),
	"int":   reflect.TypeFor[int](),
	"float": reflect.TypeFor[float64](),
	"vec":   reflect.TypeFor[gmath.Vec](),
	"pawn":  reflect.TypeFor[Actor](),
	"text":  reflect.TypeFor[string](),
}

func itemName(t reflect.Type) string {
	for name, builtin := range BuiltinTypes {
		if builtin == t {
			return name
		}
	}
	return t.String()
}

// FromGo returns the value that a variable of a type that is [Stored] holds.
func FromGo(t Type, v reflect.Value) Value {
	switch t.Kind {
	case Word:
		return Of(v.String())
	case Points:
		return Of(v.Interface().([]gmath.Vec))
	}
	return Value{Kind: Object, Object: v.Interface()}
}

// ToGo undoes [FromGo], into a new variable.
func ToGo(t Type, v Value) reflect.Value {
	variable := reflect.New(Stored(t)).Elem()
	switch {
	case t.Kind == Word:
		variable.SetString(v.Word)
	case t.Kind == Points:
		variable.Set(reflect.ValueOf(v.Points))
	case v.Object != nil:
		variable.Set(reflect.ValueOf(v.Object))
	}
	return variable
}

// Zero returns what a key of the type holds at first.
func Zero(t Type) Value {
	if stored := Stored(t); stored != nil {
		variable := reflect.New(stored).Elem()
		unsetActors(variable)
		return FromGo(t, variable)
	}
	return Decode(t, Cell{})
}

// formatObject writes a game's own value as the list that would make it, and never an address.
func formatObject(v reflect.Value, number func(float64) string) string {
	var items []string
	switch kind := v.Kind(); {
	case !v.IsValid() || (kind == reflect.Pointer || kind == reflect.Interface) && v.IsNil():
		return "none"
	case v.CanInterface() && v.Type().Implements(reflect.TypeFor[fmt.Stringer]()) && v.Type() != reflect.TypeFor[gmath.Vec]():
		return fmt.Sprint(v.Interface())
	case v.CanFloat():
		return number(v.Float())
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			items = append(items, formatObject(field, number))
		}
	case kind == reflect.Slice || kind == reflect.Array:
		for _, item := range v.Seq2() {
			items = append(items, formatObject(item, number))
		}
	case kind <= reflect.Complex128 || kind == reflect.String:
		return fmt.Sprint(v)
	default:
		return "a " + v.Type().String()
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// Printed returns the value with no Go value in it, so that a file can hold it.
func Printed(v Value) Value {
	if v.Kind == Object {
		return Value{Kind: Object, Word: v.Brief()}
	}
	return v
}

// IsListed reports whether a type is an enum whose codes are the places of its words.
func IsListed(t Type) bool { return t.Kind == Choice && strings.HasPrefix(t.Enum.Name, "[") }

// unsetActors is for a zero variable, whose actors would otherwise be the first of the crowd.
func unsetActors(v reflect.Value) {
	switch {
	case v.Type() == reflect.TypeFor[Actor]() && v.CanSet():
		v.SetInt(int64(None))
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			unsetActors(field)
		}
	case v.Kind() == reflect.Array:
		for _, item := range v.Seq2() {
			unsetActors(item)
		}
	}
}
