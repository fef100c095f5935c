package steering

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/pawn/geom"
)

// Manner is what a body remembers of its neighbours. It is zero when it has none that matter.
// It is part of the snapshot format, so its fields keep their names.
type Manner struct {
	// Ticket is its rank, of which the higher goes first.
	Ticket uint64
	// Order is what it has given way to on the last round.
	Order Order
	// X and Y are its step on each tick of a long round, if it IsBound to that.
	X, Y float32
	// LastX and LastY are the way that it last moved, which it does not go back on for Momentum ticks.
	LastX, LastY int8
	Momentum     uint8
	// Queue is more than the least that anyone whom it waits for has waited, or zero if it waits for nobody.
	Queue uint16
	// Stalled counts the rounds for which it has been held up. Hold is the ticks for which it is to stand,
	// and Grace those for which it keeps the ticket of a narrow place that it has left.
	Stalled, Hold, Grace uint8
	// Contest is how fresh its news is of others crossing ahead, and Veer how far it has turned right for that.
	Contest, Veer uint8
	// Side is the ticks for which it keeps to the side that it is passing on: above zero to the right.
	Side    int8
	IsBound bool
	// IsJostled is set if it had a neighbour within a step.
	IsJostled bool
	// IsPressing is set if it has begun an order on the last round, and IsShoving if that may be to one who stands.
	IsPressing, IsShoving bool
	// WasShoved is set if it has been, as it stood.
	WasShoved bool
	// HasSettled is set once it has given up looking for a way round the crowd at its goal.
	HasSettled bool
}

// stuck is the most that Stalled counts to.
const stuck = 4

// Granted returns the step for a tick of a long round, given the one that the body wants or nil.
func (m *Manner) Granted(wanted *Step) gmath.Vec {
	switch {
	case wanted != nil && (!m.IsBound || wanted.Left == 0 && !m.IsJostled): // a person should feel no delay
		return geom.Scale(wanted.Heading, wanted.Stride)
	case wanted == nil && m.Order.Rank == 0:
		return gmath.Vec{}
	}
	return gmath.Vec{X: float64(m.X), Y: float64(m.Y)}
}

// IsHeld reports whether it is walking, and has been held up.
func (m *Manner) IsHeld() bool { return m.Stalled|m.Hold > 0 }

// IsPossible is for one from a file.
func (m *Manner) IsPossible() bool {
	order := geom.Len(m.Order.step())
	return order+math.Abs(float64(m.X))+math.Abs(float64(m.Y)) <= math.MaxFloat32 && (order > 0 || m.Order.Rank == 0)
}

// Hash sums it up, with a number that tells whose it is.
func (m *Manner) Hash(whose uint64) uint64 {
	counts := uint64(m.Queue)
	for _, count := range [...]uint8{m.Stalled, m.Hold, m.Grace, m.Contest, m.Veer} {
		counts = counts<<8 | uint64(count)
	}
	last := uint64(0)
	for _, small := range [...]int8{m.Side, m.LastX, m.LastY, int8(m.Momentum)} {
		last = last<<8 | uint64(uint8(small))
	}
	for _, flag := range [...]bool{m.IsBound, m.IsJostled, m.IsPressing, m.IsShoving, m.WasShoved, m.HasSettled, m.Order.IsGentle} {
		counts = counts<<1 | uint64(btoi(flag))
	}
	pair := func(x, y float32) uint64 { return uint64(math.Float32bits(x+0))<<32 | uint64(math.Float32bits(y+0)) }
	return digest.Mix(digest.Mix(digest.Scramble(whose<<32|last), m.Ticket, counts)^pair(m.X, m.Y), m.Order.Rank, pair(m.Order.X, m.Order.Y))
}

// countDown takes a round off a number of ticks.
func (c *Crowd) countDown(ticks uint8) uint8 { return ticks - min(ticks, uint8(c.ticks)) }

// remember ends a body's round.
func (c *Crowd) remember(m *mover, taken gmath.Vec) {
	was, next := &m.was, &m.next
	isSlow := geom.Dot(taken, m.way) < float64(m.pace*0.3)
	c.noteMomentum(m, taken)
	switch {
	case !m.walks():
	case next.Order.Rank >= narrowClass:
		next.Hold = longHold
	case next.Order.Rank > 0:
		next.Hold = max(shortHold, was.Hold)
	default:
		next.Hold = c.countDown(was.Hold)
	}
	if m.IsPolite && m.meetsStander { // it has come to the crowd round its goal
		next.Queue = 0
	}
	next.HasSettled = (was.HasSettled || m.Waited >= settleAfter) && (m.IsPolite || m.Stride == 0)
	next.IsJostled = m.contact > 0 || m.isHemmedIn
	next.WasShoved = was.WasShoved || m.Stride == 0 && next.Order.Rank > 0
	next.IsPressing = m.hasOrdered && was.Order.Rank == 0
	next.IsShoving = next.IsPressing && (was.IsShoving || m.Waited >= shoveAfter && !m.IsPolite)
	switch {
	case m.Stride == 0:
	case isSlow || m.pace == 0 || next.Order.Rank > 0:
		next.Stalled = min(was.Stalled+1, stuck)
	case was.Stalled > 0:
		next.Stalled = c.countDown(was.Stalled)
	default:
		next.Grace = c.countDown(next.Grace)
		if next.Grace == 0 && m.contact == 0 && m.walks() {
			next.Ticket = 0
		}
	}
}

// noteMomentum is what keeps a body from shaking between two minds.
func (c *Crowd) noteMomentum(m *mover, taken gmath.Vec) {
	if squared, least := geom.Dot(taken, taken), m.Radius/256; squared > float64(least*least) {
		way := geom.Scale(taken, math.MaxInt8/math.Sqrt(squared))
		m.next.LastX = int8(way.X)
		m.next.LastY = int8(way.Y)
		m.next.Momentum = momentum
	} else if c.countDown(m.was.Momentum) > 0 {
		m.next.Momentum = c.countDown(m.was.Momentum)
		m.next.LastX = m.was.LastX
		m.next.LastY = m.was.LastY
	}
}
