package compile

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Assign compiles a write to one of the brain's keys.
func (s *Scope) Assign(key source.Text, code source.Code) agent.Assignment {
	entry := s.writable(key)
	if entry == nil {
		s.checker(code, Argument).whole(value.Type{})
		return agent.Assignment{}
	}
	ch := s.checker(code, Argument)
	ch.isKeyValue = true
	term := ch.whole(entry.Type)
	s.part.Writes = append(s.part.Writes, outline.Write{Key: key.Value, Value: ch.facts.Root})
	return agent.NewAssignment(entry, term, s.part.ID)
}

// Stored is [Scope.Term] for what a key or a payload is to hold.
func (s *Scope) Stored(code source.Code, want value.Type) agent.Term {
	ch := s.checker(code, Argument)
	ch.isKeyValue = true
	return ch.whole(want)
}

func (s *Scope) writable(key source.Text) *agent.Entry {
	entry := s.brain.keys[source.Name(key.Value)]
	if entry == nil {
		s.unknownName("key", key, s.brain.keyNames())
	} else {
		entry.IsWritten = true
		entry.IsAssigned = true
		key.Value = entry.Name
	}
	s.compiler.noteWriter(key.Value, s.part)
	return entry
}
