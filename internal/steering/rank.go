package steering

import (
	"math"

	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/pawn/geom"
)

// Tickets rank by class, then by age, and then by lot. Those in a passage go before those outside
// it, so a stream keeps a door until there is a gap in the stream.
const (
	narrowClass = 1 << 62 // a few can walk abreast there
	tightClass  = 2 << 62 // no two can
	drivenClass = 3 << 62
	classMask   = 3 << 62
	lotBits     = 16
)

// These are in ticks.
const (
	shoveAfter  = 15  // of waiting for one that stands
	insistAfter = 45  // of waiting for one that is not coming its way
	settleAfter = 120 // of going round the crowd at its goal
	lotsAfter   = 150 // of waiting with no hope, after which all draw new tickets every so often
	lotsEvery   = 120
	shortHold   = 8
	longHold    = 20
	grace       = 30
	loyalty     = 10 // to a side
	momentum    = 10
)

// drawTicket takes its lot from the place, which says nothing of the order of the bodies.
func (c *Crowd) drawTicket(m *mover, class uint64) {
	lot := digest.Mix(uint64(c.now), math.Float64bits(m.Pos.X), math.Float64bits(m.Pos.Y))
	m.next.Ticket = class | uint64(1<<(61-lotBits)-c.now)<<lotBits | lot>>(64-lotBits)
	m.next.Grace = grace * uint8(btoi(class > 0))
}

// classAt says how near the walls are on two opposite sides of a body.
func (c *Crowd) classAt(m *mover) uint64 {
	const narrow, tight = 6, 2.2 // radii
	switch cell := float64(c.ground.Cell * 0.95); {
	case c.ground.Columns == 0, !c.ground.Pinches(m.Pos, max(float64(m.Radius*narrow), cell)):
		return 0
	case c.ground.Pinches(m.Pos, max(float64(m.Radius*tight), cell)):
		return tightClass
	}
	return narrowClass
}

// rank brings the tickets up to date.
func (c *Crowd) rank() {
	for i := range c.movers {
		m := &c.movers[i]
		m.class = c.classAt(m)
		switch held := m.was.Ticket & classMask; {
		case m.Stride == 0:
			m.next.Ticket = 0
			m.next.Grace = 0
		case !m.walks():
			if held != drivenClass {
				c.drawTicket(m, drivenClass)
			}
		case m.Waited >= lotsAfter && c.now%(2*lotsEvery) == 0: // for once, those outside may win
			c.drawTicket(m, tightClass)
		case m.Waited >= lotsAfter && c.now%lotsEvery == 0, m.class > held, held == drivenClass, m.was.Ticket == 0 && m.was.Stalled > 0:
			c.drawTicket(m, m.class)
		case m.class == held:
			m.next.Grace = grace * uint8(btoi(held > 0))
		case m.was.Grace == 0 || geom.Dot(m.was.Order.step(), m.Heading) < 0:
			c.drawTicket(m, m.class)
		}
		m.was.Ticket = m.next.Ticket
	}
}

// outranks reports whether a neighbour that is in a body's way is to get out of it.
func (m *mover) outranks(other *mover, k *contact) bool {
	own, theirs := m.was.Ticket, other.was.Ticket
	comes := geom.Dot(other.Heading, k.normal)
	switch order := m.was.Order.Rank; {
	case other.IsFixed:
		return false
	case order > 0 && other.Stride == 0:
		return !m.was.Order.IsGentle && (!m.IsPolite || order >= narrowClass)
	case order > 0:
		return other.defers() && !m.was.Order.IsGentle || theirs < order || theirs < narrowClass && !other.was.IsPressing
	case other.Stride == 0:
		return !m.walks() || m.dwarfs(other.Body) || m.was.IsShoving || m.Waited >= shoveAfter && (!m.IsPolite || other.class > 0)
	case m.defers() != other.defers():
		return other.defers() && comes < 0 && !m.IsPolite
	case m.isNearlyThere() && other.isNearlyThere() && m.Left != other.Left && comes < 0:
		return m.Left < other.Left && (!m.IsPolite || !m.meetsStander && !m.isBehind)
	case max(own, theirs) < tightClass && (m.dwarfs(other.Body) || other.dwarfs(m.Body)):
		return m.dwarfs(other.Body)
	case own < theirs, own == theirs && (own == 0 || k.normal.X+float64(k.normal.Y/3) < 0):
		return false
	case comes > 0.1 && m.isInFileWith(other): // the head of a file speaks for all of it
		other.next.Ticket = max(other.next.Ticket, own+1)
		other.next.Grace = max(other.next.Grace, m.was.Grace)
		return false
	case m.Waited >= insistAfter && !m.IsPolite:
		return true
	case comes < -0.05:
		return own >= tightClass || own >= narrowClass && m.was.Stalled > 0 || !m.isBehind && m.was.Stalled > 0 && (!m.IsPolite || !m.meetsStander)
	}
	return own&classMask > theirs&classMask && other.isHeld
}

// defers reports whether a walker gives way to any other, whatever its ticket: it is going back to where it
// was shoved from, or has come as near to its goal as it can.
func (m *mover) defers() bool {
	return m.was.WasShoved && m.isNearlyThere() || m.IsPolite && m.Waited >= insistAfter
}

func (m *mover) isInFileWith(other *mover) bool {
	isTight := min(m.was.Ticket, other.was.Ticket) >= tightClass
	return m.walks() && m.Waited < lotsAfter && (isTight || geom.Dot(m.Heading, other.Heading) > 0.5)
}
