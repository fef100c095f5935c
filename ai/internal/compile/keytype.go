package compile

import (
	"reflect"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// NamedType is the name by which brains declare keys and payloads of a Go type.
type NamedType struct {
	Name string
	Type reflect.Type
}

func (t NamedType) register(r *Registry) { r.types.put(t.Name, &t.Type) }

// KeyType is the type of a key or a payload as it is written: by a name, or else as it is.
type KeyType struct {
	Name source.Text
	Type value.Type
}

// Decode reads a type's name, or a list of words.
func (t *KeyType) Decode(d *source.Decoder, v *source.Value) {
	if v.Kind != source.List {
		d.Into(&t.Name, v, "type")
		return
	}
	var written []source.Text
	d.Into(&written, v, "a word of an enum")
	var words []string
	first := map[string]source.Text{}
	for _, word := range written {
		if earlier, repeated := first[source.Name(word.Value)]; repeated {
			d.Repeated(word, earlier)
		}
		first[source.Name(word.Value)] = word
		words = append(words, word.Value)
	}
	t.Type = value.Type{Kind: value.Choice, Enum: value.NewEnum(words...)}
}

// TypeNames lists the names that a key's type can have, but for those of lists.
func (r *Registry) TypeNames() []string {
	return slices.AppendSeq([]string{"bool", "int", "float", "vec", "pawn", "text"}, r.types.names())
}

// goType finds the type of a name such as "int" or "list of entity", or returns nil.
func (r *Registry) goType(name string) reflect.Type {
	if own := r.types.find(name); own != nil {
		return *own
	}
	words := strings.Fields(source.Name(name))
	if len(words) > 2 && words[0] == "list" && words[1] == "of" && len(words) < 2*maxListDepth {
		if item := r.goType(strings.Join(words[2:], " ")); item != nil {
			return reflect.SliceOf(item)
		}
	}
	return value.BuiltinTypes[source.Word(name)]
}

const maxListDepth = 8

// resolve returns the invalid type after an error.
func (s *Scope) resolve(t KeyType, pos source.Pos) value.Type {
	registry := s.compiler.Registry
	switch kind := t.Type.Kind; {
	case t.Name.Value != "" && registry.goType(t.Name.Value) != nil:
		return value.TypeFor(registry.goType(t.Name.Value))
	case t.Name.Value != "":
		names := registry.TypeNames()
		if strings.Contains(source.Name(t.Name.Value), "list") {
			names = slices.Collect(source.Names(names, func(item string) string { return "list of " + item }))
		}
		s.Unknown("type", t.Name, slices.Values(names))
	case kind == value.Choice && (t.Type.Enum == nil || len(t.Type.Enum.Words) == 0), kind >= value.Object:
		s.Errorf(pos, "a key's type has a name, such as float or list of vec, or is a list of one word or more")
	default:
		return t.Type
	}
	return value.Type{}
}
