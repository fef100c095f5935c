// Package yamltext edits a YAML file as text, so that all it does not touch stays as it
// was: comments, layout, line ends and encoding. Each edit is parsed again, and is
// refused unless the document has changed in just the way that was meant.
package yamltext

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Doc is a file being edited. After an error it is as it was.
type Doc struct {
	text     []rune
	lines    []int // where each begins
	root     *yaml.Node
	newline  string
	encoding encoding.Encoding
}

var marks = map[string]encoding.Encoding{
	"\xef\xbb\xbf": unicode.UTF8BOM,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// Open reads a file that holds one document.
func Open(file []byte) (*Doc, error) {
	d := &Doc{encoding: unicode.UTF8, newline: "\n"}
	for mark, marked := range marks {
		if bytes.HasPrefix(file, []byte(mark)) {
			d.encoding = marked
		}
	}
	text, err := d.encoding.NewDecoder().Bytes(file)
	if err != nil {
		return nil, err
	}
	if bytes.Contains(text, []byte("\r\n")) {
		d.newline = "\r\n"
	}
	return d, d.read([]rune(string(text)))
}

// Bytes returns the file, in the encoding that it came in.
func (d *Doc) Bytes() []byte {
	file, _ := d.encoding.NewEncoder().Bytes([]byte(string(d.text))) // each holds all of Unicode
	return file
}

func (d *Doc) read(text []rune) error {
	var documents []yaml.Node
	if err := yaml.Load([]byte(strings.ReplaceAll(string(text), ":\u00a0", ": ")), &documents, yaml.WithAllDocuments()); err != nil {
		return err
	}
	i := slices.IndexFunc(documents, func(doc yaml.Node) bool { return !isNull(doc.Content[0]) })
	if i < 0 {
		return errors.New("the file is empty")
	}
	d.text = text
	d.root = documents[i].Content[0]
	d.lines = []int{0}
	for i, r := range text {
		if isBreak(r) && (r != '\r' || d.at(i+1) != '\n') {
			d.lines = append(d.lines, i+1)
		}
	}
	return nil
}

// splice is a stretch of text, and what takes its place.
type splice struct {
	from, to int
	text     string
}

// ErrLayout is the error for an edit that would have changed more than was meant.
var ErrLayout = errors.New("the way that the YAML is written here, as with an anchor, does not allow that; make this change in a text editor")

// commit makes the splices, which do not overlap. The caller has already changed the
// nodes into what the text should then read as.
func (d *Doc) commit(splices ...splice) error {
	before := d.text
	meant := d.root
	text := d.text
	slices.SortStableFunc(splices, func(a, b splice) int { return b.from - a.from })
	for _, s := range splices {
		text = slices.Concat(text[:s.from], []rune(strings.ReplaceAll(s.text, "\n", d.newline)), text[s.to:])
	}
	if d.read(text) != nil || !same(d.root, meant) {
		return errors.Join(ErrLayout, d.read(before))
	}
	return nil
}

// atomically undoes all of several edits if one fails.
func (d *Doc) atomically(edits ...func() error) error {
	before := d.text
	for _, edit := range edits {
		if err := edit(); err != nil {
			return errors.Join(err, d.read(before))
		}
	}
	return nil
}

func same(a, b *yaml.Node) bool {
	if isNull(a) || isNull(b) {
		return isNull(a) == isNull(b)
	}
	return a.Kind == b.Kind && a.Value == b.Value && a.Anchor == b.Anchor && slices.EqualFunc(a.Content, b.Content, same)
}

func isNull(n *yaml.Node) bool { return n.Tag == "!!null" }

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

func isBlock(n *yaml.Node) bool { return len(n.Content) > 0 && !isFlow(n) }
