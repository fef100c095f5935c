package compile

import (
	"fmt"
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
	if other := s.brain.mapped[folded]; other != nil {
		s.brain.keys[folded] = other
		if t.Kind != value.Invalid && other.Type.Kind != value.Invalid && !t.Same(other.Type) {
			s.Errorf(name.Pos, "%s is of type %s, and stands for %s, which at %s is of type %s", name.Value, t, other.Name, other.Pos, other.Type)
		} else {
			s.redeclare(other, name, KeyDecl{Shared: other.Shared, Expires: decl.Expires}, other.Type)
		}
		return
	}
	if decl.Private && decl.Shared {
		s.Errorf(name.Pos, "a key is private or shared, not both")
	}
	entry := s.common[folded]
	if entry == nil || decl.Private {
		entry = s.addKey(name, t, decl)
	}
	s.brain.keys[folded] = entry
	s.redeclare(entry, name, decl, t)
}

// redeclare gives a key what a declaration of it adds, if they agree.
func (s *Scope) redeclare(entry *agent.Entry, name source.Text, decl KeyDecl, t value.Type) {
	if err := entry.Agrees(&agent.Entry{Key: outline.Key{Type: t, Shared: decl.Shared}, First: decl.Value, Expires: decl.Expires}); err != nil {
		s.Errorf(name.Pos, "%v", err)
		return
	}
	if decl.Value.IsSet() && !entry.First.IsSet() {
		s.giveFirstValue(entry, decl.Value)
	}
	if decl.Expires.IsSet() && !entry.Expires.IsSet() {
		s.expire(entry, decl.Expires)
	}
}

func (s *Scope) addKey(name source.Text, t value.Type, decl KeyDecl) *agent.Entry {
	written := source.Name(name.Value)
	if isCalled := s.brain.caller.def != nil; decl.Private && isCalled || s.program.KeysByName[written] != nil {
		name.Value = s.qualified(name.Value)
	}
	folded := source.Name(name.Value)
	entry := s.newEntry(name, t, decl.Shared, wholeBrain("key "+folded, memory.Key))
	entry.Index = len(s.program.Entries)
	s.program.Entries = append(s.program.Entries, entry)
	s.program.Keys = append(s.program.Keys, &entry.Key)
	s.program.KeysByName[folded] = entry
	s.compiler.keys = append(s.compiler.keys, entry)
	if !decl.Private {
		s.common[written] = entry
	}
	return entry
}

// qualified returns what a key is called from outside if others may have its name: "search.Tries", and then "search.Tries#2".
func (s *Scope) qualified(name string) string {
	name = s.brain.def.Name + "." + name
	s.namesakes[source.Name(name)]++
	if n := s.namesakes[source.Name(name)]; n > 1 {
		return fmt.Sprint(name, "#", n)
	}
	return name
}

func (s *Scope) giveFirstValue(entry *agent.Entry, code source.Code) {
	entry.First = code
	ch := s.checker(code, Argument)
	ch.isKeyValue = true
	s.program.FirstValues = append(s.program.FirstValues, agent.NewAssignment(entry, ch.whole(entry.Type), s.part.ID))
	s.compiler.NoteFirstValue(entry.Name)
	entry.IsWritten = true
	if ch.facts.Live {
		s.Errorf(code.Pos, "a key's first value holds only constants and parameters")
	}
}

// count makes each change to a key count, and so take the slow way.
func (s *Scope) count(key *agent.Entry) {
	if !key.Counted {
		key.Counted = true
		key.Version = slotOf[uint32](s, memory.Slot{Label: wholeBrain("changes to "+source.Name(key.Name), memory.Lasting)})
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
		entry.IsStamped = true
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
