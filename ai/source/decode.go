package source

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Decoder fills Go values from a document, reporting all that does not fit.
// It knows structs (see [Key]), slices, pointers, slices of [Named], strings,
// booleans, numbers, [Text], [Code], raw *[Value]s and every [Decodable].
type Decoder struct {
	*Report
	hooks map[reflect.Type]func(*Value) reflect.Value
}

// Decodable is a type that reads itself.
type Decodable interface {
	Decode(d *Decoder, v *Value)
}

// Hook makes the decoder read every T with the given function.
func Hook[T any](d *Decoder, read func(*Value) T) {
	if d.hooks == nil {
		d.hooks = map[reflect.Type]func(*Value) reflect.Value{}
	}
	d.hooks[reflect.TypeFor[T]()] = func(v *Value) reflect.Value { return reflect.ValueOf(read(v)) }
}

// Into fills the value that target points to. Messages call it by the name what.
func (d *Decoder) Into(target any, v *Value, what string) {
	d.decode(reflect.ValueOf(target).Elem(), v, Key{Name: what})
}

// Is reports whether the value has the shape, and records an error if not.
func (d *Decoder) Is(kind Kind, v *Value, what string) bool {
	switch v.Kind {
	case kind:
		return true
	case Broken:
	case Empty:
		d.Errorf(v.Pos, "%s needs %s", what, kind)
	default:
		d.Errorf(v.Pos, "%s takes %s, not %s", what, kind, v.Kind)
	}
	return false
}

// Code reads an expression. A list is the expression for a point or points.
func (d *Decoder) Code(v *Value, what string) Code {
	switch {
	case v.Kind == List:
		return Code{v.String(), v.Pos}
	case !d.Is(Scalar, v, what):
		return Code{Mistake, v.Pos}
	case strings.TrimSpace(v.Text) == "":
		d.Errorf(v.Pos, "%s needs a value", what)
		return Code{Mistake, v.Pos}
	case v.Quoted:
		return Code{v.Text, v.Pos.Right(1)}
	}
	return Code{v.Text, v.Pos}
}

// Mistake is the text of a [Code] whose error is already reported.
const Mistake = "\xff(a mistake)\xff" // not UTF-8, so no file can hold it

func (d *Decoder) decode(target reflect.Value, v *Value, key Key) {
	if hook, ok := d.hooks[target.Type()]; ok {
		target.Set(hook(v))
		return
	}
	switch t := target.Addr().Interface().(type) {
	case **Value:
		*t = v
	case *Code:
		*t = d.Code(v, key.Name)
	case *Text:
		if d.Is(Scalar, v, key.Name) {
			*t = (Text{v.Text, v.Pos})
			if strings.TrimSpace(v.Text) == "" {
				d.Errorf(v.Pos, "%s cannot be empty", key.Name)
			}
		}
	case Decodable:
		if v.Kind == Empty {
			d.Errorf(v.Pos, "%s needs a value", key.Name)
			v = &Value{Kind: Broken, Pos: v.Pos}
		}
		t.Decode(d, v)
	default:
		switch target.Kind() {
		case reflect.Pointer:
			target.Set(reflect.New(target.Type().Elem()))
			d.decode(target.Elem(), v, key)
		case reflect.Struct:
			d.fields(target, v, key.Name)
		case reflect.Slice:
			d.items(target, v, key)
		default:
			blank := v.Kind == Empty && target.Kind() == reflect.String && (key.Name == "description" || key.Name == "doc")
			if !blank && d.Is(Scalar, v, key.Name) {
				d.scalar(target, Text{v.Text, v.Pos}, key)
			}
		}
	}
}

func (d *Decoder) scalar(target reflect.Value, text Text, key Key) {
	number, err := strconv.ParseFloat(text.Value, 64)
	isNumber := err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
	option := slices.IndexFunc(key.Options, func(o string) bool { return Word(o) == Word(text.Value) })
	switch {
	case key.Options != nil && option < 0:
		d.Unknown(key.Name, text, slices.Values(key.Options))
	case key.Options != nil && target.Kind() == reflect.String:
		target.SetString(key.Options[option])
	case key.Options != nil:
		target.Set(reflect.ValueOf(option).Convert(target.Type()))
	case target.Kind() == reflect.String:
		target.SetString(text.Value)
	case target.Kind() == reflect.Bool:
		value, ok := ParseBool(text.Value)
		if !ok {
			d.Errorf(text.Pos, "%s is true or false, not %q", key.Name, text.Value)
		}
		target.SetBool(value)
	case target.CanFloat() && isNumber:
		target.SetFloat(number)
	case target.CanInt() && isNumber && number == math.Trunc(number) && math.Abs(number) <= 1<<53 && !target.OverflowInt(int64(number)):
		target.SetInt(int64(number))
	case target.CanUint() && isNumber && number == math.Trunc(number) && number >= 0 && number <= 1<<53 && !target.OverflowUint(uint64(number)):
		target.SetUint(uint64(number))
	case target.CanFloat():
		d.Errorf(text.Pos, "%s takes a number, not %q", key.Name, text.Value)
	case target.CanInt() || target.CanUint():
		d.Errorf(text.Pos, "%s takes a whole number, not %q", key.Name, text.Value)
	default:
		d.Errorf(text.Pos, "%s has the Go type %s, which a file cannot give", key.Name, target.Type())
	}
}

func (d *Decoder) items(target reflect.Value, v *Value, key Key) {
	if v.Kind == Empty && !key.Required {
		return
	}
	if _, named := Entry(target.Type()); named {
		d.entries(target, v, key)
		return
	}
	if !d.Is(List, v, key.Name) {
		return
	}
	target.Set(reflect.MakeSlice(target.Type(), len(v.Items), len(v.Items)))
	for i, item := range v.Items {
		d.decode(target.Index(i), item, key)
	}
}

func (d *Decoder) entries(target reflect.Value, v *Value, key Key) {
	if !d.Is(Map, v, key.Name) {
		return
	}
	target.SetZero()
	first := make(map[string]Text, len(v.Fields))
	for _, f := range v.Fields {
		if earlier, repeated := first[Name(f.Name.Value)]; repeated {
			d.Repeated(f.Name, earlier)
			continue
		}
		first[Name(f.Name.Value)] = f.Name
		entry := reflect.New(target.Type().Elem()).Elem()
		entry.Field(0).Set(reflect.ValueOf(f.Name))
		d.decode(entry.Field(1), f.Value, Key{Name: f.Name.Value})
		target.Set(reflect.Append(target, entry))
	}
}

// Repeated records that a name is given twice.
func (r *Report) Repeated(name, earlier Text) {
	r.Errorf(name.Pos, "%q is repeated; it is already on line %d", name.Value, earlier.Pos.Line)
}

func (d *Decoder) fields(target reflect.Value, v *Value, what string) {
	if place, ok := target.Type().FieldByName("Pos"); ok && place.Type == posType {
		target.FieldByIndex(place.Index).Set(reflect.ValueOf(v.Pos))
	}
	keys := Keys(target.Type())
	given := make([]Text, len(keys))
	fields := v.Fields
	main := slices.IndexFunc(keys, func(k Key) bool { return k.Main })
	switch {
	case main >= 0 && v.Kind != Empty && (v.Kind != Map || takesMap(keys[main])):
		fields = []Field{{Text{keys[main].Name, v.Pos}, v}}
	case len(keys) == 0 && v.Kind != Empty && v.Kind != Broken && (v.Kind != Map || len(fields) > 0):
		d.Errorf(v.Pos, "%s takes no value", what)
		return
	case v.Kind != Empty && !d.Is(Map, v, what):
		return
	}
	misspelt := false
	for _, f := range fields {
		i := IndexOf(keys, f.Name.Value)
		switch {
		case i < 0:
			misspelt = true
			d.Unknown("key", f.Name, Names(keys, func(k Key) string { return k.Name }))
		case given[i].Value != "":
			d.Repeated(f.Name, given[i])
		default:
			given[i] = f.Name
			d.decode(target.FieldByIndex(keys[i].Field.Index), f.Value, keys[i])
		}
	}
	for i, key := range keys {
		field := target.FieldByIndex(key.Field.Index)
		switch {
		case given[i].Value != "" || !field.IsZero():
		case key.Default != "":
			d.decode(field, &Value{Kind: Scalar, Text: key.Default, Pos: v.Pos}, key)
		case key.Required && !misspelt:
			d.Errorf(v.Pos, "%s needs %q", what, key.Name)
		}
	}
}

func takesMap(key Key) bool {
	_, named := Entry(key.Field.Type)
	return named
}
