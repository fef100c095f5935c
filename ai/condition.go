package ai

import (
	"slices"

	"github.com/btarena/arena/ai/source"
)

// Condition is a compiled test that can explain itself.
type Condition struct {
	Holds func(*Context) bool
	Code  source.Code

	fixed bool
	facts *facts
}

// Condition compiles a test. It returns nil if none is written.
func (s *Scope) Condition(code source.Code, use Use) *Condition {
	if !code.IsSet() {
		return nil
	}
	s.Identify("when", code.Value)
	ch := s.checker(code, use)
	term := ch.whole(Type{Kind: Bool})
	if holds, part := term.Bool, s.part; s.compiler.TraceTests && !term.Const && !s.observing {
		term.Bool = func(c *Context) bool {
			result := holds(c)
			c.TracePart(TestRecord, part, SuccessIf(result))
			return result
		}
	}
	return &Condition{term.Bool, code, term.Const && !ch.facts.given, ch.facts}
}

// Always reports whether the condition is absent or plainly true.
func (k *Condition) Always() bool { return k == nil || k.fixed && k.Holds(nil) }

// Varies reports whether there is a condition, and it can go either way.
func (k *Condition) Varies() bool { return k != nil && (k.facts.live || len(k.facts.readings) > 0) }

// Never reports whether the condition is plainly false.
func (k *Condition) Never() bool { return k != nil && k.fixed && !k.Holds(nil) }

// ReadsEvents reports whether the condition may need an event in order to hold.
func (k *Condition) ReadsEvents() bool { return k != nil && k.facts.events }

// Reading is the value of one part of an expression.
type Reading struct {
	Text  string
	Value Value
}

// Readings returns the value of each part of the condition, inner parts first.
// It leaves out those that roll or fault.
func (k *Condition) Readings(c *Context) []Reading {
	var all []Reading
	for _, part := range k.facts.readings {
		if slices.ContainsFunc(all, func(r Reading) bool { return r.Text == part.text }) {
			continue
		}
		var fault error
		func() {
			defer c.Catch(&fault)
			all = append(all, Reading{part.text, part.term.Eval(c)})
		}()
	}
	return all
}

// Changes counts the writes that have changed the keys a condition names.
type Changes []*Entry

// Changes starts counting the changes to a condition's keys.
func (s *Scope) Changes(k *Condition) Changes {
	if k == nil {
		return nil
	}
	for _, key := range k.facts.keys {
		if !key.counted {
			key.counted = true
			key.version = allocate[uint32](s, "changes to "+source.Name(key.Name), false)
		}
	}
	return k.facts.keys
}

// Count returns a number that differs after any change, even one that is undone.
func (keys Changes) Count(c *Context) uint32 {
	var count uint32
	for _, key := range keys {
		count += key.changes(c)
	}
	return count
}
