package brainfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/headroom"
)

// What aliases may add to a file: room for the largest brain, and no more.
const (
	maxAliasedValues = 2_000_000
	maxAliasedBytes  = 64 << 20
	maxNesting       = 2000
)

// Parse reads YAML or JSON into a document tree. Its mistakes go to the report; if
// it is not YAML at all, the result is Broken.
func Parse(report *source.Report, file string, text []byte) *source.Value {
	start := source.Pos{File: file, Line: 1, Column: 1}
	if utf8.Valid(text) { // pasted from a web page, it has no-break spaces where YAML needs plain ones
		text = bytes.ReplaceAll(text, []byte(":\u00a0"), []byte(": "))
	}
	if err := checkSize(text); err != nil {
		report.Errorf(start, "%v", err)
		return &source.Value{Kind: source.Broken, Pos: start}
	}
	var documents []yaml.Node
	if err := yaml.Load(text, &documents, yaml.WithAllDocuments()); err != nil {
		reportSyntax(report, start, err)
		return &source.Value{Kind: source.Broken, Pos: start}
	}
	c := converter{Report: report, file: file, anchors: map[*yaml.Node]*measured{}}
	root := &source.Value{Pos: start}
	for i := range documents {
		switch v := c.convert(documents[i].Content[0]).Value; {
		case c.overflowed:
			return &source.Value{Kind: source.Broken, Pos: start}
		case v.Kind == source.Empty:
		case root.Kind == source.Empty:
			root = v
		default:
			report.Errorf(v.Pos, "a file holds one document; remove the --- above this line")
		}
	}
	return root
}

// checkSize goes by the punctuation, because the YAML library can refuse nothing until it has built it all.
func checkSize(text []byte) error {
	const mostItems, mostValues, bytesAValue = 2_000_000, 8_000_000, 700
	keys := bytes.Count(text, []byte(":"))
	entries := bytes.Count(text, []byte(",")) + bytes.Count(text, []byte("- ")) + bytes.Count(text, []byte("["))
	values := max(entries, keys) + keys
	switch {
	case entries-keys > mostItems:
		return fmt.Errorf("the file's lists have about %d items, over the limit of %d; a brain's limit is %d nodes", entries-keys, mostItems, compile.MaxNodes)
	case values > mostValues:
		return fmt.Errorf("the file has about %d values, over the limit of %d", values, mostValues)
	}
	if err := headroom.Check(int64(values) * bytesAValue); err != nil {
		return fmt.Errorf("reading the file %w", err)
	}
	return nil
}

var syntaxHints = [][2]string{
	{"mapping values are not allowed", `check the indentation, and quote any value that holds ": ", such as "c ? a : b"`},
	{"cannot start any token", "indent with spaces, not tabs, and quote a value that starts with %, @ or `"},
	{"did not find expected", "check the indentation and brackets, and put quotes round the whole of an expression that starts with a quote, a bracket or !"},
	{"UTF-8", "save the file as UTF-8"},
	{"tag", "quote an expression that starts with !"},
}

func reportSyntax(report *source.Report, pos source.Pos, err error) {
	message := err.Error()
	if load, ok := errors.AsType[*yaml.LoadError](err); ok {
		message = load.Message
		if load.Mark.Line > 0 {
			pos.Line = load.Mark.Line
			pos.Column = max(load.Mark.Column, 1)
		}
	}
	if i := slices.IndexFunc(syntaxHints, func(hint [2]string) bool { return strings.Contains(message, hint[0]) }); i >= 0 {
		message += "; " + syntaxHints[i][1]
	}
	report.Errorf(pos, "not valid YAML: %s", message)
}

// converter shares the value of an anchor among its aliases, and counts what
// expanding them would cost.
type converter struct {
	*source.Report
	file       string
	anchors    map[*yaml.Node]*measured // nil while the anchor is being converted
	aliased    measured
	overflowed bool
}

type measured struct {
	*source.Value
	values, bytes, depth int
}

func (m *measured) add(child measured) {
	m.values += child.values
	m.bytes += child.bytes
	m.depth = max(m.depth, child.depth+1)
}

func (c *converter) place(n *yaml.Node) source.Pos {
	return source.Pos{File: c.file, Line: n.Line, Column: n.Column}
}

func (c *converter) broken(n *yaml.Node, format string, args ...any) measured {
	c.Errorf(c.place(n), format, args...)
	return measured{Value: &source.Value{Kind: source.Broken, Pos: c.place(n)}}
}

func (c *converter) convert(n *yaml.Node) measured {
	if c.overflowed {
		return measured{Value: &source.Value{Kind: source.Broken}}
	}
	if n.Kind == yaml.AliasNode {
		return c.alias(n)
	}
	m := measured{Value: &source.Value{Pos: c.place(n)}, values: 1, bytes: len(n.Value)}
	switch {
	case n.Tag == "!" || n.Style&yaml.TaggedStyle != 0:
		m = c.broken(n, "YAML reads a leading ! as a tag; quote the expression, or write not")
	case n.Kind == yaml.SequenceNode:
		m.Kind = source.List
		for _, item := range n.Content {
			child := c.convert(item)
			m.Items = append(m.Items, child.Value)
			m.add(child)
		}
	case n.Kind == yaml.MappingNode:
		c.mapping(n, &m)
	case n.Tag != "!!null":
		m.Kind = source.Scalar
		m.Text = n.Value
		m.Quoted = n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
		m.Block = n.Style&yaml.LiteralStyle != 0
		if n.Style == 0 {
			m.Text, m.Quoted = uncurl(n.Value)
		}
	}
	if m.depth > maxNesting {
		m = c.broken(n, "the file is over the limit of %d levels of nesting", maxNesting)
		c.overflowed = true
	}
	if n.Anchor != "" {
		c.anchors[n] = &m
	}
	return m
}

var curlyQuoted = regexp.MustCompile(`^(?:[“”„«]([^“”„«»]*)[“”»"]|[‘’‚]([^‘‚]*)[‘’'])$`)

// uncurl takes off the quotes that a word processor makes of straight ones, which YAML reads as letters.
func uncurl(text string) (inside string, quoted bool) {
	if text == "" || text[0] < utf8.RuneSelf {
		return text, false
	}
	if match := curlyQuoted.FindStringSubmatch(text); match != nil {
		return match[1] + match[2], true
	}
	return text, false
}

func (c *converter) alias(n *yaml.Node) measured {
	target := c.anchors[n.Alias]
	if target == nil {
		return c.broken(n, "the alias *%s is inside its own anchor, which is a cycle", n.Value)
	}
	c.aliased.add(*target)
	if c.aliased.values > maxAliasedValues || c.aliased.bytes > maxAliasedBytes {
		c.overflowed = true
		return c.broken(n, "aliases expand to more than the limit of 100000 nodes could need (%d values or %d MiB)", maxAliasedValues, maxAliasedBytes>>20)
	}
	return *target
}

var hexColour = regexp.MustCompile(`^#[0-9a-fA-F]{3,8}\b`)

func (c *converter) mapping(n *yaml.Node, m *measured) {
	m.Kind = source.Map
	var merged []*source.Value
	for i := 0; i < len(n.Content); i += 2 {
		keyNode := n.Content[i]
		valueNode := n.Content[i+1]
		key, value := c.convert(keyNode), c.convert(valueNode)
		m.add(key)
		m.add(value)
		if colour := hexColour.FindString(keyNode.LineComment + valueNode.LineComment); colour != "" && value.Kind == source.Empty {
			value = c.broken(valueNode, `YAML reads %s as a comment; quote it: "%s"`, colour, colour)
		}
		if pieces := splitAtCommas(n, i); pieces > 0 {
			value = c.broken(valueNode, "YAML has cut this short at a comma; quote it, and write decimals with a point")
			i += 2 * pieces
		}
		switch {
		case keyNode.Tag == "!!merge" && value.Kind == source.List:
			merged = append(merged, value.Items...)
		case keyNode.Tag == "!!merge":
			merged = append(merged, value.Value)
		case keyNode.Kind == yaml.ScalarNode && keyNode.Value != "":
			m.Fields = append(m.Fields, source.Field{Name: source.Text{Value: cmp.Or(key.Text, keyNode.Value), Pos: key.Pos}, Value: value.Value})
		case key.Kind != source.Broken:
			c.Errorf(c.place(keyNode), "a key is a word, not %s", key.Kind)
		}
	}
	if merged != nil {
		c.merge(m.Value, merged)
	}
}

// splitAtCommas counts the keys that are really the rest of the value of entry i,
// as in {never: can_see(a, b)} and {wait: 0,5}.
func splitAtCommas(n *yaml.Node, i int) (pieces int) {
	value := n.Content[i+1]
	if n.Style&yaml.FlowStyle == 0 || value.Kind != yaml.ScalarNode || value.Style != 0 {
		return 0
	}
	text := value.Value
	for i += 2; i < len(n.Content) && n.Content[i+1].Tag == "!!null" && n.Content[i].Value != ""; i += 2 {
		next := n.Content[i].Value
		if strings.Count(text, "(") <= strings.Count(text, ")") && (next[0] < '0' || next[0] > '9') {
			break
		}
		text += next
		pieces++
	}
	return pieces
}

// merge adds the entries of << that the map does not have itself.
func (c *converter) merge(into *source.Value, maps []*source.Value) {
	has := map[string]bool{}
	for _, f := range into.Fields {
		has[source.Name(f.Name.Value)] = true
	}
	var inherited []source.Field
	for _, from := range maps {
		if from.Kind != source.Map && from.Kind != source.Broken {
			c.Errorf(from.Pos, "<< merges a map, not %s", from.Kind)
		}
		for _, f := range from.Fields {
			if word := source.Name(f.Name.Value); !has[word] {
				has[word] = true
				inherited = append(inherited, f)
			}
		}
	}
	into.Fields = append(inherited, into.Fields...)
}
