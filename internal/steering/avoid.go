package steering

import (
	"math"
	"math/bits"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/pawn/geom"
)

// A walker's headings are 64 bits. They are evenly spaced in the tangent of half the angle from the one that it wants.
const (
	ahead        = 32
	perTangent   = 16
	usualTurn    = 14 // 82 degrees, so it gets nearer all the while
	sharpestTurn = 31 // 125 degrees
)

const (
	berth = 1.06 // how much wider than it is a body is taken to be
	// horizon is how far ahead a walker looks, in the two bodies' radii.
	horizon = 2.5
)

// foresee notes whether two bodies are heading for a collision.
func (c *Crowd) foresee(a, b *Body, apart gmath.Vec, squared float64) {
	reach := a.Radius + b.Radius
	clearance := squared - float64(reach*reach)
	if a.looks && a.runsInto(b, apart, clearance) {
		c.threaten(a, b)
	}
	if b.looks && b.runsInto(a, apart.Neg(), clearance) {
		c.threaten(b, a)
	}
}

func (c *Crowd) threaten(b, by *Body) {
	m := c.involve(b)
	m.isThreatened = true
	m.fearsStander = m.fearsStander || by.Stride == 0
	m.fearsFixed = m.fearsFixed || by.IsFixed
}

// queuesBehind reports whether another is held up on much the same way, and so is not to be got round.
func (b *Body) queuesBehind(other *Body) bool {
	return other.isHeld && !other.IsPolite && geom.Dot(b.Heading, other.Heading) > 0
}

// dwarfs reports whether another is so much smaller that it is the one to make way.
func (b *Body) dwarfs(other *Body) bool { return b.Radius > float64(2*other.Radius) && !other.IsFixed }

// isNearlyThere is of those who would only circle their goal if they went round each other.
func (b *Body) isNearlyThere() bool { return b.walks() && float64(b.Left) < float64(3*b.Radius) }

// runsInto takes how much more the square of their distance is than when they touch.
func (b *Body) runsInto(other *Body, apart gmath.Vec, clearance float64) bool {
	closing := geom.Scale(b.Heading, b.Stride).Sub(other.velocity())
	along, speed := geom.Dot(apart, closing), geom.Dot(closing, closing)
	depth := float64(along*along) - float64(clearance*speed)
	if depth <= 0 || along <= 0 || b.queuesBehind(other) || geom.Dot(apart, b.Heading) <= 0 || b.dwarfs(other) || b.isNearlyThere() && other.isNearlyThere() {
		return false
	}
	travel := float64((along-math.Sqrt(depth))*b.Stride) / speed
	return travel < float64(b.Left)-touching && travel < float64((b.Radius+other.Radius)*horizon)+b.Stride
}

// avoid turns each walker that is threatened.
func (c *Crowd) avoid(pairs []nearby.Pair) {
	consider := func(b, other *Body) {
		if b.looks && b.mover > 0 && c.movers[b.mover-1].isThreatened {
			c.movers[b.mover-1].ruleOut(other)
		}
	}
	for _, pair := range pairs {
		consider(&c.bodies[pair.A], &c.bodies[pair.B])
		consider(&c.bodies[pair.B], &c.bodies[pair.A])
	}
	for i := range c.movers {
		if m := &c.movers[i]; m.isThreatened {
			c.choose(m)
		}
	}
}

// ruleOut blocks the headings towards where another will be when the two are nearest.
func (m *mover) ruleOut(other *Body) {
	if m.dwarfs(other) {
		return
	}
	reach := float64((m.Radius + other.Radius) * berth)
	apart, velocity := other.Pos.Sub(m.Pos), other.velocity()
	if velocity != (gmath.Vec{}) {
		closing := geom.Scale(m.Heading, m.Stride).Sub(velocity)
		ticks := geom.Dot(apart, closing) / geom.Dot(closing, closing)
		if !(ticks > 0) {
			return
		}
		apart = apart.Add(geom.Scale(velocity, lesser(ticks, float64(reach*horizon)/m.Stride)))
	}
	distance := geom.Len(apart)
	forward := geom.Dot(m.Heading, apart)
	if forward < float64(-0.95*distance) || distance-reach > float64(m.Left) || distance == 0 {
		return
	}
	middle, half := geom.Cross(m.Heading, apart)/(distance+forward), 1.0
	if distance > reach {
		half = reach / (distance + math.Sqrt(float64(distance*distance)-float64(reach*reach)))
	}
	low, high := ahead-edgeBit(-middle, half), ahead+edgeBit(middle, half)
	if low <= high {
		m.blocked |= ^uint64(0) << max(low, 0) & (^uint64(0) >> max(63-high, 0))
	}
}

// edgeBit returns how many bits from straight ahead the sum of two angles is, given the tangents of their halves.
func edgeBit(a, b float64) int {
	below := 1 - float64(a*b)
	if above := float64((a + b) * perTangent); above < float64(64*below) {
		return int(greater(above/below+64, 0)) - 64
	}
	return 64
}

// choose settles which way a body means to go.
func (c *Crowd) choose(m *mover) {
	if m.class == tightClass && m.Radius > c.ground.Cell/4 {
		return
	}
	if m.Waited > 4*shoveAfter && !m.IsPolite && !m.fearsFixed && m.Waited/(4*shoveAfter)%2 == 1 {
		return // going round has led nowhere
	}
	most := usualTurn
	if m.fearsStander && !m.was.HasSettled && (m.Waited > 0 || m.was.Side != 0) {
		most = sharpestTurn
	}
	if m.fearsStander && m.was.Stalled >= stuck && m.was.Momentum == 0 { // that side is a dead end
		m.was.Side = -m.was.Side
	}
	right, left := bits.TrailingZeros64(^(m.blocked >> ahead)), bits.LeadingZeros64(^(m.blocked << (63 - ahead)))
	turns := [2]int{right, -left}
	if right > left+1 {
		turns = [2]int{-left, right}
	}
	for i, turn := range turns {
		if turn == 0 {
			return
		}
		if m.fearsFixed { // it can slide the rest of the way round
			turn = min(max(turn, -most), most)
		}
		way := turned(m.Heading, float64(turn)/perTangent)
		if turn*int(m.was.Side) < 0 || max(turn, -turn) > most || !c.hasRoom(m, way, m.Radius) {
			continue
		}
		m.way = way
		if i == 0 || m.fearsStander || m.was.Side == 0 {
			m.next.Side = int8(min(max(turn, -1), 1)) * loyalty
		}
		return
	}
}

// turned takes the tangent of half the angle.
func turned(heading gmath.Vec, tangent float64) gmath.Vec {
	squared := float64(tangent * tangent)
	return geom.Scale(heading, (1-squared)/(1+squared)).Add(geom.Scale(geom.Right(heading), float64(2*tangent)/(1+squared)))
}

// hasRoom reports whether walls let a body go most of some distance in a direction.
func (c *Crowd) hasRoom(m *mover, way gmath.Vec, distance float64) bool {
	to := c.ground.Slide(m.Pos, geom.Scale(way, distance), m.Radius)
	return geom.Dot(to.Sub(m.Pos), way) > float64(0.8*distance)
}
