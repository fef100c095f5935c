package yamltext

import (
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func path(text string) (p Path) {
	for step := range strings.SplitSeq(text, "/") {
		if i, err := strconv.Atoi(step); err == nil {
			p = p.Item(i)
		} else {
			p = p.Key(step)
		}
	}
	return p
}

func set(at, typed string) func(*Doc) error {
	return func(d *Doc) error { return d.Set(path(at), Typed(typed)) }
}

func remove(at string) func(*Doc) error { return func(d *Doc) error { return d.Remove(path(at)) } }

func wrap(at string) func(*Doc) error { return func(d *Doc) error { return d.Wrap(path(at), "w") } }

func insert(at string, v Value) func(*Doc) error {
	return func(d *Doc) error { return d.Insert(path(at), v) }
}

func move(from, to string) func(*Doc) error {
	return func(d *Doc) error {
		_, err := d.Move(path(from), d, path(to))
		return err
	}
}

var edits = []struct {
	before string
	edit   func(*Doc) error
	after  string // empty if it is refused
}{
	{"거리: {value:  400 , max: 9} # far\n", set("거리/value", "650"), "거리: {value:  650 , max: 9} # far\n"},
	{"a: &n '1' # x\nb: 2", set("a", "it's"), "a: &n 'it''s' # x\nb: 2"},
	{"a: {b: 1}\n", set("a/b", "min(x, y)"), "a: {b: \"min(x, y)\"}\n"},
	{"a: one\n  two\nb: 1\n", set("a", "c ? x : y"), "a: \"c ? x : y\"\nb: 1\n"},
	{"a: >\n  one\n  two\nb: 1\n", set("a", "#fff"), "a: \"#fff\"\nb: 1\n"},
	{"a: 1\n", set("a", "! B"), "a: \"! B\"\n"},
	{"a: # none\nb: 1\n", set("a", "[1,2]"), "a: [1, 2] # none\nb: 1\n"},
	{"l:\n  - Set-Color: red\n", set("l/0/set_color", "blue"), "l:\n  - Set-Color: blue\n"},
	{"l:\n  - s:\n      - x\n", set("l/0/when", "A"), "l:\n  - when: A\n    s:\n      - x\n"},
	{"l:\n  - s: 1 # one", set("l/0/when", "A"), "l:\n  - s: 1 # one\n    when: A"},
	{"l: [s: 1, {j: }]\n", set("l/0/when", "A"), "l: [{s: 1, when: A}, {j: }]\n"},
	{"a: &x {k: 1}\nb: {<<: *x}\n", set("b/k", "2"), "a: &x {k: 1}\nb: {<<: *x, k: 2}\n"},
	{"l:\n  - when: A\n    # why\n    s: 1\n", remove("l/0/when"), "l:\n  - # why\n    s: 1\n"},
	{"l:\n  # stays\n  - a # goes\n  - b", remove("l/0"), "l:\n  # stays\n  - b"},
	{"l:\n- a\n- b", remove("l/1"), "l:\n- a"},
	{"n:\n  l:\n    - a\n  k: 1\n", remove("n/l/0"), "n:\n  k: 1\n"},
	{"l: [a, b, c]\n", remove("l/2"), "l: [a, b]\n"},
	{"l: [\n  a, # one\n  b\n]\n", remove("l/1"), "l: [\n  a # one\n]\n"},
	{"l: [&x a, *x]\n", remove("l/0"), ""},
	{"l: [&x a, *x]\n", remove("l/1"), "l: [&x a]\n"},
	{"l:\n  - a\n", insert("l/0", Entry("s", List(Text("x")))), "l:\n  - s:\n      - x\n  - a\n"},
	{"n:\n  k: 1\n", insert("n/l/0", Text("x")), "n:\n  k: 1\n  l:\n    - x\n"},
	{"{\n \"l\": [\n  \"a\"\n ]\n}", insert("l/1", Text("x")), "{\n \"l\": [\n  \"a\",\n  x\n ]\n}"},
	{"l:\n  - a\n  # about b\n  - b: 1 # one\n    c: 2\n", move("l/1", "l/0"), "l:\n  # about b\n  - b: 1 # one\n    c: 2\n  - a\n"},
	{"l:\n  - a # one\n  - s:\n      - b\n", move("l/0", "l/1/s/1"), "l:\n  - s:\n      - b\n      - a # one\n"},
	{"l:\n  - a: f(x, y) # one\n  - s: [b]\n", move("l/0", "l/1/s/0"), "l:\n  # one\n  - s: [{a: \"f(x, y)\"}, b]\n"},
	{"l:\n  - s: [b, {c:  1}]\n", move("l/0/s/1", "l/0"), "l:\n  - {c:  1}\n  - s: [b]\n"},
	{"l:\n  - s: [b]\n", move("l/0", "l/0/s/0"), ""},
	{"l:\n  - &x a\n  - *x\n", move("l/0", "l/2"), ""},
	{"t:\n  a: 1 # one\n  b: 2\n", wrap("t"), "t:\n  w:\n    - a: 1 # one\n      b: 2\n"},
	{"t: jump\n", wrap("t"), "t: {w: [jump]}\n"},
}

func TestEditsTouchNothingElseInAnyEncoding(t *testing.T) {
	forms := map[string]func(string) string{
		"plain":   func(text string) string { return text },
		"Windows": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16": func(text string) string {
			text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return text
		},
	}
	for _, c := range edits {
		for name, form := range forms {
			d, err := Open([]byte(form(c.before)))
			if err != nil {
				t.Fatal(err)
			}
			want := c.after
			err = c.edit(d)
			if want == "" && err != nil {
				want = c.before
			}
			if got := string(d.Bytes()); got != form(want) {
				t.Errorf("%s:\n%s\nbecame\n%s\nwant\n%s\n(%v)", name, c.before, got, want, err)
			}
		}
	}
}

// Whatever the text, an edit is made or refused, and a refusal changes nothing.
func FuzzEdit(f *testing.F) {
	for i, c := range edits {
		f.Add(c.before, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, which uint8) {
		d, err := Open([]byte(text))
		if err != nil {
			return
		}
		before := string(d.Bytes())
		if edits[int(which)%len(edits)].edit(d) != nil && string(d.Bytes()) != before {
			t.Errorf("a refused edit has left:\n%s", d.Bytes())
		}
	})
}
