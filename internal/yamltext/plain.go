package yamltext

import (
	"slices"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"

	"github.com/btarena/arena/ai/source"
)

// Without returns a map that lacks some keys, however they are spelt.
func (v Value) Without(keys ...string) Value {
	n := *v.node
	n.Content = nil
	for entry := range slices.Chunk(v.node.Content, 2) {
		if !slices.ContainsFunc(keys, func(key string) bool { return source.Word(key) == source.Word(entry[0].Value) }) {
			n.Content = append(n.Content, entry...)
		}
	}
	return Value{&n}
}

// MakePlain makes the document one that takes any edit, and any lines that are added to its end: it is
// then in UTF-8, and is written again, with no comments, if it has anchors or is all in brackets.
func (d *Doc) MakePlain() error {
	d.encoding = unicode.UTF8
	if !isFlow(d.root) && !hasAnchors(d.root) {
		return nil
	}
	root := expanded(d.root)
	root.Style = 0
	d.newline = "\n"
	return d.read([]rune(block(root) + "\n"))
}

func hasAnchors(n *yaml.Node) bool {
	return n.Anchor != "" || slices.ContainsFunc(n.Content, hasAnchors)
}

// expanded returns a copy with what aliases and merges stand for in their places.
func expanded(n *yaml.Node) *yaml.Node {
	n = unalias(n)
	plain := *n
	plain.Anchor = ""
	plain.Content = nil
	if n.Kind != yaml.MappingNode {
		for _, item := range n.Content {
			plain.Content = append(plain.Content, expanded(item))
		}
		return &plain
	}
	holder := Doc{root: n}
	for _, key := range (Value{n}).Keys() {
		plain.Content = append(plain.Content, Text(key).node, expanded(holder.Get(Path{}.Key(key)).orNull()))
	}
	return &plain
}
