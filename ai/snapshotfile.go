package ai

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A file holds each field with its name and its type, so that it outlives changes to the
// layout of memory and to the order of a task's fields.
const snapshotVersion = 2

// GobEncode implements [gob.GobEncoder].
func (s *Snapshot) GobEncode() ([]byte, error) {
	saved := s.saved
	saved.Groups = slices.Clone(saved.Groups)
	layouts := map[*Program]int{}
	for i, state := range s.groups {
		if _, known := layouts[state.program]; !known {
			layouts[state.program] = len(saved.Layouts)
			saved.Layouts = append(saved.Layouts, state.fields())
		}
		saved.Groups[i].Layout = layouts[state.program]
		saved.Groups[i].Values = state.values()
	}
	var out bytes.Buffer
	err := gob.NewEncoder(&out).Encode(saved)
	return out.Bytes(), err
}

// GobDecode implements [gob.GobDecoder].
func (s *Snapshot) GobDecode(data []byte) error {
	*s = Snapshot{}
	err := gob.NewDecoder(bytes.NewReader(data)).Decode(&s.saved)
	if s.saved.Version == 0 {
		s.saved.TickRate = 60
	}
	return err
}

func (g groupState) fields() (saved []savedField) {
	for _, f := range g.program.layout.fields {
		saved = append(saved, savedField{f.slot.name, f.leaf.name, f.kind.String()})
	}
	return saved
}

func (g groupState) values() (values []byte) {
	layout := &g.program.layout
	for start := 0; start < len(g.memory); start += layout.words {
		for f := range layout.fields {
			values = binary.AppendUvarint(values, layout.fields[f].read(blockAt(g.memory, start)))
		}
	}
	return values
}

// stored returns the fields and the values that a snapshot has for a group.
func (s *Snapshot) stored(index int, p *Program) (fields []savedField, values []byte, err error) {
	saved := &s.saved.Groups[index]
	switch {
	case index < len(s.groups):
		return s.groups[index].fields(), s.groups[index].values(), nil
	case saved.Tags != nil:
		fields, err = nameTags(saved, p)
		return fields, saved.Values, err
	case saved.Layout < 0 || saved.Layout >= len(s.saved.Layouts):
		return nil, nil, ErrDamaged
	}
	return s.saved.Layouts[saved.Layout], saved.Values, nil
}

// nameTags migrates a group from version 1, which knew a field by the place that it still has
// unless its struct has changed. Its fingerprint was of display text, so the slots must stand for that.
func nameTags(saved *savedGroup, p *Program) ([]savedField, error) {
	byTag := map[uint64]*field{}
	wanted := map[*slot]bool{}
	for i, f := range p.layout.fields {
		byTag[f.tag] = &p.layout.fields[i]
		if f.hashed {
			wanted[f.slot] = true
		}
	}
	fields := make([]savedField, len(saved.Tags))
	for i, tag := range saved.Tags {
		if f := byTag[tag]; f != nil {
			fields[i] = savedField{f.slot.name, f.leaf.name, f.kind.String()}
			delete(wanted, f.slot)
		}
	}
	if len(wanted) > 0 {
		return nil, errOtherBrain(saved.Name)
	}
	return fields, nil
}

func (cr *Crowd) unpack(g *Group, s *Snapshot, index int) ([]uint64, error) {
	stored, values, err := s.stored(index, g.program)
	if err != nil {
		return nil, err
	}
	byName := g.program.layout.byName()
	fields := make([]*field, len(stored))
	for i, was := range stored {
		fields[i] = byName[fieldName{was.Slot, was.Name}]
	}
	memory := make([]uint64, len(g.memory))
	for start := 0; start < len(memory); start += g.stride {
		agent := blockAt(memory, start)
		for i, f := range fields {
			value, size := binary.Uvarint(values)
			if size <= 0 {
				return nil, ErrDamaged
			}
			values = values[size:]
			if value != 0 && !f.restore(agent, stored[i].Type, value) {
				return nil, stored[i].lost(g, f)
			}
		}
		for _, key := range g.program.keys {
			if !key.Shared && !cr.possible(key.Type, *at[uint64](agent, key.offset)) {
				return nil, ErrDamaged
			}
		}
	}
	return memory, nil
}

// lost is the error for a stored value that has nowhere to go.
func (was savedField) lost(g *Group, now *field) error {
	if was.Slot == "" { // version 1 has no name for it
		return errOtherBrain(g.spawn.Name)
	}
	of := was.Slot
	id, _, _ := strings.Cut(was.Slot, " ")
	if i, err := strconv.Atoi(id); err == nil && i > 0 && i < len(g.program.parts) {
		of = g.program.parts[i].Title()
	}
	what := fmt.Sprintf("the snapshot holds the %s %s of %s, in %s", was.Type, cmp.Or(was.Name, "state"), of, g.spawn.Name)
	if now == nil {
		return errors.New(what + ", and there is no longer a field of that name")
	}
	return fmt.Errorf("%s, and it does not fit the %s that is there now", what, now.kind)
}

// restore writes a value that was stored as some type, if the field is there and can hold just that.
func (f *field) restore(agent block, was string, bits uint64) bool {
	if f == nil {
		return false
	}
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
