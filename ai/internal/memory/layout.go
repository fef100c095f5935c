package memory

import (
	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/internal/digest"
)

// Layout is the plan of a program's block and boxes. The zero value is an empty one.
type Layout struct {
	// Slots is in the order added.
	Slots []*Slot

	words  int
	spare  [8]uintptr // by size, the next free place in a word that small slots share
	fields []field
	boxes  []*Slot
}

// Words returns the length of a block.
func (l *Layout) Words() int { return l.words }

// HasBoxes reports whether any slot is not flat.
func (l *Layout) HasBoxes() bool { return l.boxes != nil }

// NewBoxes returns one agent's boxes, all zero.
func (l *Layout) NewBoxes() []Block {
	boxes := make([]Block, len(l.boxes))
	for i, s := range l.boxes {
		boxes[i] = s.Shape.New()
	}
	return boxes
}

// Life is how long a slot's value matters. The numbers are in files.
type Life uint8

// The lives.
const (
	WhileRunning Life = iota // its part's run
	Lasting                  // from one run of its part to the next
	Key                      // that of the agent, which knows its type
	Derived                  // zero is always right, if slower
	Temporary                // one expression's; it is never stored
)

// Label is what a slot is known by. It is part of the snapshot format, so its fields keep their names.
type Label struct {
	// Name is for hashes, and for files of the same brain, so it must never change.
	Name string
	// Part, About and Role are for another version of the brain: the IDs of its own part and of a second
	// one that it concerns, or 0, and what tells it from their other slots.
	Part, About int32
	Role        string
	Life        Life
}

// Slot is one Go value that each agent has.
type Slot struct {
	Label
	Place
	Shape *Shape
	// Owner is the task or the decorator, if it is one's.
	Owner string
	// Hashed is false for bookkeeping that follows from the rest.
	Hashed bool
	// Recent is set if version 1 of the snapshot format did not have it.
	Recent bool
}

// Place is where a slot is.
type Place struct {
	Offset uintptr
	Box    int // if it is not flat, its index plus one
}

// Agent is all of one agent's state.
type Agent struct {
	Block Block
	Boxes []Block
}

// In returns the address of the slot.
func (p Place) In(a Agent) Block {
	if p.Box != 0 {
		return a.Boxes[p.Box-1]
	}
	return a.Block.Plus(p.Offset)
}

// field is one number in the block. Its tag, which the hash takes, stays the same wherever it is put.
type field struct {
	number
	hashed bool
	tag    uint64
	offset uintptr
	slot   *Slot
	leaf   *leaf
}

// Add makes room for a slot, and gives it its place.
func (l *Layout) Add(s *Slot) {
	if s.Shape.Flat {
		s.Offset = l.reserve(s.Shape.size)
	} else {
		l.boxes = append(l.boxes, s)
		s.Box = len(l.boxes)
	}
	if s.Life == Temporary {
		return
	}
	l.Slots = append(l.Slots, s)
	for i := range s.Shape.leaves {
		own := &s.Shape.leaves[i]
		l.fields = append(l.fields, field{own.number, s.Hashed, s.tag(own.index), s.Offset + own.offset, s, own})
	}
}

func (s *Slot) tag(index []int) uint64 {
	tag := xxh3.HashString(s.Name)
	for _, i := range index {
		tag = digest.Scramble(tag + uint64(i) + 1)
	}
	return tag
}

func (l *Layout) reserve(size uintptr) uintptr {
	if size == 0 {
		return 0
	}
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
