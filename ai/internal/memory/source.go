package memory

import (
	"encoding/binary"
	"reflect"
	"slices"
)

// Source reads the state of one agent after another, under the layout that it was stored with.
type Source struct {
	// Slots has one for each name that anything is stored under, in order.
	Slots []*SourceSlot

	layout *StoredLayout
	bits   []uint64 // by field
	boxes  StoredBoxes
	live   *Layout // if the agent is alive, so that pointers can be taken as they are
	agent  Agent
}

// SourceSlot is a slot of a [Source].
type SourceSlot struct {
	Label
	from   *Source
	fields []int
	box    int // its index plus one
}

// NewSource returns a source for a layout.
func NewSource(layout *StoredLayout) *Source {
	from := &Source{layout: layout, bits: make([]uint64, len(layout.Fields))}
	byName := map[string]*SourceSlot{}
	named := func(name string) *SourceSlot {
		if byName[name] == nil {
			byName[name] = &SourceSlot{Label: Label{Name: name}, from: from}
			from.Slots = append(from.Slots, byName[name])
		}
		return byName[name]
	}
	for _, label := range layout.Labels {
		named(label.Name).Label = label
	}
	for i, f := range layout.Fields {
		s := named(f.Slot)
		s.fields = append(s.fields, i)
	}
	for i, name := range layout.Boxes {
		named(name).box = i + 1
	}
	return from
}

// Unpack goes on to the agent at the front of what [Layout.Pack] wrote, and returns the rest, unless it is cut short.
func (from *Source) Unpack(packed []byte, boxes StoredBoxes) (rest []byte, ok bool) {
	for i := range from.bits {
		bits, size := binary.Uvarint(packed)
		if size <= 0 {
			return nil, false
		}
		from.bits[i] = bits
		packed = packed[size:]
	}
	from.boxes = boxes
	return packed, len(boxes) == len(from.layout.Boxes)
}

// Look goes on to a living agent, of the layout that the source was made for.
func (from *Source) Look(l *Layout, a Agent) {
	for i := range l.fields {
		f := &l.fields[i]
		from.bits[i] = f.read(a.Block.Plus(f.offset))
	}
	from.live = l
	from.agent = a
}

// Bits returns one of the slot's numbers, or 0 if it has no such. A nil slot has none.
func (s *SourceSlot) Bits(i int) uint64 {
	if s == nil || i >= len(s.fields) {
		return 0
	}
	return s.from.bits[s.fields[i]]
}

// Living returns the value in the slot, if that is a box of a living agent.
func (s *SourceSlot) Living() (v reflect.Value, ok bool) {
	if s.box == 0 || s.from.live == nil {
		return v, false
	}
	return s.from.agent.Boxes[s.box-1].Variable(s.from.live.boxes[s.box-1].Shape.Type), true
}

// Leaves returns the value in the slot.
func (s *SourceSlot) Leaves() (leaves []Leaf) {
	if v, ok := s.Living(); ok {
		return Leaves(v)
	}
	if s.box != 0 {
		return s.from.boxes[s.box-1]
	}
	for _, i := range s.fields {
		if f, bits := s.from.layout.Fields[i], s.from.bits[i]; bits != 0 {
			leaves = append(leaves, Leaf{Name: f.Name, Type: f.Type, Bits: bits})
		}
	}
	return leaves
}

// Move takes a source's slot to one of another layout.
type Move struct {
	From *SourceSlot
	To   *Slot // nil if there is none
	// alike is set if they have the same fields, so that no names need looking up.
	alike bool
}

// NewMove returns the move from one slot to another, which may be nil.
func NewMove(from *SourceSlot, to *Slot) Move {
	alike := to != nil && from.box == 0 && to.Box == 0 && slices.EqualFunc(from.fields, to.Shape.leaves, func(i int, l leaf) bool {
		f := from.from.layout.Fields[i]
		return f.Name == l.name && f.Type == l.kind.String()
	})
	return Move{from, to, alike}
}

// Check returns the [LostError] that Apply would, and changes nothing.
func (m *Move) Check() error {
	if m.alike {
		return nil
	}
	_, err := m.convert()
	return err
}

// Apply writes the value to an agent, unless some of it would be lost.
func (m *Move) Apply(a Agent) error {
	if m.alike {
		at := m.To.In(a)
		for i, f := range m.From.fields {
			l := &m.To.Shape.leaves[i]
			l.write(at.Plus(l.offset), m.From.from.bits[f])
		}
		return nil
	}
	v, err := m.convert()
	if err == nil && m.To != nil {
		m.To.In(a).Variable(v.Type()).Set(v)
	}
	return err
}

func (m *Move) convert() (reflect.Value, error) {
	t := reflect.TypeFor[struct{}]()
	if m.To != nil {
		t = m.To.Shape.Type
	}
	if v, ok := m.From.Living(); ok && v.Type() == t {
		return v, nil
	}
	v := reflect.New(t).Elem()
	return v, Assemble(v, m.From.Leaves())
}
