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
	tightClass  = 2 << 62
	drivenClass = 3 << 62
	classMask   = 3 << 62
	lotBits     = 16
)

// These are in ticks.
const (
	shoveAfter  = 15 // of waiting for one that stands
	shortHold   = 4
	longHold    = 20
	grace       = 30
)

func (c *Crowd) drawTicket(m *mover, class uint64) uint64 {
	lot := digest.Mix(uint64(c.now), math.Float64bits(m.Pos.X), math.Float64bits(m.Pos.Y))
	return class | uint64(1<<(61-lotBits)-c.now)<<lotBits | lot>>(64-lotBits)
}

// classAt says how near the walls are on two opposite sides of a body.
func (c *Crowd) classAt(m *mover) uint64 {
	const tight = 2.2 // radii
	switch cell := float64(c.ground.Cell * 0.95); {
	case !c.ground.Pinches(m.Pos, max(float64(m.Radius*kN), cell)):
		return 0
	case kB == 0 && c.ground.Pinches(m.Pos, max(float64(m.Radius*tight), cell)):
		return tightClass
	}
	return narrowClass
}

// rank keeps a body's ticket up to date.
func (c *Crowd) rank(m *mover) {
	own := m.Manner
	class := uint64(0)
	if m.contact > 0 || m.isThreatened {
		class = c.classAt(m)
	}
	m.isNarrow = class > 0
	m.isTight = class == tightClass
	switch held := own.Ticket & classMask; {
	case m.Stride == 0:
		own.Ticket = 0
	case !m.walks():
		if held != drivenClass {
			own.Ticket = c.drawTicket(m, drivenClass)
		}
	case m.Waited >= lotsAfter && c.now%lotsEvery == 0:
		own.Ticket = c.drawTicket(m, class)
		if c.now/lotsEvery%2 == 0 {
			own.Ticket = c.drawTicket(m, tightClass)
		}
		own.Grace = grace
	case class > held, held == drivenClass, own.Ticket == 0 && own.Stalled > 0:
		own.Ticket = c.drawTicket(m, class)
		own.Grace = grace * uint8(btoi(class > 0))
	case class == held:
		own.Grace = grace * uint8(btoi(class > 0))
	case own.Grace == 0 || geom.Dot(own.Order.step(), m.Heading) < 0:
		own.Ticket = c.drawTicket(m, class)
		own.Grace = 0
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
		m, other := &c.movers[k.of], &c.movers[k.with]
		m.isBehind = m.isBehind || other.Stride > 0 && geom.Dot(m.way, k.normal) > 0.6 && geom.Dot(other.Heading, k.normal) > 0.1
		if other.walks() && m.walks() && geom.Dot(m.Heading, k.normal) > 0.5 {
			m.isFronted = true
			if geom.Dot(m.Heading, other.Heading) < kVD && !m.isTight && !other.isTight {
				m.Manner.Contest = kVT
			}
			m.Manner.Contest = max(m.Manner.Contest, max(other.was.Contest, 1)-1)
		}
	}
	for i, isInvolved := range c.involved {
		if m := &c.movers[i]; isInvolved {
			if m.isFronted && m.Manner.Contest > 0 && !m.isTight && !m.IsPolite && m.was.Ticket < tightClass {
				m.Manner.Veer = min(m.was.Veer+1, uint8(kR))
			} else {
				m.Manner.Veer = max(m.was.Veer, 1) - 1
			}
			if m.Manner.Veer > 0 && m.walks() {
				if way := turned(m.Heading, kV*float64(m.Manner.Veer)/float64(kR)); c.hasRoom(m, way, m.Radius/2) {
					m.way = way
				} else {
					m.Manner.Veer = max(m.was.Veer, 1) - 1
					m.way = turned(m.Heading, kV*float64(m.Manner.Veer)/float64(kR))
				}
			}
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
	if other.Stride == 0 || !other.walks() && other.Manner.Stalled > 0 {
		return
	}
	if m.Manner.Queue == 0 || other.Waited < m.Manner.Queue {
		m.Manner.Queue = other.Waited + 1
	}
}

// press has a body deal with a neighbour that is in its way.
func (m *mover) press(other *mover, k *contact) {
	if geom.Dot(m.Heading, k.normal) > 0 && m.walks() {
		m.waitFor(other)
		m.meetsStander = m.meetsStander || other.Stride == 0 && !other.isNarrow
	}
	way, pace, rank := m.way, m.pace, m.was.Ticket
	isYielding := m.was.Order.Rank > 0
	if isYielding {
		pace = geom.Len(m.was.Order.step())
		way = geom.Scale(m.was.Order.step(), 1/pace)
		rank = m.was.Order.Rank
	}
	// The gap that would let it take its whole step.
	toward := geom.Dot(way, k.normal)
	short := float64(float64(2*toward)*pace) - k.gap
	if !isYielding || other.isNarrow {
		short += float64(float64((m.Radius+other.Radius)*comfort) * min(1, float64(2*toward)))
	}
	if toward <= 0 || toward < 0.1 && m.was.Stalled == 0 || short <= 0 || pace == 0 || !isYielding && m.walks() && float64(m.Left) <= k.gap+touching {
		return
	}
	if other.IsFixed || !m.outranks(other, k, isYielding) {
		return
	}
	m.hasOrdered = true
	other.waitFor(m)
	step := geom.Scale(k.normal, min(short, float64(float64(0.98*toward)*pace)))
	if isYielding && other.isNarrow && toward > 0.3 { // there is no room to the side
		step = geom.Scale(way, min(short/toward, float64(0.99*pace)))
	} else if !isYielding {
		aside := geom.Scale(geom.Right(way), math.Copysign(kA, geom.Cross(way, k.normal)))
		step = geom.Scale(geom.Unit(k.normal.Add(aside)), min(short, pace, other.most()))
	}
	step = clamp(step, other.most())
	if geom.Len(step) < pace/64 || geom.Len(step) < other.Radius/1024 {
		return
	}
	order := Order{max(rank, 1), float32(step.X), float32(step.Y)}
	if order.Rank > other.order.Rank && order.step() != (gmath.Vec{}) {
		other.order = order
		other.from = k.normal
		other.drift = way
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
		return theirs < m.was.Order.Rank || theirs < narrowClass && !other.was.IsPressing
	case own < theirs || own == theirs && (own == 0 || k.normal.X+float64(k.normal.Y/3) < 0):
		return false
	case own < drivenClass && m.Waited < lotsAfter && (geom.Dot(m.Heading, other.Heading) > 0.5 || own >= tightClass && theirs >= tightClass) && geom.Dot(other.Heading, k.normal) > 0.1:
		// the head of a file speaks for all of it
		other.Manner.Ticket = max(other.Manner.Ticket, own+1)
		other.Manner.Grace = max(other.Manner.Grace, m.was.Grace)
		return false
	case m.Waited >= insistAfter && !m.IsPolite:
		return true
	case geom.Dot(other.Heading, k.normal) < -0.05:
		return own >= narrowClass || !m.isBehind && m.was.Stalled > 0 && !m.IsPolite
	case own&classMask > theirs&classMask:
		return other.was.Stalled|other.was.Hold > 0
	}
	return false
}

// yield turns an order into a way that the walls leave open.
func (c *Crowd) yield(m *mover) {
	m.pace = geom.Len(m.order.step())
	m.way = c.wayOut(m, geom.Scale(m.order.step(), 1/m.pace))
	if slid := geom.Unit(c.ground.Slide(m.Pos, geom.Scale(m.way, m.Radius/4), m.Radius).Sub(m.Pos)); slid != (gmath.Vec{}) {
		m.way = slid
	}
	m.order.X = float32(m.way.X * m.pace)
	m.order.Y = float32(m.way.Y * m.pace)
	if m.Stride == 0 && m.was.Order.Rank == 0 { // it has yet to be told of those who stand round it
		m.pace = 0
	}
}

func (c *Crowd) wayOut(m *mover, wanted gmath.Vec) gmath.Vec {
	if m.isTight && m.Radius <= c.ground.Cell/2 { // keeping to the middle, it is not driven into the outside of a bend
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

// remember ends a body's tick.
func (m *mover) remember(isSlow bool) {
	own := m.Manner
	own.Order = m.order
	if m.IsPolite && m.meetsStander { // it has come to the crowd round its goal
		own.Queue = 0
	}
	switch {
	case !m.walks():
		own.Hold = 0
	case m.order.Rank >= narrowClass:
		own.Hold = longHold
	case m.order.Rank > 0:
		own.Hold = max(kH, m.was.Hold)
	default:
		own.Hold = max(m.was.Hold, 1) - 1
	}
	own.WasShoved = own.WasShoved || m.Stride == 0 && m.order.Rank > 0
	own.IsPressing = m.hasOrdered && m.was.Order.Rank == 0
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
