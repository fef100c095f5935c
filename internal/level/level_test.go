package level

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/quasilyte/gmath"
	"golang.org/x/text/encoding/unicode"

	"github.com/btarena/arena/ai/source"
)

// sample is a level and how to read it. The default path is a.tmx.
type sample struct {
	name, path, text string
	walls, level     string // walls has commas between the names
	files            map[string]string
	want             string
}

func (s sample) read() (*Level, error) {
	at := source.Pos{File: "scene.yaml", Line: 7}
	options := Options{Level: source.Text{Value: s.level, Pos: at}}
	for name := range strings.FieldsFuncSeq(s.walls, func(r rune) bool { return r == ',' }) {
		options.Walls = append(options.Walls, source.Text{Value: name, Pos: at})
	}
	options.ReadFile = func(path string) ([]byte, error) {
		if text, ok := s.files[filepath.ToSlash(path)]; ok {
			return []byte(text), nil
		}
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	if s.path == "" {
		s.path = "a.tmx"
	}
	return Read(s.path, []byte(s.text), options)
}

func (s sample) mustRead(t *testing.T) *Level {
	t.Helper()
	level, err := s.read()
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func checkSamples(t *testing.T, samples []sample, describe func(*Level) string) {
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			if diff := cmp.Diff(s.want, describe(s.mustRead(t))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func checkErrors(t *testing.T, samples []sample) {
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			_, err := s.read()
			if err == nil || !strings.Contains(filepath.ToSlash(err.Error()), s.want) {
				t.Fatalf("got %v, want %s", err, s.want)
			}
			if strings.Contains(err.Error(), "secret") {
				t.Errorf("the error quotes the file: %v", err)
			}
		})
	}
}

// drawing shows the walls, with a space between rows.
func drawing(l *Level) string {
	var b strings.Builder
	for i, wall := range l.Walls {
		if i > 0 && i%l.Columns == 0 {
			b.WriteByte(' ')
		}
		if wall {
			b.WriteByte('#')
		} else {
			b.WriteByte('.')
		}
	}
	return b.String()
}

// objects shows each object as name:class centre [bounds] <corners> properties.
func objects(l *Level) string {
	var all []string
	for _, o := range l.Objects {
		text := o.Name + ":" + o.Class + " " + points(o.Center)
		if o.Bounds != (gmath.Rect{}) {
			text += " [" + points(o.Bounds.Min, o.Bounds.Max) + "]"
		}
		if o.Corners != nil {
			text += " <" + points(o.Corners...) + ">"
		}
		for _, p := range o.Properties {
			value := p.Text + points(p.Points...)
			if p.IsList {
				value = "<" + value + ">"
			}
			if p.Dangles {
				value += "?"
			}
			text += " " + p.Name + "=" + value
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

func everything(l *Level) string { return drawing(l) + " | " + objects(l) }

func points(vs ...gmath.Vec) string {
	var all []string
	for _, v := range vs {
		all = append(all, fmt.Sprintf("%.4g,%.4g", v.X, v.Y))
	}
	return strings.Join(all, " ")
}

func TestIsLevel(t *testing.T) {
	for _, path := range []string{"a.tmx", "b/A.TMJ", "a.json", "a.LDtk", "a.ldtkl", "a.tsx", "a.tx", "a.world"} {
		if !IsLevel(path) {
			t.Errorf("%s is a level", path)
		}
	}
	for _, path := range []string{"", "tmx", "a.map", "a.tmx/b.txt"} {
		if IsLevel(path) {
			t.Errorf("%s is not a level", path)
		}
	}
}

func TestTextEncodings(t *testing.T) {
	for _, s := range []sample{
		{path: "a.tmx", text: `<?xml version="1.0" encoding="UTF-16"?>` + tmx(2, 1, csvLayer("Wände", "0,1"))},
		{path: "a.json", text: tmj(2, 1, `{"type":"tilelayer","name":"Wände","data":[0,1]}`)},
	} {
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s.text)
		if err != nil {
			t.Fatal(err)
		}
		checkSamples(t, []sample{
			{name: "UTF-16", path: s.path, text: wide, walls: "WÄNDE", want: ".#"},
			{name: "mark", path: s.path, text: "\ufeff" + s.text, walls: "wände", want: ".#"},
		}, drawing)
	}
}

var otherFiles = []sample{
	{name: "ldtkl", path: "a.ldtkl", want: "name the project's .ldtk file"},
	{name: "tsx", path: "a.tsx", want: "tileset; name the map's"},
	{name: "tx", path: "a.TX", want: "template; name the map's"},
	{name: "world", path: "a.world", want: "one of its maps"},
	{name: "ending", path: "a.txt", want: "must end in"},
	{name: "empty", want: "a.tmx: this is not a Tiled map"},
	{name: "text", text: "&secret; <secret", want: "this is not a Tiled map"},
	{name: "other XML", text: "<secret></b>", want: "this is not a Tiled map"},
	{name: "other JSON", path: "a.json", text: `{"secret":1}`, want: "not a Tiled map or an LDtk project"},
	{name: "array", path: "a.json", text: `["secret"]`, want: "not a Tiled map or an LDtk project"},
	{name: "orientation", path: "a.json", text: `{"orientation":"secret"}`, want: "not an orthogonal Tiled map"},
	{name: "not a project", path: "a.ldtk", text: `{"levels":[{"identifier":"secret"}]}`, level: "x", want: "not an LDtk project"},
	{name: "broken JSON", path: "a.tmj", text: "{\n \"é\": secret}", want: "a.tmj:2:7: this is not a Tiled map: the JSON is broken"},
}

func TestOtherFiles(t *testing.T) { checkErrors(t, otherFiles) }

func FuzzRead(f *testing.F) {
	for _, table := range [][]sample{otherFiles, tileSamples, shapeSamples, objectSamples, tiledErrors, ldtkSamples, ldtkErrors} {
		for _, s := range table {
			f.Add(s.path, s.text, s.walls, s.level)
		}
	}
	for _, compression := range compressions {
		f.Add("", tmx(2, 1, packedLayer(compression, pack(compression, make([]byte, 8)))), "", "")
	}
	f.Fuzz(func(t *testing.T, path, text, walls, name string) {
		level, err := sample{path: path, text: text, walls: walls, level: name, files: tiledFiles}.read()
		if err != nil {
			return
		}
		if checkSize(level.Columns, level.Rows) != nil || len(level.Walls) != level.Columns*level.Rows {
			t.Errorf("%d tiles for %d x %d", len(level.Walls), level.Columns, level.Rows)
		}
		for _, o := range level.Objects {
			if text := points(o.Center, o.Bounds.Min, o.Bounds.Max); strings.ContainsAny(text, "NI") {
				t.Errorf("an object is at %s", text)
			}
		}
	})
}
