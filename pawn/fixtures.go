package pawn

import (
	"reflect"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/terrain"
)

// Fixtures is the doors and the named places of a map. It never changes, so any number of worlds can share it.
type Fixtures struct {
	// Floor is the map with every door open.
	Floor  *Map
	Doors  []Door
	Places []Place

	gates       *terrain.Gates
	doorsByName map[ai.Event]int
	doorsByTile map[Spot]int
	places      map[ai.Event]*[]gmath.Vec
}

// Spot is a tile, by its column and row.
type Spot = terrain.Spot

// Door is some floor tiles that can be shut.
type Door struct {
	Name  string
	Tiles []Spot
	State DoorState // at first
	// ClosesAfter, unless it is zero, is how long it stays open for a pawn that has opened it by walking up to it.
	ClosesAfter ai.Duration
}

// Place is a list of points that has a name.
type Place struct {
	Name   string
	Points []gmath.Vec
}

// NewFixtures takes doors and places whose names differ, and no two doors that share a tile.
func NewFixtures(floor *Map, doors []Door, places []Place) *Fixtures {
	f := &Fixtures{
		Floor: floor, Doors: doors, Places: places,
		doorsByName: map[ai.Event]int{}, doorsByTile: map[Spot]int{}, places: map[ai.Event]*[]gmath.Vec{},
	}
	var gates [][]Spot
	for i, door := range doors {
		gates = append(gates, door.Tiles)
		f.doorsByName[ai.EventNamed(door.Name)] = i
		for _, tile := range door.Tiles {
			f.doorsByTile[tile] = i
		}
	}
	f.gates = terrain.NewGates(floor, gates)
	for i := range places {
		f.places[ai.EventNamed(places[i].Name)] = &places[i].Points
	}
	return f
}

// AtFirst returns the map with a wall for each door that begins shut.
func (f *Fixtures) AtFirst() *Map {
	return f.shut(func(door int) bool { return f.Doors[door].State != DoorOpen })
}

func (f *Fixtures) shut(isShut func(door int) bool) *Map {
	shut := make([]bool, len(f.Doors))
	for door := range shut {
		shut[door] = isShut(door)
	}
	if len(shut) == 0 || f.Floor.Columns == 0 {
		return f.Floor
	}
	return f.gates.Shut(shut)
}

// DoorNamed returns the place of a door in the list. Names are in the form that an event's has.
func (f *Fixtures) DoorNamed(name ai.Event) (door int, ok bool) {
	door, ok = f.doorsByName[name]
	return door, ok
}

// PlacesNamed returns a list of points, or nil. Do not change it.
func (f *Fixtures) PlacesNamed(name ai.Event) *[]gmath.Vec { return f.places[name] }

// Equal reports whether two have the same ground, doors and places.
func (f *Fixtures) Equal(other *Fixtures) bool {
	return f.Floor.Equal(other.Floor) && reflect.DeepEqual(f.Doors, other.Doors) && reflect.DeepEqual(f.Places, other.Places)
}

// NewStage returns a stage with no pawns.
func NewStage(f *Fixtures) *Stage {
	s := &Stage{doors: doors{Fixtures: f}}
	for _, door := range f.Doors {
		s.hinges = append(s.hinges, hinge{State: door.State, Wanted: door.State})
	}
	s.resize(0)
	s.remap()
	return s
}
