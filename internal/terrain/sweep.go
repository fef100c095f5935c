package terrain

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// contact is where a moving body first touches a wall.
type contact struct {
	share       float64 // of the step; 1 if it touches none
	normal      gmath.Vec
	column, row int
}

// sweeper moves a circle along a step. A wall counts once the circle would sink in
// further than the slack, and then stops it at its full radius.
type sweeper struct {
	from, step    gmath.Vec
	radius, inner float64
	tested        point // the tile
	contact
}

// sweep looks at the tiles near the step, in strips across its longer axis. With
// anyHit it stops at the first wall that it finds, which may not be the nearest.
func (m *Map) sweep(from, step gmath.Vec, radius float64, anyHit bool) contact {
	radius = m.girth(radius)
	s := sweeper{from: from, step: step, radius: radius, inner: radius - m.slack, contact: contact{share: 1}}
	u := from.X
	v := from.Y
	du := step.X
	dv := step.Y
	steep := math.Abs(dv) > math.Abs(du)
	if steep {
		u, v, du, dv = v, u, dv, du
	}
	if !(math.Abs(du) > 0 && math.Abs(du) <= math.MaxFloat64) {
		return contact{share: float64(btoi(du == 0))}
	}
	forward, slope := 1, dv/du
	if du < 0 {
		forward = -1
	}
	margin := math.Copysign(radius, du)
	low, high := min(u, u+du), max(u, u+du)
	for strip, last := m.tile(u-margin), m.tile(u+du+margin); (last-strip)*forward >= 0; strip += forward {
		enters := m.edge(strip) - radius
		leaves := m.edge(strip+1) + radius
		if enters < low {
			enters = low
		}
		if leaves > high {
			leaves = high
		}
		a, b := v+float64((enters-u)*slope), v+float64((leaves-u)*slope)
		if a > b {
			a, b = b, a
		}
		before := s.share
		for across, end := m.tile(a-radius), m.tile(b+radius); across <= end; across++ {
			column, row := strip, across
			if steep {
				column = across
				row = strip
			}
			if m.Wall(column, row) {
				s.tile(m, column, row)
			}
		}
		if s.share < before {
			if anyHit {
				break
			}
			last = m.tile(u + float64(du*s.share) + margin)
		}
	}
	return s.contact
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// tile tests the faces of a wall that border on floor, and the corners between them.
func (s *sweeper) tile(m *Map, column, row int) {
	s.tested = point{column, row}
	xs := [2]float64{m.edge(column), m.edge(column + 1)}
	ys := [2]float64{m.edge(row), m.edge(row + 1)}
	openX := [2]bool{!m.Wall(column-1, row), !m.Wall(column+1, row)}
	openY := [2]bool{!m.Wall(column, row-1), !m.Wall(column, row+1)}
	for side, outward := range [2]float64{-1, 1} {
		if openX[side] {
			s.face(float64((s.from.X-xs[side])*outward), float64(s.step.X*outward), s.from.Y, s.step.Y, ys, gmath.Vec{X: outward})
		}
		if openY[side] {
			s.face(float64((s.from.Y-ys[side])*outward), float64(s.step.Y*outward), s.from.X, s.step.X, xs, gmath.Vec{Y: outward})
		}
		for other := range 2 {
			if openX[side] && openY[other] {
				s.corner(gmath.Vec{X: xs[side], Y: ys[other]})
			}
		}
	}
}

// face takes the centre's height above a face and its place along it, and how each changes.
func (s *sweeper) face(height, climb, along, drift float64, span [2]float64, normal gmath.Vec) {
	if climb >= 0 || height < 0 || height+climb >= s.inner {
		return
	}
	if at := along + float64(drift*max(0, (s.inner-height)/climb)); at >= span[0] && at <= span[1] {
		s.touch((s.radius-height)/climb, normal)
	}
}

func (s *sweeper) corner(at gmath.Vec) {
	toward, length := at.Sub(s.from), geom.Len(s.step)
	ahead := geom.Dot(toward, s.step) / length
	aside := geom.Cross(toward, s.step) / length
	beyond := max(0, ahead-length)
	if ahead <= 0 || float64(aside*aside)+float64(beyond*beyond) >= float64(s.inner*s.inner) {
		return
	}
	share := max(0, ahead-math.Sqrt(float64(s.radius*s.radius)-float64(aside*aside))) / length
	s.touch(share, geom.Unit(geom.Scale(s.step, share).Sub(toward)))
}

func (s *sweeper) touch(share float64, normal gmath.Vec) {
	share = max(share, 0)
	if share < s.share {
		s.contact = contact{share, normal, s.tested.x, s.tested.y}
	}
}
