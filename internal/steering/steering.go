// Package steering moves solid bodies among each other. On each round:
//
//   - a walker that is heading for a collision turns to the nearest free direction (avoid.go);
//   - in a throng that others are crossing, all keep to the right (throng.go);
//   - one that is held up may tell whoever is in its way to give way, and that one passes it on (rank.go, giveway.go);
//   - each step is cut to its share of the gap to each neighbour, so none enters another (contact.go).
//
// All go by what the last round left, so the order of the bodies favours none.
package steering

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/nearby"
	"github.com/btarena/arena/internal/terrain"
	"github.com/btarena/arena/pawn/geom"
)

// Step is what a body wants on a tick.
type Step struct {
	// Heading has length 1, and Stride is how far to go that way.
	Heading gmath.Vec
	Stride  float64
	// Left is how far it has yet to go, if it is walking to a place. One that is not is driven: it looks out for nobody, and has the right of way.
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

	isHeld bool // on the last round
	looks  bool // for a way round, on this one
	dozes  bool // it stays as it is on this one, unless it is told to give way
	// isHemmedIn is set if it stands so near another that it must wait for a round to set out.
	isHemmedIn bool
	mover      int32   // its place among the movers plus one, once it has another to think about
	most       float64 // the longest step that it can take on this round
}

func (b *Body) walks() bool { return b.Stride > 0 && b.Left > 0 }

// velocity is what others expect of it.
func (b *Body) velocity() gmath.Vec {
	if b.isHeld {
		return gmath.Vec{}
	}
	return geom.Scale(b.Heading, b.Stride)
}

// mover is what a body makes of its neighbours on a round.
type mover struct {
	*Body
	was, next Manner

	way     gmath.Vec // that it has chosen, of length 1
	pace    float64   // how far it means to go that way
	push    gmath.Vec // out of those that it overlaps
	blocked uint64    // the headings that lead into someone
	class   uint64    // of where it stands
	contact int32     // the latest, plus one

	// from is the direction that its order came in, and drift the way that the giver is going.
	from, drift gmath.Vec

	isThreatened, fearsStander, fearsFixed bool
	isFronted                              bool // a walker is right ahead of it
	isBehind                               bool // and is not coming its way
	meetsStander                           bool
	hasOrdered                             bool
}

// Crowd moves bodies. It keeps only working space from one round to the next.
type Crowd struct {
	ground *terrain.Map
	now    int64
	ticks  int // in a round

	added, bodies []Body // the latter sorted by place
	circles       []nearby.Circle
	pairer        nearby.Pairer
	movers        []mover
	contacts      []contact
	limits        []limit
	marching      []nearby.Pair
}

// RoundTicks returns how many ticks a round lasts among so many bodies. A round costs much more than a step
// does, so in a crowd each body settles several steps at once.
func RoundTicks(bodies int) int {
	const few, bodiesATick, most = 64, 600, 6
	if bodies <= few {
		return 1
	}
	return min(2+bodies/bodiesATick, most)
}

// Begin makes room for a round's bodies.
func (c *Crowd) Begin(ground *terrain.Map, now int64, bodies int) {
	c.ground = ground
	c.now = now
	c.ticks = RoundTicks(bodies)
	c.added = slices.Grow(c.added[:0], bodies)
	c.circles = slices.Grow(c.circles[:0], bodies)
	c.movers = slices.Grow(c.movers[:0], bodies)
}

// Add adds a body. A nil step is none.
func (c *Crowd) Add(pos gmath.Vec, radius float64, isFixed bool, step *Step, manner *Manner) {
	const mostRadii = 8 // beyond which it may pass through another
	count := len(c.added)
	c.added = c.added[:count+1]
	b := &c.added[count]
	b.Step = Step{}
	if step != nil {
		b.Step = *step
	}
	b.Pos = pos
	b.Radius = radius
	b.Manner = manner
	b.IsFixed = isFixed
	b.isHeld = manner.IsHeld()
	rests := manner.Stalled > 0 && c.rests(pos, radius)
	b.dozes = rests && b.IsPolite && manner.Hold == 0 && (manner.Stalled >= stuck || c.ticks > 2)
	b.looks = b.walks() && manner.Hold == 0 && !b.dozes && (manner.Stalled < stuck || manner.Side != 0 || !rests)
	b.isHemmedIn = false
	b.mover = 0
	b.most = lesser(greater(b.Stride, radius/4), float64(mostRadii*radius))
	if c.ticks > 1 {
		span := float64(c.ticks)
		if manner.Stalled >= stuck || b.dozes || step == nil { // it starts gently, and so has fewer to look at
			span = lesser(span, 2.5)
		}
		b.most *= span
		if b.walks() {
			span = lesser(span, greater(1, float64(b.Left)/b.Stride))
		}
		b.Stride = lesser(b.Stride*span, b.most)
	}
	sight := radius + greater(radius, b.most+float64(radius*comfort)) + b.most/float64(2*c.ticks)
	c.circles = append(c.circles, nearby.Circle{Pos: pos, Radius: float32(sight), ID: int32(count)})
}

// rests reports whether those who are held up at a place pass over this round, as they do three in four. Districts
// take turns, so that no round has them all.
func (c *Crowd) rests(pos gmath.Vec, radius float64) bool {
	const district = 128 // radii
	turn := c.now/int64(c.ticks) + int64(pos.Y/float64(district*radius))
	return turn%4 != 0
}

// Pos returns where a body is, by the order in which they were added.
func (c *Crowd) Pos(i int) gmath.Vec { return c.added[i].Pos }

// Settle runs the round. If that is one tick it takes the steps, and otherwise grants them. It reports
// whether another round could change anything though nobody took a step.
func (c *Crowd) Settle() (isUnsettled bool) {
	order, pairs := c.pairer.Pairs(c.circles)
	c.bodies = slices.Grow(c.bodies[:0], len(order))[:len(order)]
	for i, id := range order {
		c.bodies[i] = c.added[id]
	}
	c.contacts = c.contacts[:0]
	c.meetAll(pairs)
	c.rank()
	c.avoid(pairs)
	c.keepRight()
	c.giveWay()
	for i := range c.bodies {
		b := &c.bodies[i]
		switch {
		case b.dozes && (b.mover == 0 || c.movers[b.mover-1].next.Order.Rank == 0):
			c.doze(b.Manner)
		case b.mover == 0:
			c.goFreely(b)
		default:
			c.move(&c.movers[b.mover-1])
		}
		c.added[order[i]].Pos = b.Pos
		isUnsettled = isUnsettled || b.mover > 0 || b.Stride > 0
	}
	return isUnsettled
}

func (c *Crowd) doze(manner *Manner) {
	manner.X = 0
	manner.Y = 0
	if manner.Queue > 0 {
		manner.Queue += uint16(c.ticks)
	}
}

func (c *Crowd) goFreely(b *Body) {
	*b.Manner = Manner{IsBound: b.isHemmedIn, IsJostled: b.isHemmedIn}
	if c.ticks == 1 && b.Stride > 0 {
		b.Pos = c.ground.Slide(b.Pos, geom.Scale(b.Heading, b.Stride), b.Radius)
	}
}

// move settles a body's step, and notes how that went.
func (c *Crowd) move(m *mover) {
	to := c.step(m)
	taken := to.Sub(m.Pos)
	c.remember(m, taken)
	if c.ticks == 1 {
		m.Pos = to
	} else {
		m.next.IsBound = true
		m.next.X = float32(taken.X / float64(c.ticks))
		m.next.Y = float32(taken.Y / float64(c.ticks))
	}
	if m.push != (gmath.Vec{}) {
		m.Pos = c.ground.Slide(m.Pos, clamp(m.push, m.Radius), m.Radius)
	}
	*m.Manner = m.next
}

func clamp(v gmath.Vec, most float64) gmath.Vec {
	if length := geom.Len(v); length > most {
		return geom.Scale(v, most/length)
	}
	return v
}

// The built-in min and max take twice as long over floats, as they see to NaN and -0.

func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
