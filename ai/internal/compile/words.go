package compile

import (
	"cmp"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// NewWords returns the names of a world's things of one sort. Each has the code that it has as an event.
func NewWords(sort string, names []string) *value.Enum {
	known := map[string]bool{}
	for _, name := range names {
		known[source.Name(name)] = true
	}
	code := func(word string) (int64, bool) {
		if !known[source.Name(word)] {
			return 0, false
		}
		return value.AnyWord.Code(word)
	}
	return &value.Enum{Name: sort, Words: names, Code: code, Word: value.AnyWord.Word}
}

// wordOf returns the type of a sort of name. Without a world, any name will do.
func (s *Scope) wordOf(sort string) value.Type {
	anyName := *value.AnyWord
	anyName.Name = sort
	return value.Type{Kind: value.Choice, Enum: cmp.Or(s.compiler.Words[sort], &anyName)}
}

// Word compiles a function's argument that names one of [Compiler.Words].
func (ch *Checker) Word(n *expr.Node, sort string) func(*agent.Context) int64 {
	return ch.Check(n, ch.wordOf(sort)).Int
}

// Word is [Checker.Word] for a task's argument.
func (s *Scope) Word(code source.Code, sort string) func(*agent.Context) int64 {
	if !code.IsSet() {
		return nil
	}
	return s.Term(code, s.wordOf(sort)).Int
}
