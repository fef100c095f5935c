package yamltext

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// item is an item of a list in both the ways that it may have to be written.
type item struct {
	node     *yaml.Node
	block    string // with its dash and its comments, from column 0
	inline   string
	comments []string // those that inline lacks
}

func newItem(v Value) item {
	return item{node: v.node, block: block(List(v).node), inline: inline(v.node, true)}
}

// Insert adds an item to a list, which it makes if there is none.
func (d *Doc) Insert(at Path, v Value) error { return d.insert(at, newItem(v)) }

func (d *Doc) insert(at Path, it item) error {
	list := unalias(d.node(at.Parent()))
	i := at.Last().Index
	switch {
	case list == nil || isNull(list):
		return d.atomically(
			func() error { return d.Set(at.Parent(), List(Text("placeholder"))) },
			func() error { return d.insert(at.Parent().Item(1), it) },
			func() error { return d.Remove(at.Parent().Item(0)) })
	case list.Kind != yaml.SequenceNode || i > len(list.Content):
		return ErrLayout
	case isFlow(list):
		line := d.afterSpaces(d.lineStart(d.start(list)))
		above := splice{from: line, to: line}
		for _, comment := range it.comments { // there is no room for them between brackets
			above.text += comment + "\n" + strings.Repeat(" ", d.column(line))
		}
		return d.commit(append(d.addInBrackets(list, i, it.inline, it.node), above)...)
	}
	first := d.heading(d.dash(list, 0))
	s := splice{first, first, indent(it.block, d.column(first)) + "\n" + strings.Repeat(" ", d.column(first))}
	if i > 0 {
		end := d.lineEnd(d.end(list, i-1))
		s = splice{end, end, indent("\n"+it.block, d.column(first))}
	}
	list.Content = slices.Insert(list.Content, i, it.node)
	return d.commit(s)
}

// copyOf returns an item as it is written.
func (d *Doc) copyOf(list *yaml.Node, i int) item {
	n := list.Content[i]
	it := item{node: n, inline: inline(n, true)}
	from := d.start(n)
	to := d.end(list, i)
	written := d.between(from, to)
	if !strings.Contains(written, "\n") && (isFlow(list) || isFlow(n)) {
		it.inline = written
	}
	if isFlow(list) {
		it.block = "- " + indent(indent(written, -d.column(from)), 2)
	} else {
		from = d.heading(d.dash(list, i))
		to = d.lineEnd(to)
		it.block = indent(d.between(from, to), -d.column(from))
	}
	it.comments = d.comments(list, i, from, to)
	return it
}

// Move takes an item, with its comments, to a place in a list of this document or another,
// as that list is before the move. It returns where the item then is.
func (d *Doc) Move(from Path, into *Doc, to Path) (Path, error) {
	if d.Get(from.Parent()).Len() <= from.Last().Index {
		return nil, ErrLayout
	}
	from = d.direct(from.Parent()).Item(from.Last().Index)
	to = into.direct(to.Parent()).Item(to.Last().Index)
	it := d.copyOf(d.node(from.Parent()), from.Last().Index)
	list := to
	if into == d {
		if to.Parent().Within(from) {
			return nil, errors.New("it cannot be moved into itself")
		}
		from = from.shifted(to, 1)
		to = to.shifted(from, -1)
	}
	return to, into.atomically(
		func() error { return into.insert(list, it) },
		func() error { return d.remove(from, true) })
}
