package scenario

import (
	"bytes"

	"github.com/quasilyte/gmath"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/pawn"
)

// tiles is a map's text.
type tiles struct {
	text  string
	start source.Pos
}

// rows is tiles as a scenario has them.
type rows source.Text

// Decode refuses plain text, of which YAML takes each row that begins with # for a comment.
func (r *rows) Decode(d *source.Decoder, v *source.Value) {
	if !v.Block && !v.Quoted {
		d.Errorf(v.Pos, "write tiles: | with the rows on the lines below")
		return
	}
	*r = rows{v.Text, v.Pos}
}

// readTiles finds the text of the map, if it has tiles.
func (f *files) readTiles(file *brainfile.File) {
	switch decl := f.doc.Map; {
	case decl.Tiles.Value != "" && decl.File.Value != "":
		file.Errorf(decl.File.Pos, "a map has tiles or a file, not both")
	case decl.Tiles.Value != "":
		f.tiles = &tiles{decl.Tiles.Value, blockStart(f.sources[f.path], decl.Tiles.Pos)}
	case decl.File.Value != "":
		path := file.Beside(decl.File.Value)
		f.loader.Links = append(f.loader.Links, brainfile.Link{Name: decl.File, Path: path})
		text, err := f.loader.ReadFile(path)
		if err == nil {
			text, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text)
		}
		if err != nil {
			file.Errorf(decl.File.Pos, "cannot read the map %s: %v", decl.File.Value, err)
			return
		}
		f.tiles = &tiles{string(text), source.Pos{File: path, Line: 1, Column: 1}}
	}
}

// blockStart returns where the text of the YAML block that opens at a place begins.
func blockStart(file []byte, opens source.Pos) source.Pos {
	line := 0
	for text := range bytes.Lines(file) {
		if line++; line == opens.Line+1 {
			return source.Pos{File: opens.File, Line: line, Column: 1 + len(text) - len(bytes.TrimLeft(text, " "))}
		}
	}
	return opens
}

func (b *builder) buildMap() {
	decl := b.files.doc.Map
	b.Map = pawn.OpenGround(MaxExtent, MaxExtent) // after an error, nothing else is then out of place
	if decl.Tiles.Value == "" && decl.File.Value == "" {
		size := fixedAny(b.fixed, decl.Size, gmath.Vec{X: 4000, Y: 4000})
		switch {
		case decl.Cell.IsSet():
			b.Errorf(decl.Cell.Pos, "cell goes with tiles or file")
		case size.X > 0 && size.Y > 0 && size.X <= MaxExtent && size.Y <= MaxExtent:
			b.Map = pawn.OpenGround(size.X, size.Y)
		default:
			b.Errorf(decl.Size.Pos, "a map's width and height are above 0 and at most %d", int(MaxExtent))
		}
		return
	}
	if decl.Size.IsSet() {
		b.Errorf(decl.Size.Pos, "size is for open ground; the tiles and cell give this map its size")
	}
	cell := fixed(b.fixed, decl.Cell, 100.0, "cell", 0.01, 100_000)
	if t := b.files.tiles; t != nil {
		ground, err := pawn.Tiles(t.text, t.start, cell)
		if b.Add(err); err == nil {
			b.Map = ground
		}
	}
}
