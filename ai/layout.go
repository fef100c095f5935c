package ai

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"
)

// layout is the plan of a program's block.
type layout struct {
	words  int
	spare  [8]uintptr // by size, the next free place in a word that small slots share
	fields []field
}

// field is one number in the block. Its tag, which the hash takes, stays the same wherever it is put.
type field struct {
	tag    uint64
	offset uintptr
	kind   reflect.Kind
	size   uint8
	hashed bool
	slot   *slot
	leaf   *leaf
}

// slot is what a [Slot] is known by in files.
type slot struct {
	name  string
	part  *Part
	owner string // the task or the decorator, if it is one's
}

// leaf is one number in a Go type.
type leaf struct {
	name   string // such as goal.X; empty if the type is the number
	index  []int  // of each field or item on the way to it
	offset uintptr
	kind   reflect.Kind
	size   uint8
}

type fieldName struct{ slot, leaf string }

func (l *layout) byName() map[fieldName]*field {
	fields := make(map[fieldName]*field, len(l.fields))
	for i := range l.fields {
		f := &l.fields[i]
		fields[fieldName{f.slot.name, f.leaf.name}] = f
	}
	return fields
}

func (l *layout) add(s *slot, size uintptr, leaves []leaf, hashed bool) (offset uintptr) {
	offset = l.reserve(size)
	for i := range leaves {
		own := &leaves[i]
		l.fields = append(l.fields, field{s.tag(own.index), offset + own.offset, own.kind, own.size, hashed, s, own})
	}
	return offset
}

func (s *slot) tag(index []int) uint64 {
	tag := xxh3.HashString(s.name)
	for _, i := range index {
		tag = scramble(tag + uint64(i) + 1)
	}
	return tag
}

var leafCache sync.Map // reflect.Type to []leaf

func leavesOf(t reflect.Type) ([]leaf, error) {
	if cached, ok := leafCache.Load(t); ok {
		return cached.([]leaf), nil
	}
	leaves, err := appendLeaves(nil, t, leaf{})
	if err == nil {
		leafCache.Store(t, leaves)
	}
	return leaves, err
}

func appendLeaves(leaves []leaf, t reflect.Type, at leaf) (_ []leaf, err error) {
	inner := func(name string, index int, offset uintptr) leaf {
		return leaf{name: strings.TrimPrefix(at.name+name, "."), index: append(slices.Clip(at.index), index), offset: at.offset + offset}
	}
	switch {
	case t.Kind() == reflect.Struct:
		for i := 0; i < t.NumField() && err == nil; i++ {
			if f := t.Field(i); f.Name != "_" {
				leaves, err = appendLeaves(leaves, f.Type, inner("."+f.Name, i, f.Offset))
			}
		}
	case t.Kind() == reflect.Array:
		for i := 0; i < t.Len() && err == nil; i++ {
			leaves, err = appendLeaves(leaves, t.Elem(), inner(fmt.Sprintf("[%d]", i), i, uintptr(i)*t.Elem().Size()))
		}
	case t.Kind() > reflect.Float64:
		err = fmt.Errorf("holds a %s; it may hold only numbers and booleans, in structs and arrays", t)
	default:
		at.kind = t.Kind()
		at.size = uint8(t.Size())
		leaves = append(leaves, at)
	}
	return leaves, err
}

func (l *layout) reserve(size uintptr) uintptr {
	shares := size == 1 || size == 2 || size == 4
	offset := uintptr(l.words) * 8
	if shares && l.spare[size]%8 != 0 {
		offset = l.spare[size]
	} else {
		l.words += int(size+7) / 8
	}
	if shares {
		l.spare[size] = offset + size
	}
	return offset
}
