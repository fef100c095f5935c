package memory

import "encoding/binary"

// These types are part of the snapshot format, so their fields keep their names.
type (
	// StoredField is a number in a block as a file knows it: by name and type, so that the file outlives changes to the layout.
	StoredField struct{ Slot, Name, Type string }
	// StoredLayout is a layout as a file knows it.
	StoredLayout struct {
		Labels []Label
		Fields []StoredField
		Boxes  []string // the name of each one's slot
	}
	// StoredBoxes is the leaves in each of an agent's boxes.
	StoredBoxes [][]Leaf
)

func (f *field) stored() StoredField { return StoredField{f.slot.Name, f.leaf.name, f.kind.String()} }

// Stored describes the layout. Its fields are in the order that [Layout.Pack] writes them.
func (l *Layout) Stored() (stored StoredLayout) {
	for _, s := range l.Slots {
		stored.Labels = append(stored.Labels, s.Label)
	}
	for i := range l.fields {
		stored.Fields = append(stored.Fields, l.fields[i].stored())
	}
	for _, s := range l.boxes {
		stored.Boxes = append(stored.Boxes, s.Name)
		if s.Life == Temporary {
			stored.Labels = append(stored.Labels, s.Label)
		}
	}
	return stored
}

// Pack returns a varint for each field of each of the blocks in the words.
func (l *Layout) Pack(words []uint64) (packed []byte) {
	for start := 0; start < len(words); start += l.words {
		for i := range l.fields {
			f := &l.fields[i]
			packed = binary.AppendUvarint(packed, f.read(BlockAt(words, start).Plus(f.offset)))
		}
	}
	return packed
}

// PackBoxes takes an agent's boxes apart.
func (l *Layout) PackBoxes(boxes []Block) StoredBoxes {
	stored := make(StoredBoxes, len(l.boxes))
	for i, s := range l.boxes {
		if s.Life != Temporary {
			stored[i] = Leaves(boxes[i].Variable(s.Shape.Type))
		}
	}
	return stored
}

// NameTags migrates from version 1, which knew a field by the place that it still has unless its
// struct has changed. An unknown tag gets no name. It reports whether each hashed slot had a tag.
func (l *Layout) NameTags(tags []uint64) (fields []StoredField, complete bool) {
	byTag := map[uint64]*field{}
	wanted := map[*Slot]bool{}
	for i, f := range l.fields {
		byTag[f.tag] = &l.fields[i]
		if f.hashed && !f.slot.Recent {
			wanted[f.slot] = true
		}
	}
	for slot := range wanted {
		for i, retired := range slot.Shape.retired {
			byTag[slot.tag(retired.index)] = &field{slot: slot, leaf: &slot.Shape.retired[i], number: retired.number}
		}
	}
	fields = make([]StoredField, len(tags))
	for i, tag := range tags {
		if f := byTag[tag]; f != nil {
			fields[i] = f.stored()
			delete(wanted, f.slot)
		}
	}
	return fields, len(wanted) == 0
}
