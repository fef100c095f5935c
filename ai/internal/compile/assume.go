package compile

import (
	"slices"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Assume notes that a condition holds as whatever is compiled in the scope from now on begins.
func (s *Scope) Assume(k *agent.Condition) {
	if k != nil && k.Facts.Root != nil {
		s.assumed = append(s.assumed, k.Facts.Root)
	}
}

// Forget drops what was assumed, as time may pass before what is compiled next.
func (s *Scope) Forget() { s.assumed = nil }

// Given lists the tests that hold where a part of an expression counts, to warn of one that
// cannot then hold: those joined to it by and, and those on the way to its node that name no key.
func (ch *Checker) Given(n *expr.Node) (tests []*expr.Node) {
	for _, outer := range ch.assumed {
		tests = append(tests, slices.DeleteFunc(conjuncts(outer), ch.namesKey)...)
	}
	if ch.facts.Root != nil {
		ch.facts.Root.Walk(func(part *expr.Node) {
			if joined := conjuncts(part); slices.Contains(joined, n) {
				tests = append(tests, joined...)
			}
		})
	}
	return tests
}

func conjuncts(n *expr.Node) []*expr.Node {
	if n.Kind == expr.Binary && n.Text == "and" {
		return append(conjuncts(n.Args[0]), conjuncts(n.Args[1])...)
	}
	return []*expr.Node{n}
}

func (s *Scope) namesKey(n *expr.Node) bool {
	return n.Kind == expr.Name && s.isKey(n.Text) || slices.ContainsFunc(n.Args, s.namesKey)
}

// WarnIfChanges gives a warning at a branch if anything outside it can change a condition's
// result during a run, which is known only once everything has been compiled.
func (s *Scope) WarnIfChanges(k *agent.Condition, branch *outline.Part, message string) {
	s.compiler.ifChanging = append(s.compiler.ifChanging, conditionalWarning{k, branch, message})
}

type conditionalWarning struct {
	condition *agent.Condition
	branch    *outline.Part
	message   string
}

func (c *Compiler) canChange(w conditionalWarning) bool {
	for _, key := range w.condition.Facts.Keys {
		for _, writer := range c.writers[source.Name(key.Name)] {
			if key.Shared || !writer.Within(w.branch) {
				return true
			}
		}
	}
	return w.condition.Facts.World
}
