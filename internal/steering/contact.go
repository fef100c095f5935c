package steering

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/pawn/geom"
)

const (
	touching = 1e-6
	// comfort is the gap that a walker leaves behind another, as a share of their two radii. It is the room that the one ahead has to step back into.
)

// contact is a neighbour that a body could reach on this tick.
type contact struct {
	normal   gmath.Vec // towards it
	gap      float64
	of, with int32
	earlier  int32 // the same body's, plus one
}

// touch links two bodies, and pushes them apart if they overlap.
func (c *Crowd) touch(pair nearby.Pair, apart gmath.Vec, distance float64) {
	a, b := &c.movers[pair.A], &c.movers[pair.B]
	gap := distance - (a.Radius + b.Radius)
	if a.IsFixed && b.IsFixed && a.Stride+b.Stride == 0 {
		return
	}
	c.involve(pair.A)
	c.involve(pair.B)
	normal := geom.Scale(apart, 1/distance)
	if distance < touching {
		normal = anyWay(pair)
	}
	if gap < -touching {
		c.separate(a, b, geom.Scale(normal, -gap))
		gap = 0
	}
	if a.Stride+b.Stride > 0 || a.was.Order.Rank|b.was.Order.Rank > 0 {
		c.contacts = append(c.contacts, contact{normal, gap, pair.A, pair.B, a.contact}, contact{normal.Neg(), gap, pair.B, pair.A, b.contact})
		a.contact = int32(len(c.contacts) - 1)
		b.contact = int32(len(c.contacts))
	}
}

func (*Crowd) separate(a, b *mover, overlap gmath.Vec) {
	if !a.IsFixed && !b.IsFixed {
		overlap = geom.Scale(overlap, 0.5)
	}
	if !a.IsFixed {
		a.push = a.push.Sub(overlap)
	}
	if !b.IsFixed {
		b.push = b.push.Add(overlap)
	}
}

// anyWay is for bodies on one spot: no direction is better than another, so their numbers pick one.
func anyWay(pair nearby.Pair) gmath.Vec {
	return ways[(uint32(pair.A)*2654435761+uint32(pair.B)*2246822519)>>26]
}

var ways = func() (all [64]gmath.Vec) {
	for i := range all {
		all[i] = geom.Heading(float64(float64(i) * 360 / 64))
	}
	return all
}()

// limit is how far a step may go along a normal.
type limit struct {
	normal gmath.Vec
	most   float64
}

// allowance returns a body's share of the gap to a neighbour.
func (m *mover) allowance(other *mover, k *contact) float64 {
	if other.Stride == 0 && other.order.Rank == 0 {
		return max(k.gap, 0)
	}
	gap := k.gap
	toward := geom.Dot(m.way, k.normal)
	isFollowing := m.walks() && !other.IsPolite && float64(m.Left) > gap+touching && geom.Dot(other.Heading.Add(m.Heading), k.normal) > 0
	if m.order.Rank > 0 {
		isFollowing = other.isNarrow
	}
	if isFollowing && toward > 0.2 {
		gap -= float64(float64((m.Radius+other.Radius)*comfort) * min(1, float64(2*toward)))
	}
	if gap <= 0 {
		return 0
	}
	return gap * m.most() / (m.most() + other.most())
}

// step returns where a body gets to, as near to where it means to as its neighbours and the walls allow.
func (c *Crowd) step(m *mover) gmath.Vec {
	if m.pace == 0 {
		return m.Pos
	}
	wanted := geom.Scale(m.way, m.pace)
	c.limits = c.limits[:0]
	for i := m.contact; i > 0; i = c.contacts[i-1].earlier {
		k := &c.contacts[i-1]
		if most := m.allowance(&c.movers[k.with], k); most < m.pace {
			c.limits = append(c.limits, limit{k.normal, most})
		}
	}
	for again := true; ; again = false {
		step := nearestWithin(wanted, c.limits)
		if step == (gmath.Vec{}) {
			return m.Pos
		}
		to := c.ground.Slide(m.Pos, step, m.Radius)
		if to == m.Pos.Add(step) {
			return to
		}
		taken, share := to.Sub(m.Pos), 1.0
		for _, l := range c.limits { // a wall has turned it
			if along := geom.Dot(taken, l.normal); along > l.most+touching {
				share = min(share, l.most/along)
			}
		}
		if share == 1 {
			return to
		}
		if !again {
			return c.ground.Slide(m.Pos, geom.Scale(taken, share), m.Radius)
		}
		wall := geom.Unit(step.Sub(taken))
		c.limits = append(c.limits, limit{wall, max(0, geom.Dot(taken, wall))})
	}
}

// nearestWithin returns the step that is nearest to the wanted one within all the limits. No step always is.
func nearestWithin(wanted gmath.Vec, limits []limit) gmath.Vec {
	step := wanted
	for i, l := range limits {
		if geom.Dot(step, l.normal) <= l.most+touching {
			continue
		}
		foot, along := geom.Scale(l.normal, l.most), geom.Right(l.normal)
		low, high := math.Inf(-1), math.Inf(1)
		for _, earlier := range limits[:i] {
			room, rate := earlier.most-geom.Dot(foot, earlier.normal), geom.Dot(along, earlier.normal)
			if rate > touching && room < float64(high*rate) {
				high = room / rate
			} else if rate < -touching && room < float64(low*rate) {
				low = room / rate
			}
		}
		if low > high {
			return gmath.Vec{}
		}
		step = foot.Add(geom.Scale(along, min(max(geom.Dot(wanted, along), low), high)))
	}
	return step
}
