package ai

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"slices"
)

// A file holds each field by its tag, so that it outlives changes to memory layout.

// GobEncode implements [gob.GobEncoder].
func (s *Snapshot) GobEncode() ([]byte, error) {
	saved := s.saved
	saved.Groups = slices.Clone(saved.Groups)
	for i := range saved.Groups {
		saved.Groups[i] = s.packed(i)
	}
	var out bytes.Buffer
	err := gob.NewEncoder(&out).Encode(saved)
	return out.Bytes(), err
}

// GobDecode implements [gob.GobDecoder].
func (s *Snapshot) GobDecode(data []byte) error {
	*s = Snapshot{}
	return gob.NewDecoder(bytes.NewReader(data)).Decode(&s.saved)
}

func (s *Snapshot) packed(group int) savedGroup {
	saved := s.saved.Groups[group]
	if group >= len(s.groups) {
		return saved
	}
	state := s.groups[group]
	layout := &state.program.layout
	for _, f := range layout.fields {
		saved.Tags = append(saved.Tags, f.tag)
	}
	for start := 0; start < len(state.memory); start += layout.words {
		for f := range layout.fields {
			saved.Values = binary.AppendUvarint(saved.Values, layout.fields[f].read(blockAt(state.memory, start)))
		}
	}
	return saved
}

func (cr *Crowd) unpack(g *Group, saved savedGroup) ([]uint64, error) {
	byTag, fields := g.program.layout.byTag(), make([]*field, len(saved.Tags))
	for f, tag := range saved.Tags {
		fields[f] = byTag[tag]
	}
	memory, values := make([]uint64, len(g.memory)), saved.Values
	for start := 0; start < len(memory); start += g.stride {
		agent := blockAt(memory, start)
		for _, f := range fields {
			value, size := binary.Uvarint(values)
			if size <= 0 || f == nil && value != 0 {
				return nil, ErrDamaged
			}
			if values = values[size:]; f != nil {
				f.write(agent, value)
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
