package own

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
)

// Input is kept as JSON, so that a recording outlives changes to its type.

// checkInput refuses a type of which JSON would lose something without a word.
func checkInput(t reflect.Type, where string, outer []reflect.Type) error {
	own := reflect.PointerTo(t)
	if slices.Contains(outer, t) || own.Implements(reflect.TypeFor[json.Unmarshaler]()) || own.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		return nil
	}
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			if !field.IsExported() && (!field.Anonymous || field.Type.Kind() != reflect.Struct) {
				return fmt.Errorf("%s has the field %s, which must be exported to be recorded", where, field.Name)
			}
			if err := checkInput(field.Type, where+"'s "+field.Name, append(outer, t)); err != nil {
				return err
			}
		}
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return checkInput(t.Elem(), where, append(outer, t))
	case reflect.Interface, reflect.Func, reflect.Chan:
		return fmt.Errorf("%s is a %s, which cannot be recorded", where, t)
	}
	return nil
}

// readInput reads a timeline's input, whose keys are the fields of I in snake case.
func readInput[I any](d *source.Decoder, v *source.Value) string {
	source.Hook(d, func(v *source.Value) (point gmath.Vec) {
		var numbers []float64
		before := d.Errors()
		d.Into(&numbers, v, "a point")
		if len(numbers) == 2 {
			return gmath.Vec{X: numbers[0], Y: numbers[1]}
		}
		if d.Errors() == before {
			d.Errorf(v.Pos, "a point is [x, y], with two numbers")
		}
		return point
	})
	var input I
	d.Into(&input, v, "input")
	text, err := json.Marshal(&input)
	if err != nil {
		d.Errorf(v.Pos, "%v", err)
	}
	return string(text)
}
