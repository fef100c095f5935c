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
	trail    [0]formerTrail
	// Spare is how far past the waypoint one step may go.
	Spare float32

	beyond     float32   // the length after the next corner
	from       gmath.Vec // where the leg to that corner begins
	corners    [14]corner
	first, end uint8 // the corners that are left
	isWhole    bool  // the goal comes after them
}

// formerTrail is what snapshots up to revision 3 of the rules have in place of corners. They are planned afresh.
type formerTrail struct {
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

// Advance finds the next waypoint, for a body that has come to one or has been pushed aside. It reports whether there is still a way.
func (m *Map) Advance(r *Route, from, goal gmath.Vec, radius float64) bool {
	m.pass(r, from, goal, radius)
	if !r.isWhole && r.end-r.first < 2 || !m.rejoin(r, from, goal, radius) || !m.aim(r, from, goal, radius) {
		return m.Plan(r, from, goal, radius)
	}
	return true
}

// pass drops the corners that a body has gone round.
func (m *Map) pass(r *Route, at, goal gmath.Vec, radius float64) {
	for r.first < r.end && (r.isWhole || r.first+1 < r.end) {
		c := r.corners[r.first]
		bend := m.placeOf(c)
		leg, onward, offset := bend.Sub(r.from), m.ahead(r, r.first+1, goal).Sub(bend), at.Sub(bend)
		side := sideOf(c, leg)
		isPast := geom.Dot(onward, offset) >= 0 && float64(geom.Cross(onward, offset)*side) <= 0
		if !m.isReal(c) || float64(geom.Cross(leg, onward)*side) < 0 { // it only marks the way
			isPast = geom.Dot(geom.Unit(leg), offset) >= -radius
		}
		if !isPast {
			return
		}
		m.drop(r, goal)
	}
}

func (m *Map) drop(r *Route, goal gmath.Vec) {
	r.from = m.placeOf(r.corners[r.first])
	r.first++
	r.beyond = max(0, r.beyond-float32(geom.Dist(r.from, m.ahead(r, r.first, goal))))
	if r.first == r.end {
		r.beyond = 0
	}
}

// isReal is false of a corner that only a floor plan has.
func (m *Map) isReal(c corner) bool {
	x, y := c.x(), c.y()
	walls := btoi(m.Wall(x, y)) + btoi(m.Wall(x-1, y)) + btoi(m.Wall(x, y-1)) + btoi(m.Wall(x-1, y-1))
	return walls == 1 && m.Wall(x-max(c.outX(), 0), y-max(c.outY(), 0))
}

// sideOf returns 1 if a corner's wall is to the right of a way past it, and otherwise -1.
func sideOf(c corner, way gmath.Vec) float64 { return math.Copysign(1, geom.Cross(c.out(), way)) }

func (m *Map) beside(c corner, gap float64) gmath.Vec { return m.placeOf(c).Add(geom.Scale(c.out(), gap)) }

// rejoin reports whether a body is on its leg, or can go straight to one of the next corners.
func (m *Map) rejoin(r *Route, at, goal gmath.Vec, radius float64) bool {
	if distanceToLine(at, r.from, m.ahead(r, r.first, goal)) <= float64(1.5*radius)+float64(m.Cell/64) {
		return true
	}
	plan := m.graph(radius)
	for i := min(r.first+1, r.end); i >= r.first && i <= r.end; i-- {
		target := goal
		if i < r.end {
			c := r.corners[i]
			target = m.beside(c, m.Cell/fine)
			if way := m.pointAt(at); !c.grazes(c.x()*fine-way.x, c.y()*fine-way.y) {
				continue
			}
		}
		if plan.Clear(at, target, 0) && !plan.Wall(m.tile(at.X), m.tile(at.Y)) {
			if i > r.first {
				m.drop(r, goal)
			}
			r.from = at
			return true
		}
	}
	return false
}

// aim heads for the edge of the next corner, and then for that of each wall which is in the way. It
// reports whether it has found a clear line.
func (m *Map) aim(r *Route, at, goal gmath.Vec, radius float64) bool {
	const mostWalls = 12
	clearance := max(radius, m.Cell/128) // more than a point is rounded by
	target := m.ahead(r, r.first, goal)
	leg := target.Sub(r.from)
	heading, distance := geom.Unit(target.Sub(at)), geom.Dist(at, target)
	turn := 0.0
	if r.first < r.end {
		heading, distance = tangent(at, target, clearance, sideOf(r.corners[r.first], leg))
		onward := geom.Unit(m.ahead(r, r.first+1, goal).Sub(target))
		turn = math.Abs(geom.Cross(heading, onward)) / (1 + max(0, geom.Dot(heading, onward))) // the tangent of half of it
	}
	for walls := range mostWalls {
		// It goes a little past the point of touching, or it would never get round.
		past := float64(clearance / 4)
		hit := m.sweep(at, geom.Scale(heading, distance), radius, false)
		r.Waypoint = at.Add(geom.Scale(heading, distance+past))
		r.Spare = float32(max(0, float64(clearance*turn)-past))
		if hit.share == 1 && walls == 0 && r.first == r.end {
			r.Waypoint = goal
		}
		if hit.share == 1 {
			return true
		}
		heading, distance = m.roundTile(at, hit.column, hit.row, clearance, r.from, leg)
		if abeam := geom.Dot(target.Sub(at), heading); abeam > 0 {
			distance = min(distance, abeam)
		}
		turn = 0
	}
	return false
}

// roundTile returns the tangent that passes a tile on the side that a leg does.
func (m *Map) roundTile(at gmath.Vec, column, row int, radius float64, from, leg gmath.Vec) (heading gmath.Vec, distance float64) {
	tile := gmath.Rect{Min: gmath.Vec{X: m.edge(column), Y: m.edge(row)}, Max: gmath.Vec{X: m.edge(column + 1), Y: m.edge(row + 1)}}
	side := math.Copysign(1, geom.Cross(leg, geom.Scale(tile.Min.Add(tile.Max), 0.5).Sub(from)))
	for i, point := range Corners(tile) {
		way, length := tangent(at, point, radius, side)
		wider := float64(geom.Cross(way, heading) * side)
		if i == 0 || wider > 1e-9 || wider > -1e-9 && length > distance && geom.Dot(way, heading) > 0 {
			heading = way
			distance = length
		}
	}
	return heading, distance
}

// tangent returns the way to the edge of a circle, which is then to the right if the side is 1 and to the left if it is -1.
func tangent(from, center gmath.Vec, radius, side float64) (heading gmath.Vec, distance float64) {
	way := center.Sub(from)
	distance = math.Sqrt(max(0, geom.Dot(way, way)-float64(radius*radius)))
	return geom.Unit(geom.Scale(way, distance).Sub(geom.Scale(geom.Right(way), side*radius))), distance
}
