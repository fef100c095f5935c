package terrain

import (
	"slices"
	"sync"

	"github.com/quasilyte/gmath"
)

// Spot is a tile, by its column and row.
type Spot struct{ Column, Row int }

// SpotOf returns the tile that holds a place.
func (m *Map) SpotOf(p gmath.Vec) Spot { return Spot{m.tile(p.X), m.tile(p.Y)} }

// Box returns the square of a tile.
func (m *Map) Box(s Spot) gmath.Rect {
	return gmath.Rect{Min: gmath.Vec{X: m.edge(s.Column), Y: m.edge(s.Row)}, Max: gmath.Vec{X: m.edge(s.Column + 1), Y: m.edge(s.Row + 1)}}
}

// Middle returns that of a tile.
func (m *Map) Middle(s Spot) gmath.Vec { return m.middleOf(s.Column, s.Row) }

// Obstacle returns the first tile that stops a body on a step, if any does.
func (m *Map) Obstacle(from, step gmath.Vec, radius float64) (Spot, bool) {
	hit := m.sweep(from, step, radius, false)
	return Spot{hit.column, hit.row}, hit.share < 1
}

// Gates makes the versions of a map in which some sets of tiles are walls. It keeps the latest few, and
// each is prepared for paths only when one is asked for, from what is known of the one before. Any
// number of worlds and threads can share it.
type Gates struct {
	open  *Map
	gates [][]Spot

	lock     sync.Mutex
	versions []version // the latest last
	plans    map[int]*floorPlan
}

type version struct {
	shut []bool
	*Map
}

// NewGates takes a map in which every gate is floor.
func NewGates(open *Map, gates [][]Spot) *Gates {
	return &Gates{open: open, gates: gates, plans: map[int]*floorPlan{}}
}

// Shut returns the map in which the gates are shut that are marked.
func (g *Gates) Shut(shut []bool) *Map {
	const mostVersions, mostTiles = 64, 4 << 20
	g.lock.Lock()
	defer g.lock.Unlock()
	var found version
	switch i := slices.IndexFunc(g.versions, func(v version) bool { return slices.Equal(v.shut, shut) }); {
	case i >= 0:
		found = g.versions[i]
		g.versions = slices.Delete(g.versions, i, i+1)
	case len(g.versions) >= min(mostVersions, max(2, mostTiles/(g.open.Columns*g.open.Rows))):
		g.versions = slices.Delete(g.versions, 0, 1)
	}
	if found.Map == nil {
		found = version{slices.Clone(shut), g.build(shut)}
	}
	g.versions = append(g.versions, found)
	return found.Map
}

func (g *Gates) build(shut []bool) *Map {
	walls, opaque := g.open.walls.clone(), g.open.Sight().walls.clone()
	for i, tiles := range g.gates {
		for _, tile := range tiles {
			walls.set(tile.Column, tile.Row, shut[i])
			opaque.set(tile.Column, tile.Row, shut[i])
		}
	}
	m := layered(walls, opaque, g.open.Cell)
	m.gates = g
	return m
}

// handOn gives a new floor plan what searches have found out of the latest one for that size.
func (g *Gates) handOn(gap int, next *floorPlan) {
	g.lock.Lock()
	old := g.plans[gap]
	g.plans[gap] = next
	g.lock.Unlock()
	if old != nil {
		next.inherit(old)
	}
}
