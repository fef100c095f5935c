package source

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Key describes one field of a struct that a map decodes into. Every exported
// field is a key, named in snake case, and these tags refine it:
//
//	key:"name,main,required"  another name, or "-" for none; main takes the value
//	                          when no map is given, as in "wait: 2s"
//	default:"5"               the text that stands in when the key is left out
//	options:"wait,fail"       the words of a string, or of an integer in order
//	doc:"..."                 for the reference and for editors
type Key struct {
	Name, Default, Doc string
	Options            []string
	Main, Required     bool
	Field              reflect.StructField

	word string
}

var keyCache sync.Map // reflect.Type to []Key

// Keys lists the keys of a struct type, those of embedded structs included.
func Keys(t reflect.Type) []Key {
	if cached, ok := keyCache.Load(t); ok {
		return cached.([]Key)
	}
	var keys []Key
	for field := range t.Fields() {
		name, flags, _ := strings.Cut(field.Tag.Get("key"), ",")
		if !field.IsExported() || name == "-" || field.Type == posType || opaque(field.Type) {
			continue
		}
		if field.Anonymous {
			for _, key := range Keys(field.Type) {
				key.Field.Index = slices.Concat(field.Index, key.Field.Index)
				keys = append(keys, key)
			}
			continue
		}
		if name == "" {
			name = Snake(field.Name)
		}
		key := Key{
			Name: name, word: Word(name), Field: field,
			Default: field.Tag.Get("default"), Doc: field.Tag.Get("doc"),
			Main: strings.Contains(flags, "main"), Required: strings.Contains(flags, "required"),
		}
		if options := field.Tag.Get("options"); options != "" {
			key.Options = strings.Split(options, ",")
		}
		keys = append(keys, key)
	}
	keyCache.Store(t, keys)
	return keys
}

// IndexOf finds the key that a user's spelling means, or returns -1.
func IndexOf(keys []Key, spelling string) int {
	word := Word(spelling)
	return slices.IndexFunc(keys, func(k Key) bool { return k.word == word })
}

var posType = reflect.TypeFor[Pos]()

// opaque reports whether nothing in a file could fill a field of the type.
func opaque(t reflect.Type) bool {
	if reflect.PointerTo(t).Implements(reflect.TypeFor[Decodable]()) {
		return false
	}
	if t.Kind() != reflect.Struct {
		return t.Kind() == reflect.Func || t.Kind() == reflect.Interface
	}
	for field := range t.Fields() {
		if field.IsExported() {
			return false
		}
	}
	return true
}

// Entry returns the type of the values in a slice of [Named].
func Entry(t reflect.Type) (reflect.Type, bool) {
	if t.Kind() != reflect.Slice || !t.Elem().Implements(reflect.TypeFor[interface{ named() }]()) {
		return nil, false
	}
	return t.Elem().Field(1).Type, true
}

func (Named[T]) named() {}
