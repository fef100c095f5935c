package memory

import (
	"encoding/binary"
	"errors"
	"math"
)

// StoredField is a field as a file knows it: by name and type, so that the file outlives changes to
// the layout. It is part of the snapshot format, so its fields keep their names.
type StoredField struct{ Slot, Name, Type string }

func (f *field) stored() StoredField { return StoredField{f.slot.Name, f.leaf.name, f.kind.String()} }

// Fields lists the fields in the order that [Layout.Pack] writes them.
func (l *Layout) Fields() (fields []StoredField) {
	for i := range l.fields {
		fields = append(fields, l.fields[i].stored())
	}
	return fields
}

// Pack returns a varint for each field of each of the blocks in the words.
func (l *Layout) Pack(words []uint64) (packed []byte) {
	for start := 0; start < len(words); start += l.words {
		for f := range l.fields {
			packed = binary.AppendUvarint(packed, l.fields[f].read(BlockAt(words, start)))
		}
	}
	return packed
}

// ErrShort is the error for packed values that end too soon.
var ErrShort = errors.New("the values are cut short")

// LostError is the error for a stored value that has nowhere to go.
type LostError struct {
	Field StoredField
	// Now is the type of the field of that name, if there is one.
	Now string
}

func (e *LostError) Error() string {
	if e.Now == "" {
		return "there is no longer a field of that name"
	}
	return "it does not fit the " + e.Now + " that is there now"
}

// Unpack fills zeroed blocks with values that were packed under the given fields.
func (l *Layout) Unpack(words []uint64, stored []StoredField, packed []byte) error {
	byName := l.byName()
	fields := make([]*field, len(stored))
	for i, was := range stored {
		fields[i] = byName[fieldName{was.Slot, was.Name}]
	}
	for start := 0; start < len(words); start += l.words {
		for i, f := range fields {
			bits, size := binary.Uvarint(packed)
			switch {
			case size <= 0:
				return ErrShort
			case bits == 0:
			case f == nil:
				return &LostError{Field: stored[i]}
			case !f.restore(BlockAt(words, start), stored[i].Type, bits):
				return &LostError{stored[i], f.kind.String()}
			}
			packed = packed[size:]
		}
	}
	return nil
}

// NameTags migrates from version 1, which knew a field by the place that it still has unless its
// struct has changed. An unknown tag gets no name. It reports whether each hashed slot had a tag.
func (l *Layout) NameTags(tags []uint64) (fields []StoredField, complete bool) {
	byTag := map[uint64]*field{}
	wanted := map[*Slot]bool{}
	for i, f := range l.fields {
		byTag[f.tag] = &l.fields[i]
		if f.hashed {
			wanted[f.slot] = true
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

// restore writes a value that was stored as some type, if the field can hold just that.
func (f *field) restore(agent Block, was string, bits uint64) bool {
	fits := was == f.kind.String()
	if from, to := numberTypes[was], numberTypes[f.kind.String()]; !fits && from.read != nil && to.read != nil {
		number := from.read(bits)
		bits = to.write(number)
		fits = math.Abs(number) < 1<<53 && to.read(bits) == number
	}
	f.write(agent, bits)
	return fits
}

// numberType converts the bits that [field.read] gives.
type numberType struct {
	read  func(bits uint64) float64
	write func(number float64) uint64
}

var numberTypes = map[string]numberType{
	"int": integerType[int64](), "int8": integerType[int8](), "int16": integerType[int16](), "int32": integerType[int32](), "int64": integerType[int64](),
	"uint": integerType[uint64](), "uint8": integerType[uint8](), "uint16": integerType[uint16](), "uint32": integerType[uint32](), "uint64": integerType[uint64](),
	"float64": {math.Float64frombits, math.Float64bits},
	"float32": {
		func(bits uint64) float64 { return float64(math.Float32frombits(uint32(bits))) },
		func(number float64) uint64 { return uint64(math.Float32bits(float32(number))) },
	},
}

func integerType[T int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64]() numberType {
	return numberType{
		func(bits uint64) float64 { return float64(T(bits)) },
		func(number float64) uint64 { return uint64(T(int64(number))) },
	}
}
