package yamltext

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// The parser tells only where a node begins. These work out where it ends.

func isBreak(r rune) bool { return strings.ContainsRune("\n\r\u0085\u2028\u2029", r) }

func isQuoted(n *yaml.Node) bool { return n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 }

func (d *Doc) at(i int) rune {
	if i < 0 || i >= len(d.text) {
		return 0
	}
	return d.text[i]
}

func (d *Doc) skip(i int, passes func(rune) bool) int {
	for i < len(d.text) && passes(d.text[i]) {
		i++
	}
	return i
}

func (d *Doc) afterSpaces(i int) int {
	return d.skip(i, func(r rune) bool { return r == ' ' || r == '\t' })
}

// nextToken passes over white space and comments.
func (d *Doc) nextToken(i int) int {
	for i = d.skip(i, unicode.IsSpace); d.at(i) == '#'; {
		i = d.skip(d.lineEnd(i), unicode.IsSpace)
	}
	return i
}

func (d *Doc) line(i int) int {
	line, exact := slices.BinarySearch(d.lines, i)
	if exact {
		return line
	}
	return line - 1
}

func (d *Doc) lineStart(i int) int { return d.lines[d.line(i)] }

func (d *Doc) lineEnd(i int) int { return d.skip(i, func(r rune) bool { return !isBreak(r) }) }

func (d *Doc) column(i int) int { return i - d.lineStart(i) }

func (d *Doc) leadsLine(i int) bool { return d.afterSpaces(d.lineStart(i)) == i }

// wholeLines returns the splice that takes out the lines from one place to another.
func (d *Doc) wholeLines(from, to int) splice {
	if next := d.line(to) + 1; next < len(d.lines) {
		return splice{from: d.lineStart(from), to: d.lines[next]}
	}
	return splice{from: d.lineEnd(d.lines[max(0, d.line(from)-1)]), to: len(d.text)}
}

// start is where a node begins, with its anchor.
func (d *Doc) start(n *yaml.Node) int {
	return min(d.lines[min(n.Line, len(d.lines))-1]+n.Column-1, len(d.text))
}

// body is where a node begins, after its anchor.
func (d *Doc) body(n *yaml.Node) int {
	if n.Anchor == "" {
		return d.start(n)
	}
	return d.nextToken(d.start(n) + 1 + len([]rune(n.Anchor)))
}

func isBlank(n *yaml.Node) bool { return isNull(n) && n.Value == "" }

// end is where the i-th of a node's contents ends.
func (d *Doc) end(parent *yaml.Node, i int) int {
	n := parent.Content[i]
	if isBlank(n) && parent.Kind == yaml.MappingNode && i%2 == 1 {
		key := d.end(parent, i-1)
		if colon := d.afterSpaces(key); d.at(colon) == ':' {
			return colon + 1
		}
		return key
	}
	at := d.body(n)
	switch {
	case n.Kind == yaml.AliasNode:
		return at + 1 + len([]rune(n.Value))
	case n.Kind == yaml.ScalarNode:
		return d.scalarEnd(n, at)
	case !d.bracketed(n):
		return d.end(n, len(n.Content)-1)
	}
	at++
	if len(n.Content) > 0 {
		at = d.end(n, len(n.Content)-1)
	}
	at = d.nextToken(at)
	if d.at(at) == ',' {
		at = d.nextToken(at + 1)
	}
	return min(at+1, len(d.text))
}

// bracketed is false for a block, and for the map in [a: b].
func (d *Doc) bracketed(n *yaml.Node) bool {
	return isFlow(n) && (n.Kind == yaml.SequenceNode || d.at(d.body(n)) == '{')
}

func (d *Doc) scalarEnd(n *yaml.Node, at int) int {
	if quote := d.at(at); isQuoted(n) {
		for at++; at < len(d.text) && (d.at(at) != quote || quote == '\'' && d.at(at+1) == quote); at++ {
			if d.at(at) == quote || d.at(at) == '\\' && quote == '"' {
				at++
			}
		}
		return min(at+1, len(d.text))
	}
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		at = d.lineEnd(at)
	}
	for _, r := range n.Value { // folding changes only white space
		if !unicode.IsSpace(r) {
			at = d.skip(at, unicode.IsSpace) + 1
		}
	}
	return min(at, len(d.text))
}

// dash is where the - of an item in a block list is.
func (d *Doc) dash(list *yaml.Node, i int) int {
	if i == 0 {
		return d.body(list)
	}
	return d.nextToken(d.end(list, i-1))
}

// heading goes back from a place that leads its line over the comments just above it.
func (d *Doc) heading(at int) int {
	for line := d.line(at) - 1; line >= 0; line-- {
		first := d.afterSpaces(d.lines[line])
		if d.at(first) != '#' || d.column(first) != d.column(at) {
			break
		}
		at = first
	}
	return at
}

// comments lists those between two places, which lie outside the i-th of a node's contents.
func (d *Doc) comments(parent *yaml.Node, i, from, to int) (found []string) {
	upTo := func(end int) {
		for ; from < end; from++ {
			if d.at(from) == '#' {
				found = append(found, string(d.text[from:d.lineEnd(from)]))
				from = d.lineEnd(from)
			}
		}
	}
	var visit func(parent *yaml.Node, i int)
	visit = func(parent *yaml.Node, i int) {
		n := parent.Content[i]
		for j := range n.Content {
			visit(n, j)
		}
		if n.Kind == yaml.ScalarNode && !isBlank(n) {
			upTo(d.start(n))
			from = d.end(parent, i)
		}
	}
	visit(parent, i)
	upTo(to)
	return found
}
