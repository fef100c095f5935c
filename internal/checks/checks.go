// Package checks is a file's expectations, metrics and ways to win and lose, for any game.
package checks

import (
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
)

// Outcome is how a run has ended before its time, if it has.
type Outcome struct{ Won, Lost bool }

// Set is a file's checks, compiled. It never changes.
type Set struct {
	frame
	win, lose *host.Condition
	expects   []expectation
	metrics   []metric
}

// frame is a program of expressions that look at a run, and where they find its facts.
type frame struct {
	// Program holds the expressions.
	Program *host.Program

	registry *host.Registry
	cast     map[string]*host.Role
	outcome  host.Slot[Outcome]
	names    []string
	values   []host.Slot[float64]
}

// newFrame also returns the scope to compile in, which knows the compiler's cast, won and lost, and the game's values.
func newFrame(compiler *host.Compiler, values []string) (frame, *host.Scope) {
	scope := compiler.Observing(false)
	outcome := host.Scratch[Outcome](scope, "outcome")
	scope.Define("won", host.BoolTerm(func(c *host.Context) bool { return outcome.Of(c).Won }))
	scope.Define("lost", host.BoolTerm(func(c *host.Context) bool { return outcome.Of(c).Lost }))
	f := frame{Program: scope.Program(), registry: compiler.Registry, cast: compiler.Cast, outcome: outcome, names: values}
	for _, name := range values {
		slot := host.Scratch[float64](scope, "value "+name)
		scope.Define(source.Name(name), host.FloatTerm(func(c *host.Context) float64 { return *slot.Of(c) }))
		f.values = append(f.values, slot)
	}
	return f, scope
}

func (f *frame) look(observer *host.Observer, at *Moment) *host.Context {
	c := observer.At(max(at.Now-1, 0), ai.None)
	*f.outcome.Of(c) = at.Outcome
	for i, slot := range f.values {
		*slot.Of(c) = at.Values[i]
	}
	return c
}

// builder compiles a set.
type builder struct {
	*Set
	*host.Scope
	tick func(written code, otherwise ai.Tick) ai.Tick
}

// Compile takes the names of the game's values, and the function that works out a time. It also
// returns the scope, for more expressions that [Ledger.Look] can serve.
func Compile(compiler *host.Compiler, decl *Decl, values []string, tick func(source.Code, ai.Tick) ai.Tick) (*Set, *host.Scope) {
	f, scope := newFrame(compiler, values)
	b := builder{&Set{frame: f}, scope, tick}
	b.win = scope.Condition(decl.Win, host.Watch)
	b.lose = scope.Condition(decl.Lose, host.Watch)
	for _, d := range decl.Expect {
		b.compileExpectation(d, false)
	}
	for _, d := range decl.Invariants {
		b.compileExpectation(d, true)
	}
	for _, d := range decl.Metrics {
		b.compileMetric(d)
	}
	return b.Set, scope
}

// HasExpectations reports whether there is anything for a test to check.
func (s *Set) HasExpectations() bool { return len(s.expects) > 0 }

// CanEnd reports whether there is a way to win or to lose.
func (s *Set) CanEnd() bool { return s.win != nil || s.lose != nil }

// WatchesTicks is false if only the end of a run counts, so that [Ledger.Observe] need not be called.
func (s *Set) WatchesTicks() bool {
	return s.CanEnd() || s.HasExpectations() || slices.ContainsFunc(s.metrics, func(m metric) bool { return m.kind != metricFinal })
}
