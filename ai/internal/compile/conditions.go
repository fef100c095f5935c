package compile

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Condition compiles a test. It returns nil if none is written.
func (s *Scope) Condition(code source.Code, use Use) *agent.Condition {
	if !code.IsSet() {
		return nil
	}
	s.identifyCode("when", code.Value)
	ch := s.checker(code, use)
	term := ch.whole(value.Type{Kind: value.Bool})
	written := &outline.Condition{Code: code, Root: ch.facts.Root, Varies: ch.facts.Live || len(ch.facts.Readers) > 0}
	if term.Const && !ch.facts.Given {
		written.Always = term.Bool(nil)
		written.Never = !written.Always
	}
	k := &agent.Condition{Test: agent.Test{term.Bool, term.Bool}, Outline: written, Facts: ch.facts}
	if term.Valid() && !term.Const && !s.observing {
		k.Test = agent.NewTest(term.Bool, s.part)
	}
	return k
}

// When is [Scope.Condition] for the part's own.
func (s *Scope) When(code source.Code, use Use) *agent.Condition {
	k := s.Condition(code, use)
	if k != nil {
		s.part.When = k.Outline
		s.Probe().When = k
	}
	return k
}

// Changes starts counting the changes to a condition's keys.
func (s *Scope) Changes(k *agent.Condition) agent.Changes {
	if k == nil {
		return nil
	}
	for _, key := range k.Facts.Keys {
		if !key.Counted {
			key.Counted = true
			key.Version = allocate[uint32](s, "changes to "+source.Name(key.Name), false)
		}
	}
	return k.Facts.Keys
}
