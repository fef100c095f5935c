// Package steering moves solid bodies among each other. On each tick:
//
//   - a walker that is heading for a collision turns to the nearest free direction (avoid.go);
//   - one that is held up may tell whoever is in its way to give way, and that one passes it on (giveway.go);
//   - each step is cut to its share of the gap to each neighbour, so none enters another (contact.go).
//
// All read the state that the last tick left, so the order of the bodies favours none.
package steering

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/internal/terrain"
	"github.com/btarena/arena/pawn/geom"
)

// Step is what a body wants on a tick.
type Step struct {
	// Heading has length 1, and Stride is how far to go that way.
	Heading gmath.Vec
	Stride  float64
	// Left is how far it has yet to go, if it is walking to a place. One that is not looks out for nobody, and has the right of way.
	Left float32
	// Waited is the ticks for which it has been getting no nearer.
	Waited uint16
	// IsPolite keeps it from shoving those who stand, as they have got to the place before it.
	IsPolite bool
}

// Body is a solid circle.
type Body struct {
	Step
	Pos     gmath.Vec
	Radius  float64
	Manner  *Manner
	IsFixed bool // nothing pushes it
}

// Manner is what a body remembers of its neighbours. It is zero when it has none that matter.
// It is part of the snapshot format, so its fields keep their names.
type Manner struct {
	// Ticket is its rank, of which the higher goes first.
	Ticket uint64
	// Order is what it gave way to on the last tick.
	Order Order
	// Queue is one more than the least that anyone whom it waits for has waited, or zero if it waits for nobody.
	Queue uint16
	// Stalled counts the ticks for which it has been held up, Hold those for which it is to stand, and
	// Grace those for which it keeps the ticket of a narrow place that it has left.
	Stalled, Hold, Grace uint8
	// Side is which way it is going round those who stand: 1 is to the right.
	Side      int8
	// IsPressing is set if it has begun an order on the last tick, and IsShoving if that may be to one who stands.
	IsPressing, IsShoving bool
	// WasShoved is set if it has been, as it stood.
	WasShoved bool
	Contest, Veer uint8
}

// Hash sums it up, with a number that tells whose it is.
func (m *Manner) Hash(whose uint64) uint64 {
	counts := uint64(m.Queue)<<40 | uint64(m.Stalled)<<32 | uint64(m.Hold)<<24 | uint64(m.Grace)<<16 | uint64(uint8(m.Side))<<8 | uint64(btoi(m.IsShoving)+2*btoi(m.IsPressing)+4*btoi(m.WasShoved))
	step := uint64(math.Float32bits(m.Order.X))<<32 | uint64(math.Float32bits(m.Order.Y))
	return digest.Mix(digest.Mix(whose, m.Ticket, counts), m.Order.Rank, step)
}

// mover is a body as the tick goes on.
type mover struct {
	Body
	plan
}

// plan is set up only for a body that has another to think about.
type plan struct {
	was     Manner
	way     gmath.Vec // that it has chosen, of length 1
	pace    float64   // how far it means to go that way
	push    gmath.Vec // out of those that it overlaps
	blocked uint64    // the headings that lead into someone
	order   Order
	from    gmath.Vec // the direction that the order came in
	contact int32     // the latest, plus one

	isThreatened, fearsStander bool
	isBehind bool // another who is not coming its way
	isTight, meetsStander, isFronted bool
	drift gmath.Vec
	isNarrow                   bool
	hasOrdered                 bool
}

// Crowd moves bodies. It keeps only working space from one tick to the next.
type Crowd struct {
	ground   *terrain.Map
	now      int64
	movers   []mover
	involved []bool
	circles  []nearby.Circle
	pairer   nearby.Pairer
	contacts []contact
	limits   []limit
}

// Begin makes room for a tick's bodies.
func (c *Crowd) Begin(ground *terrain.Map, now int64, most int) {
	c.ground = ground
	c.now = now
	c.movers = slices.Grow(c.movers[:0], most)
	c.circles = slices.Grow(c.circles[:0], most)
}

// Add returns a body to fill in whole.
func (c *Crowd) Add() *Body {
	c.movers = c.movers[:len(c.movers)+1]
	return &c.movers[len(c.movers)-1].Body
}

// Pos returns where a body is, by the order in which they were added.
func (c *Crowd) Pos(i int) gmath.Vec { return c.movers[i].Pos }

// Move takes all the steps. It reports whether another tick could move anyone though nobody took a step.
func (c *Crowd) Move() (isUnsettled bool) {
	for i := range c.movers {
		m := &c.movers[i]
		c.circles = append(c.circles, nearby.Circle{Pos: m.Pos, Radius: float32(m.sight()), ID: int32(i)})
	}
	pairs := c.pairer.Pairs(c.circles)
	c.involved = slices.Grow(c.involved[:0], len(c.movers))[:len(c.movers)]
	clear(c.involved)
	c.contacts = c.contacts[:0]
	for _, pair := range pairs {
		c.meet(pair)
	}
	c.avoid(pairs)
	c.giveWay(pairs)
	for i := range c.movers {
		m := &c.movers[i]
		switch {
		case c.involved[i]:
			c.move(m)
			isUnsettled = true
		case m.Stride > 0:
			m.Pos = c.ground.Slide(m.Pos, geom.Scale(m.Heading, m.Stride), m.Radius)
			*m.Manner = Manner{}
			isUnsettled = true
		default:
			*m.Manner = Manner{}
		}
	}
	c.dump()
	return isUnsettled
}

// involve returns a mover with its plan set up.
func (c *Crowd) involve(i int32) *mover {
	m := &c.movers[i]
	if !c.involved[i] {
		c.involved[i] = true
		m.plan = plan{was: *m.Manner, way: m.Heading, pace: m.Stride}
		m.Manner.Queue = 0
		m.Manner.Contest = max(m.was.Contest, 1) - 1
	}
	return m
}

// most returns the longest step that a body is sure to take without passing through another.
func (m *mover) most() float64 {
	const mostRadii = 8
	switch shoved := float64(m.Radius / 4); {
	case m.Stride < shoved:
		return shoved
	case m.Stride > float64(mostRadii*m.Radius):
		return float64(mostRadii * m.Radius)
	}
	return m.Stride
}

// sight is how far from its centre a body is part of a pair.
func (m *mover) sight() float64 { return float64(m.Radius*kS) + float64(m.most()*1.5) }

func (m *mover) walks() bool { return m.Stride > 0 && m.Left > 0 }

// velocity is what others expect of it.
func (m *mover) velocity() gmath.Vec {
	if m.Manner.Stalled > 0 || m.Manner.Hold > 0 {
		return gmath.Vec{}
	}
	return geom.Scale(m.Heading, m.Stride)
}

// meet notes what two bodies are to each other.
func (c *Crowd) meet(pair nearby.Pair) {
	a, b := &c.movers[pair.A], &c.movers[pair.B]
	apart := b.Pos.Sub(a.Pos)
	squared := geom.Dot(apart, apart)
	reach := a.Radius + b.Radius
	near := reach - touching
	if a.Stride > 0 || b.Stride > 0 || a.Manner.Order.Rank > 0 || b.Manner.Order.Rank > 0 {
		near = reach + float64(reach*comfort) + a.most() + b.most()
	}
	if squared < float64(near*near) {
		c.touch(pair, apart, math.Sqrt(squared))
	}
	if a.Stride > 0 || b.Stride > 0 {
		c.foresee(pair, apart)
	}
}

// move takes the step that a body has settled on, and notes how that went.
func (c *Crowd) move(m *mover) {
	from := m.Pos
	if m.order.Rank > 0 {
		c.yield(m)
	}
	m.Pos = c.step(m)
	m.remember(geom.Dot(m.Pos.Sub(from), m.way) < float64(m.pace*0.3))
	if m.push != (gmath.Vec{}) {
		m.Pos = c.ground.Slide(m.Pos, clamp(m.push, m.Radius), m.Radius)
	}
}

func clamp(v gmath.Vec, most float64) gmath.Vec {
	if length := geom.Len(v); length > most {
		return geom.Scale(v, most/length)
	}
	return v
}
