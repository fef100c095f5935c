package memory

import (
	"cmp"
	"encoding"
	"maps"
	"reflect"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/internal/digest"
)

// Leaf is one number, text or length in a value, by its name. A value is stored as those of its leaves
// that are not zero. It is part of the snapshot format, so its fields keep their names.
type Leaf struct {
	Name, Type string
	Bits       uint64
	Text       string
}

// The types of leaf that are not Go's kinds.
const (
	marshalled = "bytes"
	unsaved    = "unsaved" // its Text says why
)

type marshaller interface {
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

// marshalsItself is true of a pointer with the methods, and of what it points to if that is not flat.
func marshalsItself(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		return t.Implements(reflect.TypeFor[marshaller]()) && !borrowsMethods(t.Elem())
	}
	return t.Kind() > reflect.Float64 && hasMethods(t) && !ShapeOf(t).Flat && !borrowsMethods(t)
}

func hasMethods(t reflect.Type) bool {
	wanted := reflect.TypeFor[marshaller]()
	return t.Implements(wanted) || reflect.PointerTo(t).Implements(wanted)
}

// borrowsMethods reports whether a struct's methods may be those of one field, which would leave the others out.
func borrowsMethods(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	for field := range t.Fields() {
		if field.Anonymous && hasMethods(field.Type) {
			return true
		}
	}
	return false
}

func marshallerOf(v reflect.Value) marshaller {
	if v.Kind() != reflect.Pointer {
		v = v.Addr()
	}
	return v.Interface().(marshaller)
}

// Leaves takes a value apart.
func Leaves(variable reflect.Value) []Leaf { return collect(nil, variable, "") }

func collect(leaves []Leaf, v reflect.Value, name string) []Leaf {
	count, hasPieces := pieces(v)
	switch kind := v.Kind(); {
	case kind <= reflect.Float64:
		if bits := (number{kind, uint8(v.Type().Size())}).read(Address(v)); bits != 0 {
			leaves = append(leaves, Leaf{Name: name, Type: kind.String(), Bits: bits})
		}
		return leaves
	case v.IsZero() || kind == reflect.Slice && count == 0:
		return leaves
	case marshalsItself(v.Type()):
		data, err := marshallerOf(v).MarshalBinary()
		if err != nil {
			return append(leaves, Leaf{Name: name, Type: unsaved, Text: "was refused by its MarshalBinary: " + err.Error()})
		}
		return append(leaves, Leaf{Name: name, Type: marshalled, Text: string(data)})
	case kind == reflect.String:
		return append(leaves, Leaf{Name: name, Type: kind.String(), Text: v.String()})
	case !hasPieces:
		return append(leaves, Leaf{Name: name, Type: unsaved, Text: "is a " + v.Type().String() + ", which is saved only by MarshalBinary and UnmarshalBinary"})
	case kind == reflect.Slice:
		leaves = append(leaves, Leaf{Name: name, Type: kind.String(), Bits: uint64(count)})
	}
	for i := range count {
		leaves = collect(leaves, piece(v, i), pieceName(v, name, i))
	}
	return leaves
}

func pieceName(v reflect.Value, outer string, i int) string {
	if v.Kind() == reflect.Struct {
		return fieldName(outer, v.Type().Field(i).Name)
	}
	return itemName(outer, i)
}

// HashLeaves sums up a value. It is zero for the zero value.
func HashLeaves(tag uint64, leaves []Leaf) (sum uint64) {
	for _, l := range leaves {
		sum += digest.Mix(tag, xxh3.HashString(l.Name)^l.Bits, xxh3.HashString(l.Text))
	}
	return sum
}

// LostError is the error for a stored leaf that has nowhere to go.
type LostError struct {
	Leaf   Leaf
	Reason string
}

func (e *LostError) Error() string {
	what := cmp.Or(e.Leaf.Name, "value")
	if e.Leaf.Type != unsaved && e.Leaf.Type != marshalled {
		what = e.Leaf.Type + " " + what
	} else if e.Leaf.Name != "" {
		what = "field " + what
	}
	return "the " + what + " " + e.Reason
}

// CheckSaved returns a [LostError] if the leaves are not the whole of their value.
func CheckSaved(leaves []Leaf) error {
	for _, l := range leaves {
		if l.Type == unsaved {
			return &LostError{l, l.Text}
		}
	}
	return nil
}

// maxListBytes keeps a damaged length from taking all the memory.
const maxListBytes = 1 << 28

// Assemble fills a zero variable with the leaves of a value, whose type may have been another.
// Its error is a [LostError].
func Assemble(variable reflect.Value, leaves []Leaf) error {
	if err := CheckSaved(leaves); err != nil {
		return err
	}
	left := make(map[string]Leaf, len(leaves))
	for _, l := range leaves {
		left[l.Name] = l
	}
	if err := assemble(variable, "", left); err != nil {
		return err
	}
	for _, l := range leaves {
		if _, unused := left[l.Name]; unused {
			return &LostError{l, "is no longer a field"}
		}
	}
	return nil
}

func assemble(v reflect.Value, name string, left map[string]Leaf) error {
	if isRetired(v.Type()) {
		maps.DeleteFunc(left, func(leaf string, _ Leaf) bool {
			return leaf == name || strings.HasPrefix(leaf, name+".") || strings.HasPrefix(leaf, name+"[")
		})
	}
	if l, stored := left[name]; stored {
		delete(left, name)
		if err := l.put(v); err != nil || l.Type == marshalled {
			return err
		}
	}
	count, _ := pieces(v)
	for i := 0; i < count && len(left) > 0; i++ {
		if err := assemble(piece(v, i), pieceName(v, name, i), left); err != nil {
			return err
		}
	}
	return nil
}

func (l Leaf) put(v reflect.Value) error {
	switch kind := v.Kind(); {
	case l.Type == marshalled && marshalsItself(v.Type()):
		if kind == reflect.Pointer {
			v.Set(reflect.New(v.Type().Elem()))
		}
		if err := marshallerOf(v).UnmarshalBinary([]byte(l.Text)); err != nil {
			return &LostError{l, "was refused by its UnmarshalBinary: " + err.Error()}
		}
	case kind == reflect.String && l.Type == kind.String():
		v.SetString(l.Text)
	case kind == reflect.Slice && l.Type == kind.String() && l.Bits <= maxListBytes/uint64(max(1, v.Type().Elem().Size())):
		v.Set(reflect.MakeSlice(v.Type(), int(l.Bits), int(l.Bits)))
	case kind <= reflect.Float64 && ShapeOf(v.Type()).number.restore(Address(v), l.Type, l.Bits):
	default:
		return &LostError{l, "does not fit the " + v.Type().String() + " that is there now"}
	}
	return nil
}
