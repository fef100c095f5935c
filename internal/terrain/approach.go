package terrain

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// pointAt is never on a line of the grid.
func (m *Map) pointAt(p gmath.Vec) point {
	return point{int(p.X/m.Cell*fine) | 1, int(p.Y/m.Cell*fine) | 1}
}

func (m *Map) placeAt(p point) gmath.Vec {
	return geom.Scale(gmath.Vec{X: float64(p.x), Y: float64(p.y)}, m.Cell/fine)
}

// attach returns a point of a floor plan for a place where a body fits. That is the place itself,
// unless it is in the mouth of a gap that the plan has walled up.
func (m *Map) attach(plan *floorPlan, p gmath.Vec, radius float64) (point, bool) {
	isFloor := func(at point) bool { return !plan.walls.has(at.x/fine, at.y/fine) }
	if at := m.pointAt(p); isFloor(at) {
		return at, true
	}
	for reach := m.Cell / 4; reach <= 2*m.Cell; reach *= 2 {
		for _, way := range compass {
			if at := m.pointAt(m.Slide(p, geom.Scale(way, reach), radius)); isFloor(at) {
				return at, true
			}
		}
	}
	return point{}, false
}

var compass = func() (ways [16]gmath.Vec) {
	for i := range ways {
		ways[i] = geom.Heading(float64(float64(i) * 360 / 16))
	}
	return ways
}()

// regionOf returns -1 for a nook that leads nowhere.
func (m *Map) regionOf(plan *floorPlan, p gmath.Vec, radius float64) int32 {
	if at, ok := m.attach(plan, p, radius); ok {
		return plan.regions().at(at.x/fine, at.y/fine)
	}
	return -1
}

// Approach returns the place nearest a target that a body can walk to, if that is
// within a distance of the target. Where the body fits, it is the target itself.
func (m *Map) Approach(from, target gmath.Vec, radius, within float64) (gmath.Vec, bool) {
	if m.Columns == 0 {
		place := m.Clamp(target, radius)
		return place, place == target || geom.Dist(place, target) <= within
	}
	fits := m.Fits(target, radius)
	if fits && m.Clear(from, target, radius) {
		return target, true
	}
	plan := m.graph(radius).floorPlan
	region := m.regionOf(plan, from, radius)
	if fits && region >= 0 && region == m.regionOf(plan, target, radius) {
		return target, true
	}
	n := nearest{Map: m, plan: plan, region: region, target: target, radius: radius, distance: math.Inf(1)}
	n.try(from)
	if region >= 0 {
		n.search(within)
	}
	return n.place, n.distance <= within
}

// nearest looks for the place in a region that is nearest to a target.
type nearest struct {
	*Map
	plan   *floorPlan
	region int32
	target gmath.Vec
	radius float64

	place    gmath.Vec
	distance float64
}

// search goes through the rows outwards from the target's, for as long as one could hold a better place.
func (n *nearest) search(within float64) {
	inside := n.Clamp(n.target, float64(n.Cell/2))
	column, middle := n.tile(inside.X), n.tile(inside.Y)
	for i := range 2 * n.Rows {
		row := middle + (i+1)/2*(i%2*2-1)
		reach := min(n.distance, within) + n.Cell
		if float64(float64(i/2-1)*n.Cell) > reach {
			return
		}
		if uint(row) >= uint(n.Rows) {
			continue
		}
		for _, r := range n.plan.regions().from(n.tile(n.target.X-reach), row) {
			if n.edge(int(r.from)) > n.target.X+reach {
				break
			}
			if r.region == n.region {
				n.tryRun(r, column, row)
			}
		}
	}
}

// tryRun tries the tiles of a run that are nearest to a column. A wide body may fit only on a tile's edge.
func (n *nearest) tryRun(r run, column, row int) {
	spare := int(n.radius/n.Cell) + 1
	column = min(max(column, int(r.from)), int(r.to)-1)
	for x := max(column-spare, int(r.from)); x <= min(column+spare, int(r.to)-1); x++ {
		for _, share := range footholds {
			from := gmath.Vec{X: n.edge(x), Y: n.edge(row)}.Add(geom.Scale(share, n.Cell))
			if geom.Dist(from, n.target) < n.distance+n.Cell && n.Fits(from, n.radius) {
				n.try(from)
			}
			if n.radius <= n.Cell/2 {
				break
			}
		}
	}
}

// try slides towards the target from a place where the body fits.
func (n *nearest) try(from gmath.Vec) {
	place := n.Slide(from, n.target.Sub(from), n.radius)
	if distance := geom.Dist(place, n.target); distance < n.distance && n.regionOf(n.plan, place, n.radius) == n.region {
		n.place = place
		n.distance = distance
	}
}
