package steering

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Order tells a body to get out of the way.
type Order struct {
	// Rank is the ticket of whoever began it.
	Rank uint64
	// X and Y are the step.
	X, Y float32
	// IsGentle keeps it from being passed on to those who stand, and gives it the lowest rank.
	IsGentle bool
}

func (o Order) step() gmath.Vec { return gmath.Vec{X: float64(o.X), Y: float64(o.Y)} }

func (o *Order) setStep(step gmath.Vec) {
	o.X = float32(step.X)
	o.Y = float32(step.Y)
}

func (c *Crowd) giveWay() {
	for i := range c.movers {
		m := &c.movers[i]
		way, pace := m.way, m.pace
		if m.was.Order.Rank > 0 {
			pace = geom.Len(m.was.Order.step())
			way = geom.Scale(m.was.Order.step(), 1/pace)
		}
		if !m.walks() && m.Stride > 0 {
			way = c.pastFixed(m, way)
		}
		for j := m.contact; j > 0 && pace > 0; j = c.contacts[j-1].earlier {
			c.press(m, &c.contacts[j-1], way, pace)
		}
	}
	for i := range c.movers {
		if m := &c.movers[i]; m.next.Order.Rank > 0 {
			c.yield(m)
		}
	}
}

// pastFixed returns the way in which a body slides round one that cannot be pushed, as that is where it needs room.
func (c *Crowd) pastFixed(m *mover, way gmath.Vec) gmath.Vec {
	for j := m.contact; j > 0; j = c.contacts[j-1].earlier {
		k := &c.contacts[j-1]
		if toward := geom.Dot(way, k.normal); c.movers[k.with].IsFixed && float64(toward*m.pace) > k.gap {
			return geom.Unit(way.Sub(geom.Scale(k.normal, toward)))
		}
	}
	return way
}

// keepHolding has a body that has given way stand for as long as the stream goes by.
func (c *Crowd) keepHolding(b, other *Body) {
	if !b.isHeld || b.Manner.Hold == 0 || !b.walks() {
		return
	}
	if other.Manner.WasShoved && other.isNearlyThere() { // it defers, so each would wait for the other
		return
	}
	m, theirs := c.involve(b), other.Manner
	if theirs.Ticket >= narrowClass && theirs.Ticket > m.was.Ticket && theirs.Hold == 0 && geom.Dot(b.Heading, other.Heading) < 0.5 {
		m.was.Hold = longHold
		c.waitFor(m, c.involve(other))
	}
}

// waitFor lets a body share in another's hope of getting on.
func (c *Crowd) waitFor(m, other *mover) {
	hasHope := other.walks() || other.Stride > 0 && !other.isHeld
	if queue := other.Waited + uint16(c.ticks); hasHope && (m.next.Queue == 0 || queue < m.next.Queue) {
		m.next.Queue = queue
	}
}

// press has a body deal with a neighbour that may be in the way of its step, or of the one that it was last ordered to take.
func (c *Crowd) press(m *mover, k *contact, way gmath.Vec, pace float64) {
	toward := geom.Dot(way, k.normal)
	if toward <= 0 || toward < 0.1 && m.was.Stalled == 0 {
		return
	}
	other, isYielding := &c.movers[k.with], m.was.Order.Rank > 0
	short := float64(float64(2*toward)*pace) - k.gap // of the gap that would let it take its whole step
	if !isYielding || other.class > 0 {
		short += comfortGap(m, other, toward)
	}
	if short <= 0 || !isYielding && m.walks() && float64(m.Left) <= k.gap+touching || !m.outranks(other, k) {
		return
	}
	m.hasOrdered = true
	c.waitFor(other, m)
	rank := m.was.Order.Rank
	var step gmath.Vec
	switch { // what is passed on is a little less, so that no order can go round for ever
	case !isYielding:
		rank = max(m.was.Ticket, 1)
		aside := geom.Scale(geom.Right(way), math.Copysign(2, geom.Cross(way, k.normal)))
		step = geom.Scale(geom.Unit(k.normal.Add(aside)), lesser(short, pace))
	case other.class > 0 && toward > 0.3: // there is no room to the side
		step = geom.Scale(way, lesser(short/toward, float64(0.99*pace)))
	default:
		step = geom.Scale(k.normal, lesser(short, float64(float64(0.98*toward)*pace)))
	}
	isGentle := m.was.Order.IsGentle || !isYielding && m.IsPolite && other.Stride == 0
	if isGentle {
		rank = 1
	}
	if rank > other.next.Order.Rank && geom.Len(step) > greater(pace/64, other.Radius/1024) {
		other.next.Order = Order{Rank: rank, IsGentle: isGentle}
		other.next.Order.setStep(clamp(step, other.most))
		other.from = k.normal
		other.drift = way
	}
}

// yield turns an order into a way that the walls leave open.
func (c *Crowd) yield(m *mover) {
	order := &m.next.Order
	m.pace = geom.Len(order.step())
	if m.pace == 0 {
		*order = Order{}
		return
	}
	m.way = c.wayOut(m, geom.Scale(order.step(), 1/m.pace))
	if slid := geom.Unit(c.ground.Slide(m.Pos, geom.Scale(m.way, m.Radius/4), m.Radius).Sub(m.Pos)); slid != (gmath.Vec{}) {
		m.way = slid
	}
	order.setStep(geom.Scale(m.way, m.pace))
	if m.Stride == 0 && m.was.Order.Rank == 0 || m.dozes { // it has yet to be told of those who stand round it
		m.pace = 0
	}
}

func (c *Crowd) wayOut(m *mover, wanted gmath.Vec) gmath.Vec {
	if m.class == tightClass && m.Radius <= c.ground.Cell/2 { // keeping to the middle, it is not driven into the outside of a bend
		if way, ok := c.ground.Onward(m.Pos, m.drift.Add(geom.Scale(m.from, 0.25))); ok {
			return way
		}
	}
	toward := math.Copysign(1, geom.Cross(wanted, m.from))
	for _, tangent := range [...]float64{0, 0.2, -0.2, 0.41, -0.41, 0.67, -0.67, 1, -1, 1.5, -1.5, 2.4} {
		if way := turned(wanted, tangent*toward); geom.Dot(way, m.from) > -0.3 && c.hasRoom(m, way, m.Radius) {
			return way
		}
	}
	return wanted
}
