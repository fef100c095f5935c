package agent

import (
	"fmt"
	"math"

	"github.com/btarena/arena/ai/internal/value"
)

// Between ticks, time is counted in flicks, of which the common frame rates each have a whole number.
const flicksPerTick = 705_600_000 / value.TicksPerSecond

// moment is a tick, and how many flicks of it have passed.
type moment struct {
	tick  value.Tick
	phase int32
}

func momentAt(flicks int64) moment {
	return moment{value.Tick(flicks / flicksPerTick), int32(flicks % flicksPerTick)}
}

func (m moment) flicks() int64 { return int64(m.tick)*flicksPerTick + int64(m.phase) }

// clock is when an agent is thinking, and when it can next.
type clock struct {
	now, next moment
	dt        float64
}

// step is a length of time, as given and in flicks.
type step struct {
	seconds float64
	flicks  int64
}

var oneTick = step{1.0 / value.TicksPerSecond, flicksPerTick}

// stepOf rounds up, so that steps that add up to a duration are not a hair short of it.
func stepOf(seconds float64, from moment) (step, error) {
	flicks := math.Ceil(float64(seconds*(flicksPerTick*value.TicksPerSecond)) - 0.01)
	switch {
	case !(seconds >= 0):
		return step{}, fmt.Errorf("a step is a number of seconds from 0 up, not %v", seconds)
	case flicks >= float64(moment{tick: value.Never}.flicks()-from.flicks()):
		return step{}, fmt.Errorf("a step of %v s goes past the end of the clock, which runs for 414 days", seconds)
	}
	return step{seconds, max(1, int64(flicks))}, nil
}

func (s step) from(now moment) clock { return clock{now, momentAt(now.flicks() + s.flicks), s.seconds} }

// Now returns the current tick.
func (c *Context) Now() value.Tick { return c.now.tick }

// Dt returns the seconds that this thought stands for.
func (c *Context) Dt() float64 { return c.dt }

// Seconds returns the time since tick 0.
func (c *Context) Seconds() float64 {
	return (float64(c.now.tick) + float64(c.now.phase)/flicksPerTick) / value.TicksPerSecond
}

// Timer is a moment that each agent has one of. It runs out as far into its tick as it was
// set, so that a duration is as long at any frame rate. At first it has run out.
type Timer struct {
	Tick  Slot[value.Tick]
	Phase Slot[int32]
}

// Set starts the timer.
func (t *Timer) Set(c *Context, d value.Duration) { t.SetTo(c, c.now.tick.Add(d)) }

// SetTo is [Timer.Set] for a tick.
func (t *Timer) SetTo(c *Context, tick value.Tick) {
	*t.Tick.Of(c) = tick
	*t.Phase.Of(c) = c.now.phase
}

// SetToNext makes the timer run out when the agent can next think.
func (t *Timer) SetToNext(c *Context) {
	*t.Tick.Of(c) = c.next.tick
	*t.Phase.Of(c) = c.next.phase
}

// Clear makes the timer as it was at first.
func (t *Timer) Clear(c *Context) {
	*t.Tick.Of(c) = 0
	*t.Phase.Of(c) = 0
}

// Runs reports whether the timer has yet to run out.
func (t *Timer) Runs(c *Context) bool { return c.IsBefore(*t.Tick.Of(c), t.Phase) }

// Waits is [Timer.Runs], and wakes the agent when the timer runs out.
func (t *Timer) Waits(c *Context) bool {
	tick := *t.Tick.Of(c)
	if !c.IsBefore(tick, t.Phase) {
		return false
	}
	c.WakeAt(tick)
	return true
}

// IsBefore is [Timer.Runs] for a timer whose tick is kept elsewhere.
func (c *Context) IsBefore(tick value.Tick, phase Slot[int32]) bool {
	return c.now.tick < tick || c.now.tick == tick && c.now.phase < *phase.Of(c)
}

// Phase returns how far into its tick the agent is.
func (c *Context) Phase() int32 { return c.now.phase }

// Left returns how long after the context's tick a timer runs out. A nil one has run out.
func (c *Context) Left(timer *Timer) value.Duration {
	switch {
	case timer == nil:
		return 0
	case *timer.Tick.Of(c) == value.Never:
		return value.Forever
	}
	return value.Duration(max(0, *timer.Tick.Of(c)-c.now.tick))
}
