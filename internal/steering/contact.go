package steering

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

const (
	touching = 1e-6
	// comfort is the gap that a walker leaves behind another, as a share of their two radii. It is the room that the one ahead has to step back into.
	comfort = 0.25
)

// comfortGap is less for one that is to the side, or two abreast would lock each other against a wall.
func comfortGap(m, other *mover, toward float64) float64 {
	return float64(float64((m.Radius+other.Radius)*comfort) * lesser(1, float64(2*toward)))
}

// contact is a neighbour that a body could reach on this tick.
type contact struct {
	normal   gmath.Vec // towards it
	gap      float64
	of, with int32
	earlier  int32 // the same body's, plus one
}

// touch links two bodies, and pushes them apart if they overlap.
func (c *Crowd) touch(one, other *Body, apart gmath.Vec, squared float64, mayMove bool) {
	if one.IsFixed && other.IsFixed && !mayMove {
		return
	}
	a, b := c.involve(one), c.involve(other)
	distance := math.Sqrt(squared)
	gap := distance - (a.Radius + b.Radius)
	normal := geom.Scale(apart, 1/distance)
	if distance < touching {
		normal = anyWay(a.mover, b.mover)
	}
	if gap < -touching {
		separate(a, b, geom.Scale(normal, -gap))
	}
	if mayMove && !a.dozes {
		c.link(a, b, normal, greater(gap, 0))
	}
	if mayMove && !b.dozes {
		c.link(b, a, normal.Neg(), greater(gap, 0))
	}
}

func (c *Crowd) link(m, other *mover, normal gmath.Vec, gap float64) {
	if len(c.contacts) == cap(c.contacts) {
		c.contacts = slices.Grow(c.contacts, 1)
	}
	c.contacts = c.contacts[:len(c.contacts)+1]
	k := &c.contacts[len(c.contacts)-1] // filled in place, which is twice as quick as appending
	k.normal = normal
	k.gap = gap
	k.of = m.mover - 1
	k.with = other.mover - 1
	k.earlier = m.contact
	m.contact = int32(len(c.contacts))
}

func separate(a, b *mover, overlap gmath.Vec) {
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
func anyWay(a, b int32) gmath.Vec { return ways[(uint32(a)*2654435761+uint32(b)*2246822519)>>26] }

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

// allowance returns a body's share of the gap to a neighbour, which goes by how fast each is coming.
func (m *mover) allowance(other *mover, k *contact) float64 {
	const idly = 0.15 // as either may slide towards the other
	gap, toward, comes := k.gap, geom.Dot(m.way, k.normal), -geom.Dot(other.way, k.normal)
	if other.pace > 0 {
		own := float64(m.pace * (greater(toward, 0) + idly))
		gap = gap * own / (own + float64(other.pace*(greater(comes, 0)+idly)))
	}
	if toward <= 0.2 || other.Stride == 0 && other.next.Order.Rank == 0 {
		return gap
	}
	isFollowing := m.walks() && !other.IsPolite && float64(m.Left) > k.gap+touching && geom.Dot(other.Heading.Add(m.Heading), k.normal) > 0
	if m.next.Order.Rank > 0 {
		isFollowing = other.class > 0
	}
	if isFollowing {
		return greater(0, lesser(gap, k.gap-comfortGap(m, other, toward)))
	}
	return gap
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
	if m.was.Momentum > 0 && (m.isHeld || m.way != m.Heading) && (m.walks() || m.Stride == 0) {
		c.limits = append(c.limits, limit{normal: geom.Unit(gmath.Vec{X: float64(-m.was.LastX), Y: float64(-m.was.LastY)})})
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
		step = foot.Add(geom.Scale(along, lesser(greater(geom.Dot(wanted, along), low), high)))
	}
	return step
}
