package memory

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/internal/digest"
)

// Shape is what is known of a Go type that agents keep values of.
type Shape struct {
	Type reflect.Type
	// Flat is set if it holds only numbers and booleans, and so can stand in a block.
	Flat bool
	// HoldsActors is set if there is an Actor in it, short of a pointer.
	HoldsActors bool

	size    uintptr
	isDense bool   // it is flat, with no padding
	number  number // if it is one
	leaves  []leaf // if it is flat
	retired []leaf // those that it once had
}

// leaf is one number in a flat type.
type leaf struct {
	number
	name      string // such as goal.X; empty if the type is the number
	index     []int  // of each field or item on the way to it
	offset    uintptr
	isRetired bool
}

var shapes sync.Map // reflect.Type to *Shape

// ShapeOf returns the shape of a type.
func ShapeOf(t reflect.Type) *Shape {
	if known, ok := shapes.Load(t); ok {
		return known.(*Shape)
	}
	s := &Shape{Type: t, size: t.Size(), number: number{t.Kind(), uint8(t.Size())}, HoldsActors: holdsActors(t, nil)}
	s.leaves, s.Flat = appendLeaves(nil, t, leaf{})
	if !s.Flat {
		s.leaves = nil
	}
	s.retired = slices.DeleteFunc(slices.Clone(s.leaves), func(l leaf) bool { return !l.isRetired })
	s.leaves = slices.DeleteFunc(s.leaves, func(l leaf) bool { return l.isRetired })
	used := uintptr(0)
	for _, l := range s.leaves {
		used += uintptr(l.size)
	}
	s.isDense = s.Flat && used == s.size
	shapes.Store(t, s)
	return s
}

func fieldName(outer, field string) string { return strings.TrimPrefix(outer+"."+field, ".") }

func itemName(outer string, i int) string { return outer + "[" + strconv.Itoa(i) + "]" }

// isRetired reports whether a field is a [0]T, which stands for a T that older snapshots have and that is no longer wanted.
func isRetired(t reflect.Type) bool { return t.Kind() == reflect.Array && t.Len() == 0 }

func appendLeaves(leaves []leaf, t reflect.Type, at leaf) (_ []leaf, flat bool) {
	inner := func(name string, index int, offset uintptr) leaf {
		return leaf{name: name, index: append(slices.Clip(at.index), index), offset: at.offset + offset, isRetired: at.isRetired}
	}
	flat = true
	switch {
	case t.Kind() == reflect.Struct:
		for i := 0; i < t.NumField() && flat; i++ {
			if f := t.Field(i); f.Name != "_" {
				leaves, flat = appendLeaves(leaves, f.Type, inner(fieldName(at.name, f.Name), i, f.Offset))
			}
		}
	case isRetired(t):
		at.isRetired = true
		leaves, _ = appendLeaves(leaves, t.Elem(), at)
	case t.Kind() == reflect.Array:
		for i := 0; i < t.Len() && flat; i++ {
			leaves, flat = appendLeaves(leaves, t.Elem(), inner(itemName(at.name, i), i, uintptr(i)*t.Elem().Size()))
		}
	case t.Kind() > reflect.Float64:
		flat = false
	default:
		at.number = number{t.Kind(), uint8(t.Size())}
		leaves = append(leaves, at)
	}
	return leaves, flat
}

var actorType = reflect.TypeFor[value.Actor]()

func holdsActors(t reflect.Type, outer []reflect.Type) bool {
	if slices.Contains(outer, t) {
		return false
	}
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			if holdsActors(field.Type, append(outer, t)) {
				return true
			}
		}
	case reflect.Array, reflect.Slice:
		return holdsActors(t.Elem(), append(outer, t))
	}
	return t == actorType
}

// New returns the address of a new zero value.
func (s *Shape) New() Block { return Address(reflect.New(s.Type).Elem()) }

// SetFlat is [Shape.Set] for a flat shape. Unlike that, it lets a variable stay on the stack.
func (s *Shape) SetFlat(to, from Block) (changed bool) {
	if s.size == 8 && s.isDense { // as most handles are
		changed = *At[uint64](to, 0) != *At[uint64](from, 0)
		*At[uint64](to, 0) = *At[uint64](from, 0)
		return changed
	}
	if s.isDense && bytes.Equal(to.bytes(s.size), from.bytes(s.size)) || !s.isDense && s.equalFlat(to, from) {
		return false
	}
	copy(to.bytes(s.size), from.bytes(s.size))
	return true
}

func (s *Shape) equalFlat(a, b Block) bool {
	for i := range s.leaves {
		if l := &s.leaves[i]; l.read(a.Plus(l.offset)) != l.read(b.Plus(l.offset)) {
			return false
		}
	}
	return true
}

// Set copies a value, with all that is in its slices, and reports whether that has changed anything.
func (s *Shape) Set(to, from Block) (changed bool) {
	if s.Flat {
		return s.SetFlat(to, from)
	}
	if s.Equal(to, from) {
		return false
	}
	variable := to.Variable(s.Type)
	variable.Set(from.Variable(s.Type))
	detach(variable)
	return true
}

// Clear sets a value to zero.
func (s *Shape) Clear(b Block) {
	if s.Flat {
		clear(b.bytes(s.size))
	} else {
		b.Variable(s.Type).SetZero()
	}
}

// Equal compares slices by their items, and pointers by their addresses.
func (s *Shape) Equal(a, b Block) bool {
	if s.Flat {
		return s.equalFlat(a, b)
	}
	return equal(a.Variable(s.Type), b.Variable(s.Type))
}

// pieces counts the fields or the items of a variable, if it has any.
func pieces(v reflect.Value) (count int, ok bool) {
	switch v.Kind() {
	case reflect.Struct:
		return v.NumField(), true
	case reflect.Array, reflect.Slice:
		return v.Len(), true
	}
	return 0, false
}

// piece returns a field or an item, which can be set even if it is not exported.
func piece(v reflect.Value, i int) reflect.Value {
	if v.Kind() != reflect.Struct {
		return v.Index(i)
	}
	field := v.Field(i)
	return Address(field).Variable(field.Type())
}

func equal(a, b reflect.Value) bool {
	count, hasPieces := pieces(a)
	switch {
	case a.CanFloat():
		return digest.Bits(a.Float()) == digest.Bits(b.Float())
	case a.Kind() == reflect.Map || a.Kind() == reflect.Func:
		return a.IsNil() && b.IsNil()
	case !hasPieces:
		return a.Comparable() && a.Equal(b)
	case a.Kind() == reflect.Slice && b.Len() != count:
		return false
	}
	for i := range count {
		if !equal(piece(a, i), piece(b, i)) {
			return false
		}
	}
	return true
}

// detach gives a variable its own copy of each slice in it.
func detach(v reflect.Value) {
	if v.Kind() == reflect.Slice && v.Len() > 0 {
		own := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(own, v)
		v.Set(own)
	}
	count, _ := pieces(v)
	if count == 0 || v.Kind() != reflect.Struct && ShapeOf(v.Type().Elem()).Flat {
		return
	}
	for i := range count {
		detach(piece(v, i))
	}
}

// Without returns a copy of a value in which no actor is one that is gone, unless none was.
// A list of actors loses them, and any other becomes None.
func (s *Shape) Without(b Block, gone func(value.Actor) bool) (rest Block, changed bool) {
	if !holdsGone(b.Variable(s.Type), gone) {
		return b, false
	}
	rest = s.New()
	s.Set(rest, b)
	forget(rest.Variable(s.Type), gone)
	return rest, true
}

func holdsGone(v reflect.Value, gone func(value.Actor) bool) bool {
	count, _ := pieces(v)
	for i := range count {
		if holdsGone(piece(v, i), gone) {
			return true
		}
	}
	return v.Type() == actorType && gone(value.Actor(v.Int()))
}

func forget(v reflect.Value, gone func(value.Actor) bool) {
	switch {
	case v.Type() == actorType && gone(value.Actor(v.Int())):
		v.SetInt(int64(value.None))
	case v.Kind() == reflect.Slice && v.Type().Elem() == actorType:
		actors := At[[]value.Actor](Address(v), 0)
		*actors = slices.DeleteFunc(*actors, gone)
	}
	count, _ := pieces(v)
	for i := range count {
		forget(piece(v, i), gone)
	}
}
