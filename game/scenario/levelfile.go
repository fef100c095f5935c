package scenario

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/internal/level"
	"github.com/btarena/arena/internal/terrain"
	"github.com/btarena/arena/pawn"
	"github.com/btarena/arena/pawn/geom"
)

// layers is the name of one, or a list of them.
type layers []source.Text

// Decode takes either.
func (l *layers) Decode(d *source.Decoder, v *source.Value) {
	if v.Kind == source.List {
		d.Into((*[]source.Text)(l), v, "walls")
		return
	}
	*l = make(layers, 1)
	d.Into(&(*l)[0], v, "walls")
}

func (f *files) readLevel(r *source.Report, path string, text []byte) {
	f.levelFiles = []string{path}
	read := func(path string) ([]byte, error) {
		text, err := f.loader.ReadFile(path)
		if err == nil {
			f.levelFiles = append(f.levelFiles, path)
		}
		return text, err
	}
	var err error
	f.level, err = level.Read(path, text, level.Options{Walls: f.doc.Map.Walls, Level: f.doc.Map.Level, ReadFile: read})
	r.Add(err)
	if err == nil && f.doc.Player == nil && !slices.ContainsFunc(f.doc.Pawns, isPlayer) && slices.ContainsFunc(f.level.Objects, f.isPlayersPlace) {
		f.doc.Player = &pawnDecl{Pos: f.doc.Map.File.Pos}
	}
}

func (f *files) isTemplate(name string) bool {
	return slices.ContainsFunc(f.doc.Templates, func(t source.Named[Body]) bool { return source.Name(t.Name.Value) == source.Name(name) })
}

func (f *files) isPlayersPlace(o level.Object) bool {
	return !f.isTemplate(o.Class) && (source.Name(o.Name) == game.PlayerName || source.Name(o.Class) == game.PlayerName)
}

// buildLevel makes the map of a level file, and sorts its objects.
func (b *builder) buildLevel(f *furnishing, cell float64) {
	l := b.files.level
	tiles := make([]terrain.Tile, len(l.Walls))
	for i, isWall := range l.Walls {
		if isWall {
			tiles[i] = terrain.Wall
		}
	}
	routes := map[string]bool{}
	for _, o := range l.Objects {
		switch center := geom.Scale(o.Center, cell); {
		case b.files.isTemplate(o.Class):
			b.addSettler(f, o, cell)
		case b.files.isPlayersPlace(o) && b.playersPlace != nil:
			b.Warnf(o.Pos, "the level has another place for the player, which comes first")
		case b.files.isPlayersPlace(o):
			b.checkInside(o)
			b.playersPlace = &center
		case source.Name(o.Class) == "door":
			b.addLevelDoor(f, o, tiles)
		case o.Corners != nil && o.Name+o.Class != "":
			if routes[source.Name(o.Name)] && o.Name != "" {
				b.Warnf(o.Pos, "another line is called %s too, so places(%q) has the corners of both", o.Name, o.Name)
			}
			routes[source.Name(o.Name)] = true
			f.addPlaces(cmp.Or(o.Name, o.Class), scaled(o.Corners, cell)...)
		case o.Name+o.Class != "":
			b.checkClass(o)
			f.addPlaces(cmp.Or(o.Class, o.Name), center)
		}
	}
	b.Map = terrain.Tiled(tiles, l.Columns, cell)
}

func (b *builder) checkInside(o level.Object) {
	l := b.files.level
	if o.Center.X < 0 || o.Center.Y < 0 || o.Center.X > float64(l.Columns) || o.Center.Y > float64(l.Rows) {
		b.Warnf(o.Pos, "this %s is outside the map, and starts on the nearest floor", cmp.Or(o.Class, o.Name))
	}
}

// checkClass warns of a place that was probably meant to be a pawn.
func (b *builder) checkClass(o level.Object) {
	templates := source.Names(b.files.templates, func(t *pawnDecl) string { return t.Name.Value })
	if near, ok := source.Nearest(o.Class, templates); ok && o.Class != "" {
		b.Warnf(o.Pos, "no template is called %s, so this object is only a place; did you mean %q?", o.Class, near)
	}
}

// addSettler takes a line for the route of a pawn that starts at its first corner.
func (b *builder) addSettler(f *furnishing, o level.Object, cell float64) {
	if o.Corners != nil {
		o.Center = o.Corners[0]
		o.Properties = append([]level.Property{{Name: "route", Points: o.Corners, IsList: true}}, o.Properties...)
		f.addPlaces(cmp.Or(o.Name, o.Class), scaled(o.Corners, cell)...)
	}
	b.checkInside(o)
	for _, property := range o.Properties {
		if property.Dangles {
			b.Warnf(o.Pos, "the property %s of this %s refers to an object that is not in the level", property.Name, o.Class)
		}
	}
	b.settlers = append(b.settlers, settler{at: geom.Scale(o.Center, cell), object: o, cell: cell})
}

func scaled(points []gmath.Vec, by float64) []gmath.Vec {
	larger := make([]gmath.Vec, len(points))
	for i, p := range points {
		larger[i] = geom.Scale(p, by)
	}
	return larger
}

// addLevelDoor gives a door the floor tiles that it covers. One that is drawn only on walls makes its own doorway.
func (b *builder) addLevelDoor(f *furnishing, o level.Object, tiles []terrain.Tile) {
	l := b.files.level
	covered := tilesUnder(o, l)
	if covered == nil {
		b.Warnf(o.Pos, "this door is outside the map, and is left out")
		return
	}
	isWall := func(tile pawn.Spot) bool { return l.Walls[tile.Row*l.Columns+tile.Column] }
	if floor := slices.DeleteFunc(slices.Clone(covered), isWall); len(floor) > 0 {
		covered = floor
	}
	door := f.door(cmp.Or(o.Name, fmt.Sprint("door", len(f.doors))))
	for _, property := range o.Properties {
		switch written := (code{Value: property.Text, Pos: o.Pos}); source.Word(property.Name) {
		case source.Word("state"):
			b.configureDoor(door, doorDecl{State: written})
		case source.Word("closes_after"):
			b.configureDoor(door, doorDecl{ClosesAfter: written})
		}
	}
	for _, tile := range covered {
		tiles[tile.Row*l.Columns+tile.Column] = terrain.Floor
		f.widen(door, tile) // the first of two that overlap has the tile
	}
}

// tilesUnder lists the tiles whose middles an object covers, across and down, or else the one that its own middle is in.
func tilesUnder(o level.Object, l *level.Level) (tiles []pawn.Spot) {
	span := func(low, middle, high float64, count int) (first, last int) {
		low, high = math.Ceil(low-0.5), math.Ceil(high-0.5)-1
		if high < low {
			low = math.Floor(middle)
			high = low
		}
		return int(min(max(low, 0), float64(count))), int(max(min(high, float64(count-1)), -1))
	}
	left, right := span(o.Bounds.Min.X, o.Center.X, o.Bounds.Max.X, l.Columns)
	top, bottom := span(o.Bounds.Min.Y, o.Center.Y, o.Bounds.Max.Y, l.Rows)
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			tiles = append(tiles, pawn.Spot{Column: column, Row: row})
		}
	}
	return tiles
}

// settler is a pawn that a level's object makes at the start.
type settler struct {
	object level.Object
	cell   float64
	at     gmath.Vec
	spawn  int // its template's place among the spawns, or that of its own variant
}

// params returns the object's properties as parameters.
func (s *settler) params() ai.Params {
	var params ai.Params
	for _, property := range s.object.Properties {
		value, err := ai.ParseValue(property.Text)
		switch {
		case property.Dangles && property.Points == nil:
			continue
		case property.IsList:
			value = ai.ValueOf(scaled(property.Points, s.cell))
		case len(property.Points) > 0:
			value = ai.ValueOf(geom.Scale(property.Points[0], s.cell))
		case err != nil:
			value = ai.ValueOf(property.Text)
		}
		if params == nil {
			params = ai.Params{}
		}
		params.Put(ai.Param{Name: source.Text{Value: property.Name, Pos: s.object.Pos}, Value: value})
	}
	return params
}
