package agent

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai/internal/memory"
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
			saved.Layouts = append(saved.Layouts, state.program.Layout.Fields())
		}
		saved.Groups[i].Layout = layouts[state.program]
		saved.Groups[i].Values = state.program.Layout.Pack(state.memory)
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

// stored returns the fields and the values that a snapshot has for a group.
func (s *Snapshot) stored(index int, p *Program) (fields []memory.StoredField, values []byte, err error) {
	saved := &s.saved.Groups[index]
	switch {
	case index < len(s.groups):
		state := s.groups[index]
		return state.program.Layout.Fields(), state.program.Layout.Pack(state.memory), nil
	case saved.Tags != nil:
		// The fingerprint of version 1 was of display text, so the slots must stand for it.
		fields, complete := p.Layout.NameTags(saved.Tags)
		if !complete {
			return nil, nil, errOtherBrain(saved.Name)
		}
		return fields, saved.Values, nil
	case saved.Layout < 0 || saved.Layout >= len(s.saved.Layouts):
		return nil, nil, ErrDamaged
	}
	return s.saved.Layouts[saved.Layout], saved.Values, nil
}

func (cr *Crowd) unpack(g *Group, s *Snapshot, index int) ([]uint64, error) {
	fields, packed, err := s.stored(index, g.program)
	if err != nil {
		return nil, err
	}
	words := make([]uint64, len(g.memory))
	err = g.program.Layout.Unpack(words, fields, packed)
	if lost, ok := errors.AsType[*memory.LostError](err); ok {
		return nil, explainLoss(g, lost)
	} else if err != nil {
		return nil, ErrDamaged
	}
	for start := 0; start < len(words); start += g.stride {
		for _, key := range g.program.Entries {
			if !key.Shared && !cr.possible(key.Type, *memory.At[uint64](memory.BlockAt(words, start), key.Offset)) {
				return nil, ErrDamaged
			}
		}
	}
	return words, nil
}

func explainLoss(g *Group, lost *memory.LostError) error {
	was := lost.Field
	if was.Slot == "" { // version 1 has no name for it
		return errOtherBrain(g.spawn.Name)
	}
	of := was.Slot
	id, _, _ := strings.Cut(was.Slot, " ")
	if i, err := strconv.Atoi(id); err == nil && i > 0 && i < len(g.program.Parts) {
		of = g.program.Parts[i].Title()
	}
	return fmt.Errorf("the snapshot holds the %s %s of %s, in %s, and %w", was.Type, cmp.Or(was.Name, "state"), of, g.spawn.Name, lost)
}
