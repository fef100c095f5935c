package compile

import (
	"reflect"
	"slices"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// declare adds a key to the brain, and to the program unless a brain that was met
// earlier has one of that name.
func (s *Scope) declare(name source.Text, decl KeyDecl) {
	folded := source.Name(name.Value)
	switch role := s.compiler.Cast[folded]; {
	case s.brain.keys[folded] != nil:
		s.Repeated(name, source.Text{Pos: s.brain.keys[folded].Pos})
		return
	case slices.Contains(reserved, folded) || role != nil && folded == "player":
		s.Errorf(name.Pos, "a key cannot be called %s, because %s already means something in expressions", name.Value, folded)
		return
	case !expr.IsName(name.Value):
		s.Errorf(name.Pos, "a key's name is letters, digits and _, so that expressions can spell it; %q is not", name.Value)
	}
	t := s.resolve(decl.Type, name.Pos)
	entry := s.program.KeysByName[folded]
	if entry == nil {
		entry = s.newEntry(name, t, decl.Shared, wholeBrain("key "+folded, memory.Key))
		entry.Index = len(s.program.Entries)
		s.program.Entries = append(s.program.Entries, entry)
		s.program.Keys = append(s.program.Keys, &entry.Key)
		s.program.KeysByName[folded] = entry
		s.compiler.keys = append(s.compiler.keys, entry)
	}
	s.brain.keys[folded] = entry
	s.brain.order = append(s.brain.order, entry)
	if err := entry.Agrees(&agent.Entry{Key: outline.Key{Type: t, Shared: decl.Shared}, First: decl.Value}); err != nil {
		s.Errorf(name.Pos, "%v", err)
	} else if decl.Value.IsSet() && !entry.First.IsSet() {
		entry.First = decl.Value
		ch := s.checker(decl.Value, Argument)
		ch.isKeyValue = true
		s.program.FirstValues = append(s.program.FirstValues, agent.NewAssignment(entry, ch.whole(entry.Type), s.part.ID))
		s.compiler.NoteFirstValue(folded)
		entry.IsWritten = true
		if ch.facts.Live {
			s.Errorf(decl.Value.Pos, "a key's first value holds only constants and parameters")
		}
	}
}

func (s *Scope) newEntry(name source.Text, t value.Type, shared bool, label memory.Label) *agent.Entry {
	entry := &agent.Entry{Key: outline.Key{Name: name.Value, Type: t, Shared: shared, Pos: name.Pos}, OnChange: agent.Acted}
	stored := value.Stored(t)
	switch {
	case stored != nil:
		entry.Shape = memory.ShapeOf(stored)
	case t.Kind == value.Vec:
		stored = reflect.TypeFor[value.Cell]()
	default:
		stored = reflect.TypeFor[uint64]()
	}
	if shared {
		entry.SharedIndex = len(s.program.SharedKeys)
		entry.Counted = true
		s.program.SharedKeys = append(s.program.SharedKeys, entry)
	} else {
		entry.Slot = label.Name
		entry.Place = s.reserve(stored, memory.Slot{Label: label, Hashed: true})
	}
	if entry.HoldsActors() {
		s.program.Holders = append(s.program.Holders, entry)
	}
	if entry.HoldsActors() && entry.Shape != nil && !shared {
		unset := agent.NewAssignment(entry, agent.Constant(t, value.Zero(t)), s.part.ID)
		s.program.FirstValues = append(s.program.FirstValues, unset)
	}
	entry.Read = entry.Term()
	return entry
}

// hiddenEntry makes a key that the brain has not declared.
func (s *Scope) hiddenEntry(name string, t value.Type, label memory.Label) *agent.Entry {
	entry := s.newEntry(source.Text{Value: name}, t, false, label)
	entry.Hidden = true
	return entry
}
