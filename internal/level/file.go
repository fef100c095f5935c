package level

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/btarena/arena/ai/source"
)

// file is a file's text as UTF-8.
type file struct {
	path string
	text []byte
}

func newFile(path string, raw []byte) file {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw) // it replaces what it cannot read
	return file{path, text}
}

// beside returns the path of a file that another one names.
func beside(naming, name string) string { return filepath.Join(filepath.Dir(naming), name) }

func (o Options) open(path string) (file, error) {
	if o.ReadFile == nil {
		return file{}, fs.ErrNotExist
	}
	raw, err := o.ReadFile(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return file{}, pathErr.Err // the caller names the file
	}
	return newFile(path, raw), err
}

func (f file) pos() source.Pos { return source.Pos{File: f.path} }

func (f file) atLine(line int) source.Pos { return source.Pos{File: f.path, Line: line} }

// atByte returns the place of a byte, counting from 1; zero is unknown.
func (f file) atByte(n int64) source.Pos {
	if n < 1 || n > int64(len(f.text)) {
		return f.pos()
	}
	before := f.text[:n-1]
	start := bytes.LastIndexByte(before, '\n') + 1
	return source.Pos{File: f.path, Line: bytes.Count(before, []byte("\n")) + 1, Column: utf8.RuneCount(before[start:]) + 1}
}

func (f file) isNot(what string) error { return source.Errorf(f.pos(), "this is not %s", what) }

// decodeTiled reads a map, tileset or template in either of Tiled's formats.
func (f file) decodeTiled(kind string, into any) error {
	what := "a Tiled " + kind
	switch extension(f.path) {
	case ".json", ".tmj", ".tsj", ".tj":
		return f.decodeJSON(what, into)
	}
	return f.decodeXML(what, kind, into)
}

// decodeJSON words the errors itself, since those of encoding/json quote the text.
func (f file) decodeJSON(what string, into any) error {
	return f.explainJSON(what, json.Unmarshal(f.text, into))
}

func (f file) explainJSON(what string, err error) error {
	if err == nil {
		return nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return source.Errorf(f.atByte(syntax.Offset), "this is not %s: the JSON is broken, cut short or nested too deeply", what)
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return source.Errorf(f.pos(), "%v", err)
	case mismatch.Field == "":
		return f.isNot(what)
	}
	return source.Errorf(f.atByte(mismatch.Offset), "%s has a value that it cannot have in %s", mismatch.Field, what)
}

// decodeXML quotes the text only once the root element has shown what the file is.
func (f file) decodeXML(what, root string, into any) error {
	decoder := xml.NewDecoder(bytes.NewReader(f.text))
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // UTF-8 by now
	start, ok := firstElement(decoder)
	if !ok || start.Name.Local != root {
		return source.Errorf(f.pos(), "this is not %s, which is XML that begins with <%s>", what, root)
	}
	// Counting is far quicker than decoding that many.
	if bytes.Count(f.text, []byte("<object"))-bytes.Count(f.text, []byte("<objectgroup")) > maxObjects {
		return source.Errorf(f.pos(), "%v", errTooManyObjects)
	}
	err := decoder.DecodeElement(into, &start)
	if err == nil {
		return nil
	}
	line, _ := decoder.InputPos()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return source.Errorf(f.atLine(line), "the XML is broken: %.200s", syntax.Msg)
	}
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		return source.Errorf(f.atLine(line), "%.40q is not a number that can stand here", number.Num)
	}
	if err.Error() == "exceeded max depth" { // encoding/xml does not export this error
		return source.Errorf(f.atLine(line), "the XML is nested too deeply")
	}
	return source.Errorf(f.atLine(line), "%v", err)
}

func firstElement(decoder *xml.Decoder) (xml.StartElement, bool) {
	for {
		token, err := decoder.Token()
		if err != nil {
			return xml.StartElement{}, false
		}
		if start, ok := token.(xml.StartElement); ok {
			return start, true
		}
	}
}
