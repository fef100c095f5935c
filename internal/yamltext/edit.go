package yamltext

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Set puts a value at a path, in place of what is there. It adds any keys that are missing.
func (d *Doc) Set(p Path, v Value) error {
	if len(p) == 0 {
		return ErrLayout
	}
	parent := unalias(d.node(p.Parent()))
	step := p.Last()
	switch {
	case own(parent, step) >= 0:
		return d.replace(parent, own(parent, step), *v.orNull())
	case step.Key == "":
		return ErrLayout
	case parent == nil || isNull(parent):
		return d.Set(p.Parent(), Entry(step.Key, v))
	case parent.Kind != yaml.MappingNode:
		return ErrLayout
	}
	return d.addEntry(parent, Entry(step.Key, v).node)
}

func (d *Doc) replace(parent *yaml.Node, i int, next yaml.Node) error {
	old := parent.Content[i]
	if old.Kind == yaml.ScalarNode && next.Kind == yaml.ScalarNode && isQuoted(old) {
		next.Style = yaml.DoubleQuotedStyle
	}
	s := splice{d.body(old), d.end(parent, i), inline(&next, isFlow(parent))}
	switch inMap := parent.Kind == yaml.MappingNode; {
	case inMap && (isBlank(old) || isBlock(old) && old.Anchor == ""):
		s.from = d.end(parent, i-1)
		s.text = ": " + s.text
		if !isFlow(parent) {
			s.text = ":" + indent(afterColon(&next), d.column(d.start(parent.Content[i-1])))
		}
	case !inMap && !isFlow(parent) && old.Anchor == "":
		s.text = indent(block(&next), d.column(s.from))
	case old.Style&yaml.SingleQuotedStyle != 0 && next.Kind == yaml.ScalarNode:
		s.text = "'" + strings.ReplaceAll(next.Value, "'", "''") + "'"
	}
	next.Anchor, parent.Content[i] = old.Anchor, &next
	return d.commit(s)
}

func (d *Doc) addEntry(m, entry *yaml.Node) error {
	if isFlow(m) {
		text := inline(entry, true)
		return d.commit(d.addInBrackets(m, len(m.Content), text[1:len(text)-1], entry.Content...)...)
	}
	// A short entry reads best above a long one, such as a node's children.
	i := 0
	for i < len(m.Content) && (isBlock(entry.Content[1]) || !isBlock(m.Content[i+1])) {
		i += 2
	}
	first := d.start(m.Content[0])
	s := splice{first, first, indent(block(entry), d.column(first)) + "\n" + strings.Repeat(" ", d.column(first))}
	if i > 0 {
		at := d.lineEnd(d.end(m, i-1))
		s = splice{at, at, indent("\n"+block(entry), d.column(first))}
	}
	m.Content = slices.Insert(m.Content, i, entry.Content...)
	return d.commit(s)
}

// addInBrackets adds an item or an entry before the i-th of the contents.
func (d *Doc) addInBrackets(n *yaml.Node, i int, text string, nodes ...*yaml.Node) (splices []splice) {
	separator := ", "
	if last := len(n.Content) - len(nodes); last >= 0 && d.leadsLine(d.start(n.Content[last])) {
		separator = ",\n" + strings.Repeat(" ", d.column(d.start(n.Content[last])))
	}
	at := d.body(n) + 1
	switch {
	case i < len(n.Content):
		at = d.start(n.Content[i])
		text += separator
	case i > 0:
		at = d.end(n, i-1)
		text = separator + text
		if d.at(at-1) == ':' {
			text = " " + text
		}
	}
	if !d.bracketed(n) {
		text += "}"
		splices = []splice{{d.body(n), d.body(n), "{"}}
	}
	n.Content = slices.Insert(n.Content, i, nodes...)
	return append(splices, splice{at, at, text})
}

// Rename changes the key of an entry.
func (d *Doc) Rename(p Path, key string) error {
	m := unalias(d.node(p.Parent()))
	i := own(m, p.Last()) - 1
	if i < 0 {
		return ErrLayout
	}
	s := splice{d.start(m.Content[i]), d.end(m, i), inline(Text(key).node, true)}
	m.Content[i] = Text(key).node
	return d.commit(s)
}

// Remove takes out an item or an entry, with the comments on its lines. A list goes with its last item.
func (d *Doc) Remove(p Path) error { return d.remove(p, false) }

func (d *Doc) remove(p Path, withHeading bool) error {
	list := p.Parent()
	last := len(list) > 0 && list.Last().Key != "" && d.Get(list).Len() == 1
	if err := d.cut(p, withHeading); err != nil || !last {
		return err
	}
	holder := unalias(d.node(list.Parent()))
	if i := own(holder, list.Last()); i > 0 && d.at(d.afterSpaces(d.end(holder, i))) != '#' {
		_ = d.cut(list, false) // an empty list that has to stay does no harm
	}
	return nil
}

func (d *Doc) cut(p Path, withHeading bool) error {
	parent := unalias(d.node(p.Parent()))
	if own(parent, p.Last()) < 0 {
		return errors.New("it is not written here, but merged from an anchor; make this change in a text editor")
	}
	last := own(parent, p.Last())
	first := last
	if parent.Kind == yaml.MappingNode {
		first--
	}
	from := d.start(parent.Content[first])
	to := d.end(parent, last)
	if isBlock(parent) && first == last {
		from = d.dash(parent, first)
	}
	splices := []splice{{from: from, to: d.afterSpaces(d.wholeLines(from, to).to)}} // the next key joins the dash
	switch only := len(parent.Content) == last-first+1; {
	case isFlow(parent):
		splices = d.cutInBrackets(parent, first, from, to)
	case withHeading:
		splices[0] = d.wholeLines(d.heading(from), to)
	case d.leadsLine(from):
		splices[0] = d.wholeLines(from, to)
	case only:
		splices[0].to = to
	}
	parent.Content = slices.Delete(parent.Content, first, last+1)
	if len(parent.Content) == 0 && !isFlow(parent) {
		*parent = *Value{}.orNull()
	}
	return d.commit(splices...)
}

func (d *Doc) cutInBrackets(n *yaml.Node, first, from, to int) (splices []splice) {
	if comma := d.nextToken(to); d.at(comma) == ',' && comma == d.afterSpaces(to) {
		to = d.afterSpaces(comma + 1)
	} else if d.at(comma) == ',' {
		splices = []splice{{from: comma, to: comma + 1}}
	} else if first > 0 {
		comma = d.nextToken(d.end(n, first-1))
		if d.afterSpaces(comma+1) == from {
			from = comma
		} else {
			splices = []splice{{from: comma, to: comma + 1}}
		}
	}
	if d.leadsLine(from) && d.lineEnd(to) == to {
		return append(splices, d.wholeLines(from, to))
	}
	return append(splices, splice{from: from, to: to})
}

// Wrap puts the value at a path into a new list, under a key of a new map.
func (d *Doc) Wrap(p Path, key string) error {
	parent := unalias(d.node(p.Parent()))
	i := own(parent, p.Last())
	if i < 0 {
		return ErrLayout
	}
	n := parent.Content[i]
	from := d.start(n)
	to := d.end(parent, i)
	s := splice{from, to, "{" + key + ": [" + d.between(from, to) + "]}"}
	if !isFlow(parent) && (parent.Kind == yaml.SequenceNode || d.leadsLine(from)) {
		s.text = key + ":\n" + strings.Repeat(" ", d.column(from)) + "  - " + indent(d.between(from, to), 4)
	}
	parent.Content[i] = Entry(key, List(Value{n})).node
	return d.commit(s)
}

func (d *Doc) between(from, to int) string {
	return strings.ReplaceAll(string(d.text[from:to]), "\r\n", "\n")
}
