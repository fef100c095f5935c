package yamltext

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/btarena/arena/ai/source"
)

// Path leads from the top of a document to a value. It goes through aliases and merges,
// so an edit below one changes the anchor.
type Path []Step

// Step is a key of a map or, if that is empty, an index in a list.
type Step struct {
	Key   string
	Index int
}

// Key returns the path to an entry of the map at p. It matches as the format's words do.
func (p Path) Key(key string) Path { return append(slices.Clip(p), Step{Key: key}) }

// Item returns the path to an item of the list at p.
func (p Path) Item(index int) Path { return append(slices.Clip(p), Step{Index: index}) }

// Parent returns the path to what holds the value.
func (p Path) Parent() Path { return p[:len(p)-1] }

// Last returns the last step.
func (p Path) Last() Step { return p[len(p)-1] }

// Within reports whether the path is the other, or leads through it.
func (p Path) Within(outer Path) bool {
	return len(p) >= len(outer) && slices.Equal(p[:len(outer)], outer)
}

// shifted returns the path after so many items have been added at another.
func (p Path) shifted(at Path, by int) Path {
	if level := len(at) - 1; len(p) > level && p.Within(at.Parent()) && p[level].Index >= at[level].Index {
		p = slices.Clone(p)
		p[level].Index += by
	}
	return p
}

func unalias(n *yaml.Node) *yaml.Node {
	if n != nil && n.Alias != nil {
		return n.Alias
	}
	return n
}

// own returns where the value for a step is among a node's own contents, or -1.
func own(n *yaml.Node, step Step) int {
	if n == nil {
		return -1
	}
	if step.Key == "" && n.Kind == yaml.SequenceNode && step.Index < len(n.Content) {
		return step.Index
	}
	found := -1
	for i := 0; step.Key != "" && n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if key := n.Content[i].Value; key == step.Key || found < 0 && source.Word(key) == source.Word(step.Key) {
			found = i + 1
		}
	}
	return found
}

// merged lists the maps that a map takes entries from.
func merged(n *yaml.Node) []*yaml.Node {
	i := own(n, Step{Key: "<<"})
	if i < 0 {
		return nil
	}
	if from := unalias(n.Content[i]); from.Kind == yaml.SequenceNode {
		return from.Content
	}
	return n.Content[i : i+1]
}

func child(n *yaml.Node, step Step) *yaml.Node {
	n = unalias(n)
	if n == nil {
		return nil
	}
	if i := own(n, step); i >= 0 {
		return n.Content[i]
	}
	for _, from := range merged(n) {
		if found := child(from, step); found != nil {
			return found
		}
	}
	return nil
}

// node returns what is written at a path, which may be an alias, or nil.
func (d *Doc) node(p Path) *yaml.Node {
	n := d.root
	for _, step := range p {
		n = child(n, step)
	}
	return n
}

// search returns the path, through no alias, to the first value that passes a test.
func search(n *yaml.Node, p Path, test func(*yaml.Node) bool) (Path, bool) {
	if test(n) {
		return slices.Clone(p), true
	}
	for i, inner := range n.Content {
		step := Step{Index: i}
		if n.Kind == yaml.MappingNode {
			if i%2 == 0 {
				continue
			}
			step = Step{Key: n.Content[i-1].Value}
		}
		if found, ok := search(inner, append(p, step), test); ok {
			return found, true
		}
	}
	return nil, false
}

// At finds the value that begins at a place, or whose text begins there after a quote.
func (d *Doc) At(pos source.Pos) (Path, bool) {
	return search(d.root, nil, func(n *yaml.Node) bool {
		return n.Line == pos.Line && (n.Column == pos.Column || isQuoted(n) && n.Column+1 == pos.Column)
	})
}

// direct returns the path to the same value that goes through no alias, so that paths can
// be compared. The value need not be there yet.
func (d *Doc) direct(p Path) Path {
	n := unalias(d.node(p))
	if n == nil {
		return append(d.direct(p.Parent()), p.Last())
	}
	direct, _ := search(d.root, nil, func(other *yaml.Node) bool { return other == n })
	return direct
}

// Pos returns the line and column at which the value at a path begins, or zeros.
func (d *Doc) Pos(p Path) source.Pos {
	if n := unalias(d.node(p)); n != nil {
		return source.Pos{Line: n.Line, Column: n.Column}
	}
	return source.Pos{}
}
