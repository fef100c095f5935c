package scenario

import (
	"iter"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/pawn"
)

// furnishing is a map's doors and places as they are gathered. Those of one name are one.
type furnishing struct {
	doors      []pawn.Door
	places     []pawn.Place
	doorIndex  map[string]int
	placeIndex map[string]int
	doorAt     map[pawn.Spot]string
}

func (f *furnishing) addPlaces(name string, points ...gmath.Vec) {
	if f.placeIndex == nil {
		f.placeIndex = map[string]int{}
	}
	i, known := f.placeIndex[source.Name(name)]
	if !known {
		i = len(f.places)
		f.placeIndex[source.Name(name)] = i
		f.places = append(f.places, pawn.Place{Name: name})
	}
	f.places[i].Points = append(f.places[i].Points, points...)
}

// door returns the one of a name, which is a new closed one if there is none.
func (f *furnishing) door(name string) *pawn.Door {
	if f.doorIndex == nil {
		f.doorIndex = map[string]int{}
		f.doorAt = map[pawn.Spot]string{}
	}
	if _, known := f.doorIndex[source.Name(name)]; !known {
		f.doorIndex[source.Name(name)] = len(f.doors)
		f.doors = append(f.doors, pawn.Door{Name: name, State: pawn.DoorClosed})
	}
	return &f.doors[f.doorIndex[source.Name(name)]]
}

// widen gives a door one more tile, unless another has it, whose name it then returns.
func (f *furnishing) widen(door *pawn.Door, tile pawn.Spot) (other string) {
	if f.doorAt[tile] == "" {
		f.doorAt[tile] = door.Name
		door.Tiles = append(door.Tiles, tile)
	}
	if f.doorAt[tile] == door.Name {
		return ""
	}
	return f.doorAt[tile]
}

// furnish adds what the scenario itself lists, and tells the compiler all the names.
func (b *builder) furnish(f *furnishing) {
	decl := &b.files.doc.Map
	for _, place := range decl.Places {
		points := b.pointsOnMap(place.Value)
		if i := slices.IndexFunc(points, func(p gmath.Vec) bool { return !b.Map.IsFloor(p) }); i >= 0 {
			b.Warnf(place.Value.Pos, "%s is in a wall", ai.ValueOf(points[i]))
		}
		f.addPlaces(place.Name.Value, points...)
	}
	first := map[string]source.Text{}
	for _, door := range decl.Doors {
		if earlier, repeated := first[source.Name(door.Name.Value)]; repeated {
			b.Repeated(door.Name, earlier)
		}
		first[source.Name(door.Name.Value)] = door.Name
		b.addDoor(f, door)
	}
	b.fixtures = pawn.NewFixtures(b.Map, f.doors, f.places)
	names := func(sort string, names iter.Seq[string]) { b.Words[sort] = host.NewWords(sort, slices.Collect(names)) }
	b.Words = map[string]*ai.Enum{}
	names(controller.TemplateNames, source.Names(b.files.doc.Templates, func(t source.Named[Body]) string { return t.Name.Value }))
	if b.Map.Size.X < MaxExtent || !b.Failed() { // a map that did not load may have had any
		names(controller.DoorNames, source.Names(f.doors, func(d pawn.Door) string { return d.Name }))
		names(controller.PlaceNames, source.Names(f.places, func(p pawn.Place) string { return p.Name }))
	}
}

// pointsOnMap works out a point or a list of them.
func (b *builder) pointsOnMap(written code) (points []gmath.Vec) {
	switch term := b.fixed.Term(written, ai.Type{}); {
	case term.Const && term.Type.Kind == ai.Vec:
		points = []gmath.Vec{term.Vec(nil)}
	case term.Const && term.Type.Kind == ai.Points:
		points = term.Eval(nil).Points
	case term.Type.Kind != ai.Invalid:
		b.Errorf(written.Pos, "a point or a list of points is needed here")
	}
	for _, p := range points {
		if !b.Map.Inside(p, 0) {
			b.Errorf(written.Pos, "%s is outside the map, whose size is %s", ai.ValueOf(p), ai.ValueOf(b.Map.Size))
			return nil
		}
	}
	return points
}

func (b *builder) configureDoor(door *pawn.Door, decl doorDecl) {
	door.State = gamefiles.FixedAny(b.fixed, decl.State, door.State)
	if after := gamefiles.FixedAny(b.fixed, decl.ClosesAfter, ai.Forever); after != ai.Forever {
		door.ClosesAfter = max(after, 1)
	}
}

func (b *builder) addDoor(f *furnishing, decl doorDecl) {
	_, inLevel := f.doorIndex[source.Name(decl.Name.Value)]
	switch {
	case inLevel || decl.At.IsSet() || b.Failed():
	case b.files.level != nil:
		hint := source.Hint(decl.Name.Value, source.Names(f.doors, func(d pawn.Door) string { return d.Name }))
		b.Errorf(decl.Pos, "the level has no door called %s, and this has no at to make one%s", decl.Name.Value, hint)
	default:
		b.Errorf(decl.Pos, "the door %s needs at, a point in its tile", decl.Name.Value)
	}
	door := f.door(decl.Name.Value)
	b.configureDoor(door, decl)
	if b.Map.Columns == 0 && !b.Failed() {
		b.Errorf(decl.Pos, "a door is a tile, so the map needs tiles or a file")
	}
	if b.Map.Columns == 0 || !decl.At.IsSet() {
		return
	}
	for _, at := range b.pointsOnMap(decl.At) {
		tile := b.Map.SpotOf(at)
		if b.Map.Wall(tile.Column, tile.Row) {
			b.Errorf(decl.At.Pos, "%s is in a wall; make that tile floor, for the door to stand on", ai.ValueOf(at))
		} else if other := f.widen(door, tile); other != "" {
			b.Errorf(decl.At.Pos, "the tile that holds %s is already the door %s", ai.ValueOf(at), other)
		}
	}
}
