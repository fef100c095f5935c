package compile

import (
	"slices"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// YAML takes the quotes off a text, so one that is wanted as text is plain unless it is clearly an expression.

func plainText(text string) *expr.Node {
	return &expr.Node{Kind: expr.String, Text: text, Source: text}
}

// readsText reports whether an argument is a parameter, or reads a key or a function that gives text or holds it.
func (s *Scope) readsText(text string) bool {
	n, err := expr.Parse(text)
	if err != nil {
		return false
	}
	if n.Kind == expr.Param {
		return true
	}
	want := []value.Kind{value.Word}
	for n.Kind == expr.Member || n.Kind == expr.Index {
		n = n.Args[0]
		want = []value.Kind{value.Object}
	}
	key := s.brain.keys[source.Name(n.Text)]
	function := s.compiler.Registry.functions.find(n.Text)
	return n.Kind == expr.Name && key != nil && slices.Contains(want, key.Type.Kind) ||
		n.Kind == expr.Call && function != nil && (function == payloadOf || slices.Contains(want, function.result.Kind))
}

// isPlain reports whether an argument that takes text or a name is just that. A name may be spelt as a key is.
func (s *Scope) isPlain(text string, want value.Type) bool {
	return !s.readsText(text) && !s.choosesText(text) || want.Kind == value.Choice && expr.IsName(text)
}

// choosesText tells `Tired ? "Zzz" : $greeting` from the plain `Who? Me: no`.
func (s *Scope) choosesText(text string) bool {
	n, err := expr.Parse(text)
	return err == nil && n.Kind == expr.Choice && !slices.ContainsFunc(n.Args[1:], func(side *expr.Node) bool {
		return side.Kind != expr.String && !s.readsText(side.Source) && !s.choosesText(side.Source)
	})
}

// isExpression is readsText for the value of a text key, which may also choose, or be another key or none.
func (s *Scope) isExpression(text string) bool {
	n, err := expr.Parse(text)
	if err != nil {
		return text == source.Mistake
	}
	if n.Kind == expr.Binary && n.Text == "+" { // so that an attempt to join texts is refused
		return slices.ContainsFunc(n.Args, func(side *expr.Node) bool { return s.isExpression(side.Source) })
	}
	return s.readsText(text) || n.Kind == expr.Choice || n.Kind == expr.String || isNone(n) || n.Kind == expr.Name && s.isKey(n.Text)
}
