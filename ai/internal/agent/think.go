package agent

import (
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// batchResult is what came of a batch's latest tick.
type batchResult struct {
	senseAt value.Tick // when it is next worth running sensors
	err     error
	out     output
}

// paddedContext keeps two threads from writing to one cache line.
type paddedContext struct {
	Context
	_ [128]byte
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
	threads := 1
	if cr.Threads > 1 && !cr.tracer.followsAll() { // the sink would take most of the time
		threads = cr.table.ThreadsWorthUsing(cr.now, cr.Threads)
	}
	for len(cr.contexts) < threads {
		cr.contexts = append(cr.contexts, &paddedContext{Context: Context{crowd: cr, host: cr.host, lists: &lists{}}})
	}
	if threads > 1 {
		cr.table.Spread(cr.now, threads, cr.think)
	} else {
		cr.thinkInOrder()
	}
	cr.mail.Clear()
	cr.now++
	for i := range cr.results {
		result := &cr.results[i]
		cr.flush(&result.out)
		if result.err != nil {
			cr.err = result.err
			break
		}
	}
	cr.settleTeams()
	return cr.err
}

func (cr *Crowd) thinkInOrder() {
	for i := range cr.table.Batches {
		if cr.table.Batches[i].Wake <= cr.now {
			cr.thinkBatch(0, i)
		}
		if cr.tracer.followsAll() && !cr.passRecords(i) {
			return
		}
	}
}

// AsleepUntil returns the next tick on which an agent could think, if the crowd is left alone.
func (cr *Crowd) AsleepUntil() value.Tick {
	if cr.NeverSleep || !cr.mail.IsEmpty() {
		return cr.now
	}
	return max(cr.table.Earliest(), cr.now)
}

// SkipTo stands for the ticks before the given one, which is no later than [Crowd.AsleepUntil].
func (cr *Crowd) SkipTo(tick value.Tick) { cr.now = tick }

func (cr *Crowd) thinkBatch(thread, index int) {
	c := &cr.contexts[thread].Context
	b := &cr.table.Batches[index]
	result := &cr.results[index]
	defer c.Catch(&result.err)
	c.now = cr.now
	c.out = &result.out
	c.group = nil
	c.tracing = false
	c.tests = uint8(value.EncodeBool(cr.tracesTests))
	first, wakes := cr.table.Of(index)
	if b.Ordered {
		// One agent can wake a later one, so who is due is not known beforehand.
		b.Wake = value.Never
		b.Thought = 0
		for i := range wakes {
			if wakes[i] <= c.now {
				cr.walk(c, first+value.Actor(i))
				b.Thought++
			}
			b.Wake = min(b.Wake, wakes[i])
		}
		return
	}
	due, earliest := schedule.DueAmong(wakes, first, c.now, &c.lists.due)
	b.Thought = int32(len(due))
	for len(due) > 0 {
		c.become(due[0])
		ofGroup := len(due)
		if end := c.group.first + c.group.count; due[ofGroup-1] >= end {
			ofGroup, _ = slices.BinarySearch(due, end)
		}
		walkers := due[:ofGroup]
		if sensor := c.group.program.Sensor; sensor != nil && result.senseAt <= c.now && !cr.tracer.followsAny(due[0], due[ofGroup-1]) {
			var soonest value.Tick
			walkers, soonest = sensor.run(c, walkers)
			earliest = min(earliest, soonest)
			if len(walkers) > schedule.BatchSize/4 && len(walkers) > ofGroup*7/8 {
				result.senseAt = c.now + 16 // they are busy, so looking for calm ones is wasted
			}
		}
		for _, a := range walkers {
			earliest = min(earliest, cr.walk(c, a))
		}
		due = due[ofGroup:]
	}
	b.Wake = earliest
}

func (c *Context) become(a value.Actor) {
	g := c.group
	if g == nil || uint32(a-g.first) >= uint32(g.count) {
		g = c.crowd.group(a)
		c.join(g)
	}
	c.self = a
	c.memory = memory.BlockAt(g.memory, int(a-g.first)*g.stride)
	c.hasEvents = false
}

func (c *Context) join(g *Group) {
	c.group = g
	c.params = memory.BlockAt(g.params.words, 0)
	c.part = 0
}

// walk walks an agent's brain once, and returns the next tick on which a walk could
// have any effect, short of an event or a write from outside.
func (cr *Crowd) walk(c *Context, a value.Actor) value.Tick {
	c.become(a)
	c.tracing = cr.tracer.sink != nil && cr.tracer.follows(a)
	p := c.group.program
	state := p.State.Of(c)
	c.wake = value.Never
	c.activity = 0
	switch {
	case *state == running:
		if p.Behavior.Update(c) != value.Running {
			*state = idle
			c.activity = Unsettled
		}
	case *state == stopped || p.Behavior == nil:
		cr.table.Wakes[a] = value.Never
		return value.Never
	case p.Behavior.Start(c) == value.Running:
		*state = running
	default:
		c.activity |= repeats
	}
	wake := max(c.wake, c.now+1)
	if c.activity.needsNextTick() {
		wake = c.now + 1
	}
	if p.Sensor != nil {
		*p.Sensor.calmUntil.Of(c) = wake
	}
	if p.Leading != nil {
		wake = min(wake, *p.Leading.Next.Of(c))
	}
	cr.table.Wakes[a] = wake
	return wake
}

// passRecords gives a batch's records to the sink at once, and their memory to the next batch,
// so that tracing a crowd takes little of it. It reports whether the batch ended well.
func (cr *Crowd) passRecords(index int) bool {
	result := &cr.results[index]
	records := result.out.records
	for i := range records {
		cr.tracer.sink(&records[i])
	}
	result.out.records = nil
	cr.results[(index+1)%len(cr.results)].out.records = records[:0]
	return result.err == nil
}

func (cr *Crowd) flush(out *output) {
	for i := range out.records {
		cr.tracer.sink(&out.records[i])
	}
	for i := range out.letters {
		cr.mail.Next()
		if l := &out.letters[i]; l.to < 0 || l.radius != everywhere {
			cr.post(l)
		} else if to := value.Actor(l.to); cr.mail.Deliver(l.event, l.from, to) { // deliver, which is too large to be inlined
			cr.table.Wake(to)
		}
	}
	out.records = out.records[:0]
	out.letters = out.letters[:0]
}
