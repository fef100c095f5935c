package memory

import (
	"iter"
	"slices"
	"strings"
)

// FieldOrder is the order of the fields in tasks' and decorators' state, which the hash goes by.
// Stored beside a hash, it lets that be checked after the fields have been moved about.
// It is part of the recording format, so its fields keep their names.
type FieldOrder struct {
	States []stateOrder

	retagged map[*Layout][]field
}

type stateOrder struct {
	Of      string
	Names   []string
	Indexes [][]int
}

// states yields the fields of each slot that holds several, under a name for what it is.
func (l *Layout) states() iter.Seq2[string, []field] {
	return func(yield func(string, []field) bool) {
		for rest := l.fields; len(rest) > 0; {
			own, count := rest[0].slot, 1
			for count < len(rest) && rest[count].slot == own {
				count++
			}
			role := strings.Trim(own.Name, "0123456789 ")
			if count > 1 && own.Owner != "" && !yield(own.Owner+" "+role, rest[:count]) {
				return
			}
			rest = rest[count:]
		}
	}
}

// Add notes the order that a layout has.
func (o *FieldOrder) Add(l *Layout) {
	for of, fields := range l.states() {
		if o.find(of) != nil {
			continue
		}
		state := stateOrder{Of: of}
		for _, f := range fields {
			state.Names = append(state.Names, f.leaf.name)
			state.Indexes = append(state.Indexes, f.leaf.index)
		}
		o.States = append(o.States, state)
	}
}

func (o *FieldOrder) find(of string) *stateOrder {
	for i := range o.States {
		if o.States[i].Of == of {
			return &o.States[i]
		}
	}
	return nil
}

// fields returns a layout's fields with the tags that they had in this order. A nil order is today's.
func (o *FieldOrder) fields(l *Layout) []field {
	if o == nil {
		return l.fields
	}
	if o.retagged[l] != nil {
		return o.retagged[l]
	}
	own := Layout{fields: slices.Clone(l.fields)}
	for of, fields := range own.states() {
		o.find(of).retag(fields)
	}
	if o.retagged == nil {
		o.retagged = map[*Layout][]field{}
	}
	o.retagged[l] = own.fields
	return own.fields
}

// retag leaves alone a field that has a new name, as it may be an old one in its old place.
func (s *stateOrder) retag(fields []field) {
	if s == nil || len(s.Indexes) != len(s.Names) {
		return
	}
	for i := range fields {
		f := &fields[i]
		if i < len(s.Names) && s.Names[i] == f.leaf.name {
			f.tag = f.slot.tag(s.Indexes[i])
		} else if was := slices.Index(s.Names, f.leaf.name); was >= 0 {
			f.tag = f.slot.tag(s.Indexes[was])
		}
	}
}
