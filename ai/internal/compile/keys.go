package compile

import (
	"reflect"
	"slices"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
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
	case decl.Type.Kind > value.Choice || decl.Type.Kind == value.Choice && (decl.Type.Enum == nil || len(decl.Type.Enum.Words) == 0):
		s.Errorf(name.Pos, "a key is a bool, int, float, vec, pawn, or a list of one word or more")
		decl.Type = KeyType{}
	}
	entry := s.program.KeysByName[folded]
	if entry == nil {
		entry = s.newEntry(name, value.Type(decl.Type), decl.Shared, "key "+folded)
		entry.Index = len(s.program.Entries)
		s.program.Entries = append(s.program.Entries, entry)
		s.program.Keys = append(s.program.Keys, &entry.Key)
		s.program.KeysByName[folded] = entry
		s.compiler.keys = append(s.compiler.keys, entry)
	}
	s.brain.keys[folded] = entry
	s.brain.order = append(s.brain.order, entry)
	if err := entry.Agrees(&agent.Entry{Key: outline.Key{Type: value.Type(decl.Type), Shared: decl.Shared}, First: decl.Value}); err != nil {
		s.Errorf(name.Pos, "%v", err)
	} else if decl.Value.IsSet() && !entry.First.IsSet() {
		entry.First = decl.Value
		ch := s.checker(decl.Value, Argument)
		s.program.FirstValues = append(s.program.FirstValues, agent.Assignment{Key: entry, Value: ch.whole(entry.Type)})
		s.compiler.NoteFirstValue(folded)
		entry.IsWritten = true
		if ch.facts.Live {
			s.Errorf(decl.Value.Pos, "a key's first value holds only constants and parameters")
		}
	}
}

func (s *Scope) newEntry(name source.Text, t value.Type, shared bool, tag string) *agent.Entry {
	entry := &agent.Entry{Key: outline.Key{Name: name.Value, Type: t, Shared: shared, Pos: name.Pos}, OnChange: agent.Acted}
	switch {
	case shared:
		entry.SharedIndex = len(s.program.SharedKeys)
		entry.Counted = true
		s.program.SharedKeys = append(s.program.SharedKeys, entry)
	case t.Kind == value.Vec:
		entry.Offset = s.reserve(reflect.TypeFor[value.Cell](), tag, true)
	default:
		entry.Offset = s.reserve(reflect.TypeFor[uint64](), tag, true)
	}
	entry.Read = entry.Term()
	return entry
}
