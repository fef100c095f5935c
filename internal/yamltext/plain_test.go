package yamltext

import (
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestMakePlain(t *testing.T) {
	const commented = "a:  1 # kept\nb: [é]\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(commented)
	if err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct{ before, after string }{
		"plain already": {commented, commented},
		"UTF-16":        {wide, commented},
		"JSON":          {`{"a": 1, "b": ["2"]}`, "a: 1\nb: [\"2\"]\n"},
		"an alias":      {"a: &x [1, 2]\r\nb: *x\r\n", "a: [1, 2]\nb: [1, 2]\n"},
		"a merge":       {"a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}\n", "a: {p: 1, q: 2}\nb: {p: 1, q: 3}\n"},
	} {
		doc, err := Open([]byte(test.before))
		if err == nil {
			err = doc.MakePlain()
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := string(doc.Bytes()); got != test.after {
			t.Errorf("%s gives %q, want %q", name, got, test.after)
		}
	}
}
