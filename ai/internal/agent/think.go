package agent

import (
	"errors"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// paddedContext keeps two threads from writing to one cache line.
type paddedContext struct {
	Context
	_ [128]byte
}

// Tick is [Crowd.Advance] by one tick.
func (cr *Crowd) Tick() error { return cr.advance(oneTick) }

// Advance lets every agent think, in order, delivers what they sent, and moves the clock on. An
// agent that meets a fault is stopped.
func (cr *Crowd) Advance(seconds float64) error {
	s, err := stepOf(seconds, cr.now)
	if err != nil {
		return err
	}
	return cr.advance(s)
}

func (cr *Crowd) advance(s step) error {
	if cr.needsScrubbing() {
		cr.release()
	}
	if cr.paramNames.unchecked != nil && cr.living > 0 {
		cr.checkEarlyParams()
	}
	if cr.hasExpiring {
		cr.expire()
	}
	if cr.NeverSleep {
		cr.wakeAll()
	}
	cr.step = s
	cr.independent = cr.independent && s == oneTick // columns know nothing of phases
	cr.clock = s.from(cr.now)
	cr.thinkAll()
	cr.endMail()
	cr.latest = cr.now
	cr.now = cr.clock.next
	cr.busy = reporting
	var faults []*RunError
	for i := range cr.results {
		result := &cr.results[i]
		cr.flush(result)
		if result.faults != nil {
			faults = append(faults, result.faults...)
			result.faults = nil
		}
	}
	cr.busy = free
	cr.settleTeams()
	for _, fault := range faults {
		if !cr.Stopped(fault.Actor) {
			cr.abandon(fault.Actor, fault)
		}
	}
	if misuse := cr.problems.misuse.Load(); misuse != nil {
		cr.problems.misuse.Store(nil)
		cr.problems.faults = append(cr.problems.faults, *misuse)
	}
	return cr.finish()
}

func (cr *Crowd) thinkAll() {
	threads := 1
	if cr.Threads > 1 && !cr.tracer.followsAll() { // the sink would take most of the time
		threads = cr.table.ThreadsWorthUsing(cr.now.tick, cr.Threads)
	}
	for len(cr.contexts) < threads {
		cr.contexts = append(cr.contexts, &paddedContext{Context: Context{crowd: cr, host: cr.host}})
	}
	cr.busy = thinking
	if threads > 1 {
		cr.table.Spread(cr.now.tick, threads, cr.inBatch)
		return
	}
	for i := range cr.table.Batches {
		if cr.table.Batches[i].Wake <= cr.now.tick {
			cr.thinkBatch(0, i)
		}
		if cr.tracer.followsAll() {
			cr.passRecords(i)
		}
	}
}

// AsleepUntil returns the next tick on which an agent could think, if the crowd is left alone.
func (cr *Crowd) AsleepUntil() value.Tick {
	if cr.NeverSleep || !cr.mail.IsEmpty() || cr.needsScrubbing() {
		return cr.now.tick
	}
	until := cr.table.Earliest()
	if cr.hasExpiring {
		until = min(until, cr.nextExpiry())
	}
	return max(until, cr.now.tick)
}

// SkipTo stands for the ticks before the given one, which is no later than [Crowd.AsleepUntil].
func (cr *Crowd) SkipTo(tick value.Tick) {
	cr.now.tick = tick
	cr.latest.tick = max(tick-1, 0)
}

func (cr *Crowd) thinkBatch(thread, index int) {
	c := &cr.contexts[thread].Context
	b := &cr.table.Batches[index]
	result := &cr.results[index]
	c.out = result
	first, wakes := cr.table.Of(index)
	b.Wake = value.Never
	b.Thought = 0
	inColumns := cr.independent && !b.Ordered && len(wakes) >= fewestForColumns
	if inColumns && c.columns == nil {
		c.columns = &columns{}
	}
	for span := (schedule.Span{First: first, End: first + value.Actor(len(wakes))}); span.Len() > 0; {
		cr.reset(c)
		fault, faulted := errors.AsType[*RunError](c.thinkUntilFault(b, span, inColumns))
		if !faulted {
			break
		}
		result.faults = append(result.faults, fault)
		b.Wake = 0
		span.First = fault.Actor + 1
	}
	if inColumns && c.columns.filled > 0 {
		cr.reset(c)
		c.followBuckets(b)
		result.sort()
	}
}

func (cr *Crowd) reset(c *Context) {
	c.clock = cr.clock
	c.cohort = nil
	c.mode = direct
	c.tracing = false
	c.eventsOf = value.None
}

func (c *Context) thinkUntilFault(b *schedule.Batch, span schedule.Span, inColumns bool) (fault error) {
	defer c.Catch(&fault)
	soonest, thought := c.thinkInRow(span, inColumns)
	b.Wake = min(b.Wake, soonest)
	b.Thought += thought
	return nil
}

// thinkInRow lets those of some agents think who are due, or leaves them for columns. One may wake a later one.
func (c *Context) thinkInRow(span schedule.Span, inColumns bool) (soonest value.Tick, thought int32) {
	soonest = value.Never
	wakes := c.crowd.table.Wakes[:span.End]
	for a := span.First; uint(a) < uint(len(wakes)); a++ {
		wake := wakes[a]
		if wake > c.now.tick {
			a, soonest = skipSleepers(wakes, a, c.now.tick, soonest)
			continue
		}
		r := &c.crowd.rows[a]
		c.become(a, r)
		switch {
		case r.paced:
			wake = c.crowd.thinkPaced(c, r, wake == 0)
		case wake == 0 || r.plan == nil || c.now.tick >= r.calmUntil:
			wake = c.crowd.walk(c, r, wake == 0)
		case inColumns && c.columns.hasRoomFor(r):
			a += c.columns.join(c.crowd, schedule.Span{First: a, End: span.End}, c.now.tick) - 1
			continue
		default:
			soonest = min(soonest, c.follow(r, span.End))
			thought += int32(c.self-a) + 1
			a = c.self
			continue
		}
		wakes[a] = wake
		soonest = min(soonest, wake)
		thought++
	}
	return soonest, thought
}

// skipSleepers finds the last of the agents in a row that are not due. Inlined, it runs out of registers.
//
//go:noinline
func skipSleepers(wakes []value.Tick, from value.Actor, now, soonest value.Tick) (value.Actor, value.Tick) {
	for i, wake := range wakes[from:] {
		if wake <= now {
			return from + value.Actor(i) - 1, soonest
		}
		soonest = min(soonest, wake)
	}
	return value.Actor(len(wakes)) - 1, soonest
}
