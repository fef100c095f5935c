package own

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/yamltext"
)

var vecType = reflect.TypeFor[gmath.Vec]()

// encode gives every zero input one text, so that it is known for no input.
func encode[I any](input I) string {
	text, err := json.Marshal(&input)
	if err != nil || reflect.ValueOf(&input).Elem().IsZero() {
		return "null"
	}
	return string(text)
}

func decode[I any](text string) (input I) {
	_ = json.Unmarshal([]byte(text), &input) // it is what encode has given
	return input
}

func (a *adapter[W, I]) ListsInputs() bool { return a.game.Inputs != nil }

func (a *adapter[W, I]) Lists(text string) bool {
	allowed := a.game.Inputs(a.world)
	return len(allowed) == 0 && text == "null" || slices.ContainsFunc(allowed, func(input I) bool { return encode(input) == text })
}

func (a *adapter[W, I]) Advise() string { return encode(a.game.Bot(a.world)) }

func (a *adapter[W, I]) Try(random *rand.Rand) string {
	var input I
	if !a.ListsInputs() {
		randomize(reflect.ValueOf(&input).Elem(), random)
	} else if allowed := a.game.Inputs(a.world); len(allowed) > 0 {
		input = allowed[random.IntN(len(allowed))]
	}
	return encode(input)
}

func (a *adapter[W, I]) Place() (at gmath.Vec, isKnown bool) {
	if a.game.Place != nil {
		at.X, at.Y = a.game.Place(a.world)
	}
	return at, a.game.Place != nil
}

// randomize takes a bool for a button, and a number for an axis. It leaves text, lists and pointers alone.
func randomize(v reflect.Value, random *rand.Rand) {
	switch {
	case v.Kind() == reflect.Bool:
		v.SetBool(random.IntN(3) == 0)
	case v.CanInt():
		v.SetInt(random.Int64N(3) - 1)
	case v.CanUint():
		v.SetUint(random.Uint64N(2))
	case v.CanFloat():
		v.SetFloat(float64(random.IntN(3) - 1))
	case v.Kind() == reflect.Struct:
		for _, key := range source.Keys(v.Type()) {
			randomize(v.FieldByIndex(key.Field.Index), random)
		}
	}
}

// unguessed names what randomize leaves alone.
func unguessed(t reflect.Type, name string) (names []string) {
	if t.Kind() <= reflect.Float64 {
		return nil
	}
	if t.Kind() != reflect.Struct {
		return []string{name}
	}
	for _, key := range source.Keys(t) {
		names = append(names, unguessed(key.Field.Type, name+"'s "+key.Field.Name)...)
	}
	return names
}

// simplifications has one for each field, which clears it.
func simplifications[I any]() (all []func(string) string) {
	if reflect.TypeFor[I]().Kind() != reflect.Struct {
		return nil
	}
	for _, key := range source.Keys(reflect.TypeFor[I]()) {
		all = append(all, func(text string) string {
			input := decode[I](text)
			reflect.ValueOf(&input).Elem().FieldByIndex(key.Field.Index).SetZero()
			return encode(input)
		})
	}
	return all
}

// writeInput undoes readInput.
func writeInput[I any](text string) yamltext.Value {
	return written(reflect.ValueOf(new(decode[I](text))).Elem()).Inline()
}

func written(v reflect.Value) yamltext.Value {
	switch {
	case v.Type() == vecType:
		return yamltext.List(written(v.Field(0)), written(v.Field(1)))
	case v.Kind() == reflect.Pointer && !v.IsNil():
		return written(v.Elem())
	case v.Kind() == reflect.Struct:
		fields := yamltext.Typed("{}")
		for _, key := range source.Keys(v.Type()) {
			if field := v.FieldByIndex(key.Field.Index); !field.IsZero() {
				fields = fields.With(key.Name, written(field))
			}
		}
		return fields
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		var items []yamltext.Value
		for i := range v.Len() {
			items = append(items, written(v.Index(i)))
		}
		return yamltext.List(items...)
	case v.CanInt(): // and not as its String method has it
		return yamltext.Text(fmt.Sprint(v.Int()))
	case v.CanUint():
		return yamltext.Text(fmt.Sprint(v.Uint()))
	case v.CanFloat():
		return yamltext.Text(fmt.Sprint(v.Float()))
	case v.Kind() == reflect.String:
		return yamltext.Text(v.String())
	}
	return yamltext.Text(fmt.Sprint(v))
}
