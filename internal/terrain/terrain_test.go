package terrain_test

import (
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/internal/terrain"
)

func at(x, y float64) gmath.Vec { return gmath.Vec{X: x, Y: y} }

// yard has a wall to walk round, and a closed room at the right.
func yard(t *testing.T) *terrain.Map {
	t.Helper()
	walls, columns, err := terrain.Parse(".#.#.\n.#.#.\n...#.", source.Pos{})
	scenariotest.Must(t, err)
	return terrain.Tiled(walls, columns, 100)
}

func TestBothFormatsGiveTheSameWalls(t *testing.T) {
	for _, text := range []string{"  .##\n  ...\n", "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@T\r\nGS.\r\n"} {
		walls, columns, err := terrain.Parse(text, source.Pos{})
		if err != nil || columns != 3 || !slices.Equal(walls, []terrain.Tile{terrain.Floor, terrain.Wall, terrain.Wall, terrain.Floor, terrain.Floor, terrain.Floor}) {
			t.Errorf("%q gives %v in %d columns (%v)", text, walls, columns, err)
		}
	}
}

func TestAMistakeIsPlacedFromTheStartOfTheMap(t *testing.T) {
	for text, want := range map[string]string{
		"...\n.x.":                    "m:11:6: this is not a tile",
		"...\n..":                     "m:11:5: this row has 2 tiles, and the first has 3",
		"\n":                          "m:10:5: the map has no tiles",
		"height 2\nwidth 3\nmap\n...": "m:10:5: the header gives",
	} {
		_, _, err := terrain.Parse(text, source.Pos{File: "m", Line: 10, Column: 5})
		scenariotest.ErrorHas(t, err, want)
	}
}

func TestWallsStopBodiesAndSight(t *testing.T) {
	m := yard(t)
	for fact, holds := range map[string]bool{
		"beyond the edge is wall":     m.Wall(-1, 0) && m.Wall(0, 3),
		"a body may touch a wall":     m.Fits(at(50, 50), 50),
		"but not overlap it":          !m.Fits(at(70, 50), 40),
		"sight passes under the wall": m.Clear(at(50, 210), at(250, 210), 0),
		"where a wide body does not":  !m.Clear(at(50, 210), at(250, 210), 40),
		"a wall blocks sight":         !m.Clear(at(50, 50), at(250, 50), 0),
	} {
		if !holds {
			t.Errorf("not so: %s", fact)
		}
	}
}

func TestABodySlidesAlongAWallAndNeverThroughIt(t *testing.T) {
	m := yard(t)
	for step, want := range map[gmath.Vec]gmath.Vec{at(10, 10): at(60, 60), at(100, 50): at(80, 100), at(1e6, 0): at(80, 50)} {
		if got := m.Slide(at(50, 50), step, 20); got.DistanceTo(want) > 0.01 {
			t.Errorf("a step of %v ends at %v, want %v", step, got, want)
		}
	}
}

func TestARouteLeadsRoundAWallInClearStretches(t *testing.T) {
	const radius = 30
	m := yard(t)
	here := at(50, 50)
	goal := at(250, 50)
	var route terrain.Route
	if !m.Plan(&route, here, goal, radius) {
		t.Fatal("there is no route")
	}
	for range 10 {
		m.Advance(&route, here, goal, radius)
		if !m.Clear(here, route.Waypoint, radius) {
			t.Fatalf("there is a wall between %v and %v", here, route.Waypoint)
		}
		here = route.Waypoint
	}
	if here != goal {
		t.Errorf("the route ends at %v", here)
	}
	place, ok := m.Approach(here, at(450, 50), radius, 10)
	if ok && m.Plan(&route, here, place, radius) {
		t.Error("there is a route into the closed room")
	}
}
