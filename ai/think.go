package ai

import (
	"slices"
)

// BatchSize is how many agents think in a row on one thread: those whose actors
// give the same result when divided by it. A host can keep a list for each batch
// without locks, and read the lists in order for a result that no thread count changes.
const BatchSize = 512

type batch struct {
	wake    Tick // the earliest of its agents'
	thought int32
	senseAt Tick
	ordered bool // it holds an agent that shares state with its team
	err     error
	out     output
}

// output is what thinking gives out, held until it can be passed on in order.
type output struct {
	letters []letter
	records []Record
}

// Tick lets every agent think, in order, and delivers what they sent. After a
// [RunError] the crowd is stopped, and returns that error again.
func (cr *Crowd) Tick() error {
	if cr.err != nil {
		return cr.err
	}
	if cr.NeverSleep {
		for _, g := range cr.groups {
			cr.wakeGroup(g)
		}
	}
	if !cr.pool.planned {
		cr.markOrdered()
	}
	threads := cr.threadsWorthUsing()
	for len(cr.pool.contexts) < threads {
		cr.pool.contexts = append(cr.pool.contexts, &paddedContext{Context: Context{crowd: cr, host: cr.host, lists: &lists{}}})
	}
	if threads > 1 {
		cr.thinkInParallel(threads)
	} else {
		for i := range cr.batches {
			if cr.batches[i].wake <= cr.now {
				cr.thinkBatch(&cr.pool.contexts[0].Context, i)
			}
			if cr.tracer.followsAll() && !cr.passRecords(i) {
				break
			}
		}
	}
	cr.mail.clear(cr)
	cr.now++
	for i := range cr.batches {
		b := &cr.batches[i]
		cr.flush(&b.out)
		if b.err != nil {
			cr.err = b.err
			break
		}
	}
	cr.settleTeams()
	return cr.err
}

// AsleepUntil returns the next tick on which an agent could think, if the crowd is left alone.
func (cr *Crowd) AsleepUntil() Tick {
	if cr.NeverSleep || cr.mail.count > 0 {
		return cr.now
	}
	until := Never
	for i := range cr.batches {
		until = min(until, cr.batches[i].wake)
	}
	return max(until, cr.now)
}

// SkipTo stands for the ticks before the given one, which is no later than [Crowd.AsleepUntil].
func (cr *Crowd) SkipTo(tick Tick) { cr.now = tick }

func (cr *Crowd) thinkBatch(c *Context, index int) {
	b := &cr.batches[index]
	defer c.Catch(&b.err)
	c.now = cr.now
	c.out = &b.out
	c.group = nil
	c.tracing = false
	first := Actor(index * BatchSize)
	wakes := cr.wake[first:min(int(first)+BatchSize, cr.Len())]
	if b.ordered {
		// One agent can wake a later one, so who is due is not known beforehand.
		b.wake = Never
		b.thought = 0
		for i := range wakes {
			if wakes[i] <= c.now {
				cr.walk(c, first+Actor(i))
				b.thought++
			}
			b.wake = min(b.wake, wakes[i])
		}
		return
	}
	due, earliest := dueAmong(wakes, first, c.now, &c.lists.due)
	for b.thought = int32(len(due)); len(due) > 0; {
		c.become(due[0])
		ofGroup := len(due)
		if end := c.group.first + c.group.count; due[ofGroup-1] >= end {
			ofGroup, _ = slices.BinarySearch(due, end)
		}
		walkers := due[:ofGroup]
		if sensor := c.group.program.sensor; sensor != nil && b.senseAt <= c.now && !cr.tracer.followsAny(due[0], due[ofGroup-1]) {
			var soonest Tick
			walkers, soonest = sensor.run(c, walkers)
			earliest = min(earliest, soonest)
			if len(walkers) > BatchSize/4 && len(walkers) > ofGroup*7/8 {
				b.senseAt = c.now + 16 // they are busy, so looking for calm ones is wasted
			}
		}
		for _, a := range walkers {
			earliest = min(earliest, cr.walk(c, a))
		}
		due = due[ofGroup:]
	}
	b.wake = earliest
}

// dueAmong lists the agents that are due, and finds when the soonest of the rest is.
func dueAmong(wakes []Tick, first Actor, now Tick, list *[BatchSize]Actor) (due []Actor, soonest Tick) {
	count := uint(0)
	soonest = Never
	for i, wake := range wakes {
		if wake <= now {
			list[count%BatchSize] = first + Actor(i)
			count++
		} else {
			soonest = min(soonest, wake)
		}
	}
	return list[:count], soonest
}

func (c *Context) become(a Actor) {
	g := c.group
	if g == nil || uint32(a-g.first) >= uint32(g.count) {
		g = c.crowd.group(a)
		c.join(g)
	}
	c.self = a
	c.memory = blockAt(g.memory, int(a-g.first)*g.stride)
	c.hasEvents = false
}

func (c *Context) join(g *Group) {
	c.group = g
	c.params = blockAt(g.params.words, 0)
	c.part = 0
}

// walk walks an agent's brain once, and returns the next tick on which a walk could
// have any effect, short of an event or a write from outside.
func (cr *Crowd) walk(c *Context, a Actor) Tick {
	c.become(a)
	c.tracing = cr.tracer.sink != nil && cr.tracer.follows(a)
	p := c.group.program
	state := p.state.Of(c)
	c.wake = Never
	c.stirs = 0
	switch {
	case *state == running:
		if p.root.Update(c) != Running {
			*state = idle
			c.stirs = unsettled
		}
	case *state == stopped || p.root == nil:
		cr.wake[a] = Never
		return Never
	case p.root.Start(c) == Running:
		*state = running
	default:
		c.stirs |= repeats
	}
	wake := max(c.wake, c.now+1)
	if c.stirs >= repeats|acted { // unsettled, or both of these
		wake = c.now + 1
	}
	if p.sensor != nil {
		*p.sensor.calmUntil.Of(c) = wake
	}
	if p.leading != nil {
		wake = min(wake, *p.leading.next.Of(c))
	}
	cr.wake[a] = wake
	return wake
}

// passRecords gives a batch's records to the sink at once, and their memory to the next batch,
// so that tracing a crowd takes little of it. It reports whether the batch ended well.
func (cr *Crowd) passRecords(index int) bool {
	b := &cr.batches[index]
	for i := range b.out.records {
		cr.tracer.sink(&b.out.records[i])
	}
	b.out.records, cr.batches[(index+1)%len(cr.batches)].out.records = nil, b.out.records[:0]
	return b.err == nil
}

func (cr *Crowd) flush(out *output) {
	for i := range out.records {
		cr.tracer.sink(&out.records[i])
	}
	for i := range out.letters {
		cr.mail.count++
		if l := &out.letters[i]; l.to >= 0 && l.radius == everywhere {
			cr.deliver(l, Actor(l.to))
		} else {
			cr.post(l)
		}
	}
	out.records = out.records[:0]
	out.letters = out.letters[:0]
}
