package terrain

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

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
	side := math.Copysign(1, geom.Cross(leg, m.middleOf(column, row).Sub(from)))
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
