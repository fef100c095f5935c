package agent

import (
	"math"
	"slices"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// Stamp is when a key was last written and when it expires, in flicks. It is part of the
// snapshot format, so its fields keep their names.
type Stamp struct {
	// Written is one more than the time, so that it is zero before any write. Expires is zero if that is not to come.
	Written, Expires int64
}

// stamp notes a write. The first values and what a changed brain carries over are not writes.
func (e *Entry) stamp(c *Context, changed bool) {
	if c == &c.crowd.builder || c.isQuiet {
		return
	}
	isTimed := e.IsTimed || c.cohort.shared[e.SharedIndex].isTimed
	if !isTimed && !changed { // a sleeping agent would not have made it
		return
	}
	c.activity |= Acted
	now := e.timeFor(c).flicks()
	stamp := e.stampOf(c)
	*stamp = Stamp{Written: now + 1}
	if lifetime := e.Lifetime.Get(c); e.Expires.IsSet() && lifetime != value.Forever {
		stamp.Expires = now + max(1, int64(lifetime)*flicksPerTick)
	}
	if stamp.Expires != 0 && !e.Shared {
		c.crowd.expectExpiry(c.self, stamp.Expires)
	}
}

// timeFor returns the time that a key goes by. A team has no clock but the crowd's.
func (e *Entry) timeFor(c *Context) moment {
	if e.Shared {
		return c.crowd.now
	}
	return c.now
}

func (e *Entry) stampOf(c *Context) *Stamp {
	if e.Shared {
		return &c.cohort.shared[e.SharedIndex].stamp
	}
	return e.Stamp.Of(c)
}

// Age returns the seconds since an agent's key was written, for a reader that is the agent or an observer.
func (e *Entry) Age(owner, reader *Context) float64 {
	written := e.stampOf(owner).Written
	if written == 0 {
		return math.Inf(1)
	}
	now := reader.now.flicks()
	if owner == reader && e.Shared && owner.crowd.row(owner.self).paced {
		now = owner.crowd.now.flicks()
	}
	return float64(max(0, now-written+1)) / (flicksPerTick * value.TicksPerSecond)
}

// expectExpiry is safe on any thread, as each batch has its own tick. An agent with a pace of its own is looked at on every tick.
func (cr *Crowd) expectExpiry(a value.Actor, flicks int64) {
	tick := value.Tick(min(flicks/flicksPerTick, int64(value.Never)))
	if cr.rows[a].paced {
		tick = 0
	}
	batch := &cr.table.Batches[a/schedule.BatchSize]
	batch.Expiry = min(batch.Expiry, tick)
}

// expire takes the keys whose time is up back to their first values.
func (cr *Crowd) expire() {
	for i := range cr.table.Batches {
		if batch := &cr.table.Batches[i]; batch.Expiry <= cr.now.tick {
			batch.Expiry = value.Never
			first, wakes := cr.table.Of(i)
			for a := first; a < first+value.Actor(len(wakes)); a++ {
				cr.expireOwn(a)
			}
		}
	}
	for _, t := range cr.teams {
		for _, key := range t.keys {
			if key.stamp.Expires != 0 && key.stamp.Expires <= cr.now.flicks() {
				cr.expireShared(t, key)
			}
		}
	}
}

func (cr *Crowd) expireOwn(a value.Actor) {
	r := &cr.rows[a]
	for _, key := range r.cohort.program.Expiring {
		switch stamp := key.Stamp.in(r.memory); {
		case stamp.Expires == 0:
		case stamp.Expires > cr.timeOf(a, cr.now).flicks():
			cr.expectExpiry(a, stamp.Expires)
		default:
			stamp.Expires = 0
			cr.revise(a, func(c *Context) { key.Store(c, key.firstValue(c)) })
		}
	}
}

// expireShared waits for a member that has the key, to write it as.
func (cr *Crowd) expireShared(t *team, key *sharedKey) {
	for a := range t.sharers.All() {
		co := cr.rows[a].cohort
		if i := slices.Index(co.shared, key); i >= 0 {
			key.stamp.Expires = 0
			cr.revise(a, func(c *Context) { co.program.SharedKeys[i].Store(c, key.first) })
			return
		}
	}
}

// revise is [Crowd.write] for a change that does not count as a write.
func (cr *Crowd) revise(a value.Actor, put func(*Context)) {
	c := cr.beginWrite(a)
	c.isQuiet = true
	put(c)
	c.isQuiet = false
	cr.endWrite(c)
}

func (e *Entry) firstValue(c *Context) value.Value {
	for _, first := range slices.Backward(c.cohort.program.FirstValues) {
		if first.Key == e {
			return first.Value.Eval(c)
		}
	}
	return value.Zero(e.Type)
}

// nextExpiry returns a tick before which no key expires.
func (cr *Crowd) nextExpiry() value.Tick {
	next := int64(value.Never)
	for i := range cr.table.Batches {
		next = min(next, int64(cr.table.Batches[i].Expiry))
	}
	for _, t := range cr.teams {
		for _, key := range t.keys {
			if key.stamp.Expires != 0 {
				next = min(next, key.stamp.Expires/flicksPerTick)
			}
		}
	}
	return value.Tick(next)
}
