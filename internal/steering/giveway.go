package steering

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/pawn/geom"
)

// Order tells a body to get out of the way.
type Order struct {
	// Rank is the ticket of whoever began it.
	Rank uint64
	// X and Y are the step.
	X, Y float32
}

func (o Order) step() gmath.Vec { return gmath.Vec{X: float64(o.X), Y: float64(o.Y)} }

// Tickets rank by class, then by age, and then by lot.
const (
	// A body in a narrow place goes before those outside, so a stream keeps a door until it has a gap in it.
	narrowClass = 1 << 62
	drivenClass = 1 << 63
	lotBits     = 16
)

// These are in ticks.
const (
	shoveAfter  = 15 // of waiting for one that stands
	insistAfter = 45 // of waiting for one that is not coming its way
	shortHold   = 4
	longHold    = 20
	grace       = 30
)

func (c *Crowd) drawTicket(m *mover, class uint64) uint64 {
	lot := digest.Mix(uint64(c.now), math.Float64bits(m.Pos.X), math.Float64bits(m.Pos.Y))
	return class | uint64(1<<(61-lotBits)-c.now)<<lotBits | lot>>(64-lotBits)
}

// inNarrow reports whether there are walls on two opposite sides of a body, with no room to pass it.
func (c *Crowd) inNarrow(m *mover) bool {
	return c.ground.Pinches(m.Pos, max(float64(m.Radius*2.2), float64(c.ground.Cell*0.95)))
}

// rank keeps a body's ticket up to date.
func (c *Crowd) rank(m *mover) {
	own := m.Manner
	m.isNarrow = (m.contact > 0 || m.isThreatened) && c.inNarrow(m)
	switch isStale := m.Waited > 0 && m.Waited%(2*insistAfter) == 0; {
	case m.Stride == 0:
		own.Ticket = 0
	case !m.walks():
		if own.Ticket < drivenClass {
			own.Ticket = c.drawTicket(m, drivenClass)
		}
	case m.isNarrow:
		own.Grace = grace
		if own.Ticket&narrowClass == 0 || isStale {
			own.Ticket = c.drawTicket(m, narrowClass)
		}
	case own.Grace > 0 && own.Order.Rank < narrowClass && !isStale:
	case own.Ticket == 0 && own.Stalled > 0, own.Ticket >= narrowClass, isStale:
		own.Grace = 0
		own.Ticket = c.drawTicket(m, 0)
	}
	m.was.Ticket = own.Ticket
}

func (c *Crowd) giveWay(pairs []nearby.Pair) {
	for i, isInvolved := range c.involved {
		if isInvolved {
			c.rank(&c.movers[i])
		}
	}
	for i := range c.contacts {
		k := &c.contacts[i]
		c.movers[k.of].press(&c.movers[k.with], k)
	}
	for _, pair := range pairs {
		if a, b := &c.movers[pair.A], &c.movers[pair.B]; a.Manner.Hold|b.Manner.Hold > 0 {
			c.keepHolding(pair.A, b)
			c.keepHolding(pair.B, a)
		}
	}
}

// keepHolding has a body that has given way stand for as long as the stream goes by.
func (c *Crowd) keepHolding(i int32, other *mover) {
	m := &c.movers[i]
	if m.Manner.Hold == 0 || !m.walks() {
		return
	}
	if !c.involved[i] {
		c.involve(i).pace = 0
	}
	if other.Manner.Ticket >= narrowClass && other.Manner.Ticket > m.Manner.Ticket && other.Manner.Hold == 0 && geom.Dot(m.Heading, other.Heading) < 0.5 {
		m.was.Hold = longHold
		m.waitFor(other)
	}
}

// waitFor lets a body share in another's hope of getting on.
func (m *mover) waitFor(other *mover) {
	waited := other.Waited
	switch {
	case other.Stride == 0 || !other.walks() && other.Manner.Stalled > 0:
		return
	case other.Manner.Stalled|other.Manner.Hold == 0 && other.Manner.Side == 0:
		waited = 0
	}
	if m.Manner.Queue == 0 || waited < m.Manner.Queue {
		m.Manner.Queue = waited + 1
	}
}

// press has a body deal with a neighbour that is in its way.
func (m *mover) press(other *mover, k *contact) {
	way, pace, rank := m.way, m.pace, m.was.Ticket
	isYielding := m.was.Order.Rank > 0
	if isYielding {
		pace = geom.Len(m.was.Order.step())
		way = geom.Scale(m.was.Order.step(), 1/pace)
		rank = m.was.Order.Rank
	}
	// The gap that would let it take its whole step.
	toward := geom.Dot(way, k.normal)
	short := float64(float64(2*toward)*pace) + float64((m.Radius+other.Radius)*comfort) - k.gap
	if toward < 0.1 || short <= 0 || pace == 0 || !isYielding && m.walks() && float64(m.Left) <= k.gap+touching {
		return
	}
	if !isYielding {
		m.waitFor(other)
	}
	if other.IsFixed || !m.outranks(other, k, isYielding) {
		return
	}
	m.hasOrdered = true
	other.waitFor(m)
	aside := geom.Scale(geom.Right(way), math.Copysign(1, geom.Cross(way, k.normal)))
	step := geom.Scale(geom.Unit(k.normal.Add(aside)), min(short, float64(1.5*pace), other.most()))
	order := Order{max(rank, 1), float32(step.X), float32(step.Y)}
	if order.Rank > other.order.Rank && order.step() != (gmath.Vec{}) {
		other.order = order
		other.from = k.normal
	}
}

// outranks reports whether a neighbour that is in a body's way is to get out of it.
func (m *mover) outranks(other *mover, k *contact, isYielding bool) bool {
	own, theirs := m.was.Ticket, other.was.Ticket
	switch {
	case other.Stride == 0 && isYielding:
		return !m.IsPolite || m.was.Order.Rank >= narrowClass
	case other.Stride == 0:
		return !m.walks() || m.was.IsShoving || m.Waited >= shoveAfter && (!m.IsPolite || other.isNarrow)
	case isYielding:
		return theirs < narrowClass || theirs < m.was.Order.Rank
	case own <= theirs:
		return false
	case geom.Dot(other.Heading, k.normal) < -0.05, m.Waited >= insistAfter && !m.IsPolite:
		return true
	case own >= narrowClass && theirs < narrowClass:
		return other.was.Stalled|other.was.Hold > 0
	}
	if theirs >= narrowClass && own < drivenClass { // the head of a file speaks for all of it
		other.Manner.Ticket = max(other.Manner.Ticket, own+1)
	}
	return false
}

// yield turns an order into a way that the walls leave open.
func (c *Crowd) yield(m *mover) {
	step := m.order.step()
	m.pace = geom.Len(step)
	m.way = geom.Scale(step, 1/m.pace)
	toward := math.Copysign(1, geom.Cross(m.way, m.from))
	for _, tangent := range [...]float64{0, 0.2, 0.41, -0.2, 0.67, -0.41, 1, 1.3, 1.7, 2.4} {
		way := turned(m.way, tangent*toward)
		if geom.Dot(way, m.from) > -0.3 && c.hasRoom(m, way, m.Radius) {
			m.way = way
			break
		}
	}
	m.order.X = float32(m.way.X * m.pace)
	m.order.Y = float32(m.way.Y * m.pace)
}

// remember ends a body's tick.
func (m *mover) remember(isSlow bool) {
	own := m.Manner
	own.Order = m.order
	switch {
	case !m.walks():
		own.Hold = 0
	case m.order.Rank >= narrowClass:
		own.Hold = longHold
	case m.order.Rank > 0:
		own.Hold = max(shortHold, m.was.Hold)
	default:
		own.Hold = max(m.was.Hold, 1) - 1
	}
	own.IsShoving = m.hasOrdered && m.was.Order.Rank == 0 && (m.was.IsShoving || m.Waited >= shoveAfter && !m.IsPolite)
	switch {
	case m.Stride == 0:
		own.Stalled = 0
	case isSlow || m.pace == 0 || m.order.Rank > 0:
		own.Stalled = min(own.Stalled+1, 4)
	case own.Stalled > 0:
		own.Stalled--
	default:
		own.Grace = max(own.Grace, 1) - 1
		if own.Grace == 0 && !m.hasOrdered && m.walks() {
			own.Ticket = 0
		}
	}
}
