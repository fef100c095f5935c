package yamltext

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Value is something that is in a document, or is to be put in one. The zero value is
// one that is not there, and is written as nothing.
type Value struct{ node *yaml.Node }

// Text returns a single value, which is quoted where it has to be.
func Text(text string) Value { return Value{&yaml.Node{Kind: yaml.ScalarNode, Value: text}} }

// Typed reads what a person has typed: a [list], a {map}, or else [Text].
func Typed(text string) Value {
	if n := parse(text); n != nil && isFlow(n) {
		return Value{n}
	}
	return Text(text)
}

// Entry returns a map with one entry.
func Entry(key string, v Value) Value { return Value{&yaml.Node{Kind: yaml.MappingNode}}.With(key, v) }

// With returns a map with one more entry.
func (v Value) With(key string, more Value) Value {
	n := *v.node
	n.Content = append(slices.Clip(n.Content), Text(key).node, more.orNull())
	return Value{&n}
}

// List returns a list of items.
func List(items ...Value) Value {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		list.Content = append(list.Content, item.orNull())
	}
	return Value{list}
}

// Inline returns a list or a map that is written on one line wherever it is put.
func (v Value) Inline() Value {
	n := *v.node
	n.Style = yaml.FlowStyle
	return Value{&n}
}

func (v Value) orNull() *yaml.Node {
	if v.node == nil {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
	}
	return v.node
}

// Get returns the value at a path.
func (d *Doc) Get(p Path) Value { return Value{unalias(d.node(p))} }

// Exists reports whether the value is there, even if it is written as nothing.
func (v Value) Exists() bool { return v.node != nil }

// IsMap reports whether the value is a map.
func (v Value) IsMap() bool { return v.orNull().Kind == yaml.MappingNode }

// Len returns the number of items in a list.
func (v Value) Len() int {
	if v.IsMap() {
		return 0
	}
	return len(v.orNull().Content)
}

// Keys lists a map's keys, with those that it merges.
func (v Value) Keys() (keys []string) {
	if !v.IsMap() {
		return nil
	}
	for _, from := range merged(v.node) {
		keys = append(keys, Value{unalias(from)}.Keys()...)
	}
	for entry := range slices.Chunk(v.node.Content, 2) {
		if key := entry[0].Value; key != "<<" && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// String returns the value on one line, as [Typed] reads it.
func (v Value) String() string {
	if n := v.orNull(); n.Kind == yaml.ScalarNode && !isNull(n) {
		return strings.ReplaceAll(strings.TrimSpace(n.Value), "\n", " ")
	}
	return inline(v.orNull(), true)
}

func parse(text string) *yaml.Node {
	var doc yaml.Node
	if yaml.Load([]byte(text), &doc) != nil || len(doc.Content) == 0 {
		return nil
	}
	return doc.Content[0]
}

// inline writes a node on one line, for inside brackets or outside them.
func inline(n *yaml.Node, inBrackets bool) (text string) {
	var parts []string
	for i, inner := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 1 {
			parts[len(parts)-1] += ": " + inline(inner, true)
		} else {
			parts = append(parts, inline(inner, true))
		}
	}
	if n.Anchor != "" {
		text = "&" + n.Anchor + " "
	}
	switch {
	case n.Kind == yaml.AliasNode:
		return "*" + n.Value
	case n.Kind == yaml.SequenceNode:
		return text + "[" + strings.Join(parts, ", ") + "]"
	case n.Kind == yaml.MappingNode:
		return text + "{" + strings.Join(parts, ", ") + "}"
	case isNull(n):
		return text
	case isQuoted(n) || !readsPlain(n.Value, inBrackets):
		return text + strconv.Quote(n.Value)
	}
	return text + n.Value
}

func readsPlain(text string, inBrackets bool) bool {
	sample := "- " + text
	if inBrackets {
		sample = "[" + text + "]"
	}
	list := parse(sample)
	return list != nil && len(list.Content) == 1 && list.Content[0].Style == 0 && same(list.Content[0], Text(text).node)
}

// block writes a node on as many lines as it likes, from column 0.
func block(n *yaml.Node) string {
	if !isBlock(n) {
		return inline(n, false)
	}
	var lines []string
	for i, inner := range n.Content {
		switch {
		case n.Kind == yaml.SequenceNode:
			lines = append(lines, "- "+indent(block(inner), 2))
		case i%2 == 1:
			lines = append(lines, inline(n.Content[i-1], false)+":"+afterColon(inner))
		}
	}
	return strings.Join(lines, "\n")
}

func afterColon(n *yaml.Node) string {
	if isBlock(n) {
		return indent("\n"+block(n), 2)
	}
	return strings.TrimRight(" "+block(n), " ")
}

// indent moves all lines but the first to the right, or to the left as far as they can go.
func indent(text string, by int) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines[1:] {
		if rest := strings.TrimLeft(line, " "); rest != "" {
			lines[i+1] = strings.Repeat(" ", max(0, len(line)-len(rest)+by)) + rest
		}
	}
	return strings.Join(lines, "\n")
}
