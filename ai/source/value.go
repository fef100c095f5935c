package source

import "strings"

// Kind is the shape of a [Value].
type Kind uint8

// The shapes. Broken stands for something whose error is already reported.
const (
	Empty Kind = iota
	Scalar
	List
	Map
	Broken
)

func (k Kind) String() string {
	return [...]string{"nothing", "a single value", "a list", "a map", "a mistake"}[k]
}

// Value is a piece of a document, whatever it was written in.
type Value struct {
	Kind          Kind
	Quoted, Block bool // a Block is written on the lines after a |
	Pos           Pos
	Text          string   // of a Scalar
	Items         []*Value // of a List
	Fields        []Field  // of a Map, in the order written
}

// Field is an entry of a map.
type Field = Named[*Value]

// Lookup returns the value under one of the format's own words, or nil.
func (v *Value) Lookup(word string) *Value {
	word = Word(word)
	for _, f := range v.Fields {
		if Word(f.Name.Value) == word {
			return f.Value
		}
	}
	return nil
}

// Split divides a map into the fields that pass the test and a map of the rest.
func (v *Value) Split(take func(key string) bool) (taken []Field, rest *Value) {
	rest = &Value{Kind: Map, Pos: v.Pos}
	for _, f := range v.Fields {
		if take(f.Name.Value) {
			taken = append(taken, f)
		} else {
			rest.Fields = append(rest.Fields, f)
		}
	}
	return taken, rest
}

// String writes the value on one line, for labels.
func (v *Value) String() string {
	var parts []string
	for _, item := range v.Items {
		parts = append(parts, item.String())
	}
	for _, f := range v.Fields {
		parts = append(parts, f.Name.Value+": "+f.Value.String())
	}
	if v.Kind == List {
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return strings.Join(parts, ", ") + v.Text
}
