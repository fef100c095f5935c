package steering

import (
	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/pawn/geom"
)

// meetAll passes over two that march together, unless one of them has somebody else to allow for.
func (c *Crowd) meetAll(pairs []nearby.Pair) {
	c.marching = c.marching[:0]
	for _, pair := range pairs {
		switch a, b := &c.bodies[pair.A], &c.bodies[pair.B]; {
		case a.dozes && b.dozes:
		case c.ticks > 2 && marchTogether(a, b):
			c.marching = append(c.marching, pair)
		default:
			c.meet(a, b)
		}
	}
	busy := int32(len(c.movers))
	for _, pair := range c.marching {
		if a, b := &c.bodies[pair.A], &c.bodies[pair.B]; a.mover > 0 && a.mover <= busy || b.mover > 0 && b.mover <= busy {
			c.meet(a, b)
		}
	}
}

// marchTogether reports whether two walk freely, and would not touch on this round though one went only half its way.
func marchTogether(a, b *Body) bool {
	if a.isHeld || b.isHeld || !a.walks() || !b.walks() || geom.Dot(a.Heading, b.Heading) < 0.9 {
		return false
	}
	apart, reach := b.Pos.Sub(a.Pos), a.Radius+b.Radius
	mine, its := geom.Scale(a.Heading, a.Stride/2), geom.Scale(b.Heading, b.Stride/2)
	end := apart.Add(its).Sub(mine)
	least := lesser(geom.DistSquared(end, mine), geom.DistSquared(end, its.Neg()))
	return lesser(least, geom.Dot(apart, apart)) > float64(reach*reach)
}

// meet notes what two bodies are to each other.
func (c *Crowd) meet(a, b *Body) {
	apart := b.Pos.Sub(a.Pos)
	squared := geom.Dot(apart, apart)
	reach := a.Radius + b.Radius
	near := reach + float64(reach*comfort) + a.most + b.most
	mayMove := a.Stride+b.Stride > 0 || a.Manner.Order.Rank|b.Manner.Order.Rank > 0
	if !mayMove && c.ticks > 1 && squared < float64(near*near) {
		a.isHemmedIn = true
		b.isHemmedIn = true
	}
	if !mayMove {
		near = reach - touching
	}
	if squared < float64(near*near) {
		c.touch(a, b, apart, squared, mayMove)
	}
	if a.looks || b.looks {
		c.foresee(a, b, apart, squared)
	}
	if a.isHeld || b.isHeld {
		c.keepHolding(a, b)
		c.keepHolding(b, a)
	}
}

func (c *Crowd) involve(b *Body) *mover {
	if b.mover == 0 {
		c.movers = c.movers[:len(c.movers)+1]
		b.mover = int32(len(c.movers))
		m := &c.movers[b.mover-1]
		*m = mover{}
		m.Body = b
		m.was = *b.Manner
		m.next.Ticket = m.was.Ticket
		m.next.Grace = m.was.Grace
		m.next.Contest = max(m.was.Contest, 1) - 1
		m.next.Side = m.was.Side - min(max(m.was.Side, -int8(c.ticks)), int8(c.ticks))
		m.way = b.Heading
		m.pace = b.Stride
		if m.was.Hold > 0 && b.walks() || b.dozes {
			m.pace = 0
		}
	}
	return &c.movers[b.mover-1]
}
