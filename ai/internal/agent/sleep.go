package agent

import "github.com/btarena/arena/ai/internal/value"

// Activity is what a walk has done that bears on whether the agent may sleep.
type Activity uint8

// The things that a walk can have done.
const (
	Acted     Activity = 1 << iota // doing the same again would not be idle
	repeats                        // something that began and ended in this walk begins again in the next
	Unsettled                      // the next walk may decide differently
	Moved                          // the next walk may take other steps, whatever their answers; see Step
)

// nextWake returns the next tick on which another walk could have an effect.
func (c *Context) nextWake() value.Tick {
	const actsAgain = Acted | repeats
	if c.activity&Unsettled != 0 || c.activity&actsAgain == actsAgain {
		return c.next.tick
	}
	return max(c.wake, c.next.tick)
}

// Note adds to what the walk has done.
func (c *Context) Note(a Activity) { c.activity |= a }

// EnterTask is [Context.Enter] for a task that may call [Context.SleepUntil].
func (c *Context) EnterTask(part int32) {
	c.part = part
	c.sleepUntil = 0
}

// IsSleeping reports whether the task has called [Context.SleepUntil].
func (c *Context) IsSleeping() bool { return c.sleepUntil != 0 }

// Sleep lets the agent sleep for as long as the task has asked, and sets a timer to when that ends.
func (c *Context) Sleep(until *Timer) {
	c.WakeAt(c.sleepUntil)
	*until.Tick.Of(c) = c.sleepUntil
	if c.sleepUntil > c.now.tick {
		*until.Phase.Of(c) = c.now.phase
	} else {
		*until.Phase.Of(c) = 0
	}
}

// SleepUntil, called from a task that returns Running, puts off its next Update
// until the given tick. An agent whose tasks all sleep costs nothing.
func (c *Context) SleepUntil(t value.Tick) { c.sleepUntil = t }

// WakeAt makes sure that the agent thinks on the given tick.
func (c *Context) WakeAt(t value.Tick) { c.wake = min(c.wake, t) }

// Poll makes sure that the agent thinks on the next tick, because it has read
// something that changes without notice, such as a position.
func (c *Context) Poll() { c.activity |= Unsettled }

// Changed tells the engine that an ai.Sleeper has had an effect.
func (c *Context) Changed() { c.activity |= Acted }

// Repeat tells the engine that what has just begun and ended will be begun again
// on the next tick. The agent sleeps instead if that would change nothing.
func (c *Context) Repeat() { c.activity |= repeats }

// Branch is what a walk had found out about sleep before it came to a branch of the brain.
type Branch struct {
	wake     value.Tick
	activity Activity
}

// EnterBranch lets an engine find out, with [Context.LeaveBranch], how long one branch can sleep.
func (c *Context) EnterBranch() Branch {
	before := Branch{c.wake, c.activity}
	c.wake = value.Never
	c.activity = 0
	return before
}

// LeaveBranch returns the next tick on which the branch has anything to do, short of what keys and events bring.
func (c *Context) LeaveBranch(before Branch) (wake value.Tick) {
	if c.activity&(repeats|Unsettled) == 0 && !c.crowd.NeverSleep {
		wake = c.wake
	}
	c.wake = min(c.wake, before.wake)
	c.activity |= before.activity
	return wake
}
