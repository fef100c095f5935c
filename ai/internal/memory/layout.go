package memory

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/internal/digest"
)

// Layout is the plan of a program's block. The zero value is an empty one.
type Layout struct {
	words  int
	spare  [8]uintptr // by size, the next free place in a word that small slots share
	fields []field
}

// Words returns the length of a block.
func (l *Layout) Words() int { return l.words }

// Slot is a run of fields that were allocated together.
type Slot struct {
	// Name is what hashes and files know it by, so it must never change.
	Name string
	// Owner is the task or the decorator, if it is one's.
	Owner string
	// Hashed is false for bookkeeping that no result depends on.
	Hashed bool
}

// Leaf is one number in a Go type.
type leaf struct {
	name   string // such as goal.X; empty if the type is the number
	index  []int  // of each field or item on the way to it
	offset uintptr
	kind   reflect.Kind
	size   uint8
}

type fieldName struct{ Slot, Leaf string }

func (l *Layout) byName() map[fieldName]*field {
	fields := make(map[fieldName]*field, len(l.fields))
	for i := range l.fields {
		f := &l.fields[i]
		fields[fieldName{f.slot.Name, f.leaf.name}] = f
	}
	return fields
}

// Add makes room for a value of a Go type, which must hold no pointers.
func (l *Layout) Add(s Slot, t reflect.Type) (offset uintptr, err error) {
	leaves, err := leavesOf(t)
	offset = l.reserve(t.Size())
	for i := range leaves {
		own := &leaves[i]
		l.fields = append(l.fields, field{s.tag(own.index), offset + own.offset, own.kind, own.size, s.Hashed, &s, own})
	}
	return offset, err
}

// CopyFrom moves every field of some blocks to the place that its name has in this layout.
func (l *Layout) CopyFrom(old *Layout, from, to []uint64) {
	oldFields := old.byName()
	for _, f := range l.fields {
		was := oldFields[fieldName{f.slot.Name, f.leaf.name}]
		for i := 0; was != nil && i < len(to)/l.words; i++ {
			f.write(BlockAt(to, i*l.words), was.read(BlockAt(from, i*old.words)))
		}
	}
}

func (s *Slot) tag(index []int) uint64 {
	tag := xxh3.HashString(s.Name)
	for _, i := range index {
		tag = digest.Scramble(tag + uint64(i) + 1)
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

func (l *Layout) reserve(size uintptr) uintptr {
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
