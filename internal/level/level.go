// Package level reads the files of the Tiled and LDtk editors into walls and objects.
// It needs no images, and gives the same bits on every CPU.
package level

import (
	"path/filepath"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
)

// Options says what to take from a file.
type Options struct {
	// Walls names the wall layers. With none, they are those called walls, collision or collisions.
	Walls []source.Text
	// Level names a level of an LDtk project, as "Level" or "World/Level". The default is the first.
	Level source.Text
	// ReadFile reads templates, tilesets and levels that are in their own files.
	ReadFile func(path string) ([]byte, error)
}

// Level is one map. All coordinates are in tiles, from its top left corner: the middle of
// the first tile is (0.5, 0.5).
type Level struct {
	Columns, Rows int
	Walls         []bool   // row by row
	Objects       []Object // in the order of the file
}

// Object is a Tiled object or an LDtk entity. It may lie outside the map.
type Object struct {
	Pos source.Pos // has a line only in XML
	// An entity's Class is its identifier, and its Name is its String field called name.
	Name, Class string
	Center      gmath.Vec
	Bounds      gmath.Rect  // axis-aligned, after rotation; zero for a point
	Corners     []gmath.Vec // of a polyline or polygon, in order
	Properties  []Property
}

// Property is a custom property or field, and has either Text or Points. Those that are
// null, empty or of another type are left out.
type Property struct {
	Name string
	Text string // a number, true or false, a string, an enum's value, or a colour as #rrggbb
	// Points holds an LDtk Point or array of them, or the corners or else the centres of the
	// objects that the property refers to.
	Points  []gmath.Vec
	IsList  bool // Points is a list, and not one point
	Dangles bool // it refers to an object that is not in the level
}

// IsLevel reports whether a path is that of a level editor's file. That includes the kinds
// which [Read] refuses, since it can say what to name instead.
func IsLevel(path string) bool {
	switch extension(path) {
	case ".tmx", ".tmj", ".json", ".ldtk":
		return true
	}
	return wrongFiles[extension(path)] != ""
}

var wrongFiles = map[string]string{
	".ldtkl": "this is one level of an LDtk project; name the project's .ldtk file instead, and choose the level with `level`",
	".tsx":   "this is a Tiled tileset; name the map's .tmx or .tmj file instead",
	".tx":    "this is a Tiled object template; name the map's .tmx or .tmj file instead",
	".world": "this is a Tiled world; name the .tmx or .tmj file of one of its maps instead",
}

// Read reads a Tiled map, or one level of an LDtk project. The path's ending says which it is.
// No error quotes a file that is not a level.
func Read(path string, text []byte, options Options) (*Level, error) {
	if advice := wrongFiles[extension(path)]; advice != "" {
		return nil, source.Errorf(source.Pos{File: path}, "%s", advice)
	}
	f := newFile(path, text)
	switch extension(path) {
	case ".tmx", ".tmj":
		return readTiled(f, options)
	case ".ldtk":
		return readLDtk(f, options)
	case ".json":
		return readEither(f, options)
	}
	return nil, source.Errorf(f.pos(), "a level's file must end in .tmx, .tmj, .json or .ldtk")
}

// readEither reads a .json file, which both editors can write.
func readEither(f file, options Options) (*Level, error) {
	var keys struct {
		Orientation present `json:"orientation"`
		JSONVersion present `json:"jsonVersion"`
	}
	const what = "a Tiled map or an LDtk project"
	if err := f.decodeJSON(what, &keys); err != nil {
		return nil, err
	}
	switch {
	case bool(keys.Orientation):
		return readTiled(f, options)
	case bool(keys.JSONVersion):
		return readLDtk(f, options)
	}
	return nil, f.isNot(what)
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// add keeps a property that has a value.
func (o *Object) add(p Property) {
	if p.Text != "" || len(p.Points) > 0 || p.Dangles {
		o.Properties = append(o.Properties, p)
	}
}
