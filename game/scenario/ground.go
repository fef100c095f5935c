package scenario

import (
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/internal/level"
	"github.com/btarena/arena/internal/terrain"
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

// readMap finds the text of the map, if it has tiles, or reads its level.
func (f *files) readMap(file *brainfile.File) {
	f.checkMapKeys(file.Report)
	switch decl := f.doc.Map; {
	case decl.Tiles.Value != "" && decl.File.Value != "":
		file.Errorf(decl.File.Pos, "a map has tiles or a file, not both")
	case decl.Tiles.Pos.Line > 0 && decl.File.Value == "":
		f.tiles = blockTiles(gamefiles.Text(f.sources[f.worldPath]), decl.Tiles, f.letters())
	case decl.File.Value != "":
		path := file.Beside(decl.File.Value)
		f.loader.Links = append(f.loader.Links, brainfile.Link{Name: decl.File, Path: path})
		text, err := f.loader.ReadFile(path)
		if err != nil {
			file.Errorf(decl.File.Pos, "cannot read the map %s: %v", decl.File.Value, err)
			return
		}
		if level.IsLevel(path) {
			f.readLevel(file.Report, path, text)
			return
		}
		f.tiles = &tiles{gamefiles.Text(text), source.Pos{File: path, Line: 1, Column: 1}}
	}
}

// blockTiles returns the rows that a scenario has under tiles. YAML ends a block at a line
// that is indented less, and takes one that begins with # for a comment, so any such rows
// are found in the file's text.
func blockTiles(file string, block rows, letters string) *tiles {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(file), "\n")
	opens := block.Pos.Line - 1
	if opens+1 >= len(lines) || !strings.Contains(lines[opens], "|") {
		return &tiles{block.Value, block.Pos}
	}
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
	t := &tiles{strings.TrimRight(block.Value, "\n"), source.Pos{File: block.Pos.File, Line: opens + 2, Column: 1 + indent(lines[opens+1])}}
	taken, width := 0, 0
	for row := range strings.Lines(t.text) {
		taken++
		width = len(strings.TrimSpace(row))
	}
	var more []string
	for _, line := range lines[min(opens+1+taken, len(lines)):] {
		row := strings.TrimSpace(line)
		isInside := indent(line) > indent(lines[opens])
		if strings.Trim(row, "#."+letters) != "" || row != "" && !isInside && (len(row) != width || indent(line) == 0) {
			break
		}
		more = append(more, row)
	}
	if strings.Join(more, "") == "" {
		return &tiles{block.Value, t.start}
	}
	t.text = strings.TrimPrefix(t.text+"\n"+strings.Join(more, "\n"), "\n")
	return t
}

// checkMapKeys refuses those that are for another sort of map.
func (f *files) checkMapKeys(r *source.Report) {
	decl := &f.doc.Map
	isLevel := level.IsLevel(decl.File.Value)
	for _, key := range append(decl.Walls, decl.Level) {
		if key.Value != "" && !isLevel {
			r.Errorf(key.Pos, "walls and level go with a file from Tiled or LDtk")
		}
	}
	for _, entry := range decl.Legend {
		switch letter := entry.Name.Value; {
		case isLevel || decl.File.Value == "" && decl.Tiles.Pos.Line == 0:
			r.Errorf(entry.Name.Pos, "legend goes with rows of tiles")
		case len(letter) != 1 || letter[0] <= ' ' || letter[0] > '~' || letter == "." || letter == "#":
			r.Errorf(entry.Name.Pos, "a legend's key is one ASCII letter, digit or sign other than . and #, not %q", letter)
		}
	}
}

func (f *files) letters() (letters string) {
	for _, entry := range f.doc.Map.Legend {
		letters += entry.Name.Value
	}
	return letters
}

// buildMap leaves the map as it is at first, with its doors.
func (b *builder) buildMap() {
	var f furnishing
	b.buildFloor(&f)
	b.furnish(&f)
	b.Map = b.fixtures.AtFirst()
}

func (b *builder) buildFloor(f *furnishing) {
	decl := b.files.doc.Map
	b.Map = pawn.OpenGround(MaxExtent, MaxExtent) // after an error, nothing else is then out of place
	if b.files.tiles == nil && decl.File.Value == "" {
		size := gamefiles.FixedAny(b.fixed, decl.Size, gmath.Vec{X: 4000, Y: 4000})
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
	cell := gamefiles.Fixed(b.fixed, decl.Cell, 100.0, "cell", 0.01, 100_000)
	if b.files.level != nil {
		b.buildLevel(f, cell)
	}
	t := b.files.tiles
	if t == nil {
		return
	}
	tiles, columns, marks, err := terrain.ParseMarked(t.text, t.start, b.files.letters())
	b.Add(err)
	if err == nil {
		b.Map = terrain.Tiled(tiles, columns, cell)
	}
	names := map[byte]string{}
	for _, entry := range decl.Legend {
		names[(entry.Name.Value + " ")[0]] = entry.Value.Value
		f.addPlaces(entry.Value.Value)
		if !strings.Contains(t.text, entry.Name.Value) {
			b.Warnf(entry.Name.Pos, "no tile is %s", entry.Name.Value)
		}
	}
	for _, mark := range marks {
		f.addPlaces(names[mark.Letter], b.Map.Middle(mark.Spot))
	}
}
