package replay

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/btarena/arena/ai/source"
)

func parse(text string) *yaml.Node {
	var doc yaml.Node
	if err := yaml.Load([]byte(text), &doc); err != nil || len(doc.Content) == 0 || strings.HasPrefix(text, "#") {
		return &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	}
	return doc.Content[0]
}

func walk(n *yaml.Node, visit func(*yaml.Node)) {
	visit(n)
	for _, child := range n.Content {
		walk(child, visit)
	}
}

func index(m *yaml.Node, key string) int {
	for i := 0; i < len(m.Content) && m.Kind == yaml.MappingNode; i += 2 {
		if source.Word(m.Content[i].Value) == source.Word(key) {
			return i
		}
	}
	return -1
}

// entry returns the value under a key, adding it if need be.
func entry(m *yaml.Node, key string) *yaml.Node {
	if m.Kind != yaml.MappingNode {
		*m = yaml.Node{Kind: yaml.MappingNode}
	}
	if index(m, key) < 0 {
		m.Content = append(m.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, &yaml.Node{Kind: yaml.MappingNode})
	}
	return m.Content[index(m, key)+1]
}

func remove(m *yaml.Node, keys ...string) {
	for _, key := range keys {
		if i := index(m, key); i >= 0 {
			m.Content = slices.Delete(m.Content, i, i+2)
		}
	}
}

func findPawn(root *yaml.Node, name string) *yaml.Node {
	if i := index(root, "pawns"); i >= 0 {
		for _, p := range root.Content[i+1].Content {
			if j := index(p, "name"); j >= 0 && source.Name(p.Content[j+1].Value) == source.Name(name) {
				return p
			}
		}
	}
	return entry(root, "player")
}
