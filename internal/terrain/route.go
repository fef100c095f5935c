package terrain

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Route is the next stretch of a shortest way round walls: the corners that a point would bend at.
// A body keeps its radius from those, and from any others that they pass. It holds no pointers, so a task can keep it.
type Route struct {
	// Waypoint is the place to go straight to.
	Waypoint gmath.Vec
	trail    [0]formerTrail //nolint:unused // snapshots name it
	// Spare is how far past the waypoint one step may go.
	Spare float32

	beyond     float32   // the length after the next corner
	from       gmath.Vec // where the leg to that corner begins
	corners    [14]corner
	first, end uint8 // the corners that are left
	isWhole    bool  // the goal comes after them
}

// formerTrail is what snapshots up to revision 3 of the rules have in place of corners. They are planned afresh.
type formerTrail struct { //nolint:unused // likewise
	from       struct{ x, y int16 }
	runs       [4]uint64
	first, end uint8
	whole      bool
}

// IsUnderWay is false of the zero value.
func (r *Route) IsUnderWay() bool { return r.isWhole || r.end > 0 }

// Left returns about how far it is from a place on the route to its goal.
func (m *Map) Left(r *Route, from, goal gmath.Vec) float64 {
	return geom.Dist(from, m.ahead(r, r.first, goal)) + float64(r.beyond)
}

// ahead returns the place of one of the corners, or the goal after the last.
func (m *Map) ahead(r *Route, i uint8, goal gmath.Vec) gmath.Vec {
	if i >= r.end {
		return goal
	}
	return m.placeOf(r.corners[i])
}

// Plan begins a route to a goal that [Map.Approach] has given, and reports whether there is one.
func (m *Map) Plan(r *Route, from, goal gmath.Vec, radius float64) bool {
	*r = Route{Waypoint: goal, from: from, isWhole: true}
	if m.Columns == 0 || m.Clear(from, goal, radius) {
		return true
	}
	g := m.graph(radius)
	start, startOK := m.attach(g.floorPlan, from, radius)
	end, endOK := m.attach(g.floorPlan, goal, radius)
	if !startOK || !endOK || g.regions().at(start.x/fine, start.y/fine) != g.regions().at(end.x/fine, end.y/fine) {
		return false
	}
	r.from = m.placeAt(start)
	if !g.Clear(r.from, m.placeAt(end), 0) {
		count, cost := g.find(start, end, r.corners[:])
		if count == 0 {
			return false
		}
		r.end = uint8(min(count, len(r.corners)))
		r.isWhole = count <= len(r.corners)
		r.beyond = float32(float64(cost-uint64(length(start, g.bend(r.corners[0])))) * (m.Cell / fine))
	}
	m.pass(r, from, goal, radius)
	m.aim(r, from, goal, radius) // at worst the body slides along a wall
	return true
}

func (m *Map) beside(c corner, gap float64) gmath.Vec {
	return m.placeOf(c).Add(geom.Scale(c.out(), gap))
}

// Length returns that of the route to a goal that [Map.Approach] has given, or infinity if there is none.
func (m *Map) Length(from, goal gmath.Vec, radius float64) float64 {
	var r Route
	switch {
	case !m.Plan(&r, from, goal, radius):
		return math.Inf(1)
	case r.first == r.end:
		return geom.Dist(from, goal)
	}
	g := m.graph(radius)
	return geom.Dist(from, m.placeAt(g.bend(r.corners[r.first]))) + float64(r.beyond)
}
