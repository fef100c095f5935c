package ai

import "fmt"

// Tick is [Crowd.Advance] by one tick, a sixtieth of a second.
func (cr *Crowd) Tick() error {
	if err := cr.inner().Allows("Crowd.Tick"); err != nil {
		return err
	}
	return cr.inner().Tick()
}

// Advance lets every agent think once, in order, delivers what they sent, and moves the clock on by some
// seconds. Call it on each frame, with a fixed step or a varying one; a shorter step is slow motion.
//
// An agent that meets a fault is stopped, with its tasks ended, and the rest go on. Its [RunError] is
// returned this once; several are joined, as by [errors.Join].
func (cr *Crowd) Advance(seconds float64) error {
	if err := cr.inner().Allows("Crowd.Advance"); err != nil {
		return err
	}
	return cr.inner().Advance(seconds)
}

// AdvanceAgent is [Crowd.Advance] for one agent and its own clock, as from a system's loop. The agent is
// then paused, so that the crowd's ticks, if there are any, pass it over. What it sends reaches each
// recipient when that one next thinks.
func (cr *Crowd) AdvanceAgent(a Actor, seconds float64) error {
	if err := cr.inner().Allows("Crowd.AdvanceAgent", a); err != nil {
		return err
	}
	return cr.inner().AdvanceAgent(a, seconds)
}

// Now returns the number of whole ticks that the crowd's clock has run.
func (cr *Crowd) Now() Tick { return cr.inner().Now() }

// Pause stops an agent and its clock, with nothing aborted. Its timers stand still, and its events wait for it.
func (cr *Crowd) Pause(a Actor) error { return cr.setPaused("Crowd.Pause", a, true) }

// Resume undoes [Crowd.Pause].
func (cr *Crowd) Resume(a Actor) error { return cr.setPaused("Crowd.Resume", a, false) }

func (cr *Crowd) setPaused(method string, a Actor, paused bool) error {
	err := cr.inner().Allows(method, a)
	if err == nil {
		cr.inner().SetPaused(a, paused)
	}
	return err
}

// Paused reports whether an agent is paused.
func (cr *Crowd) Paused(a Actor) bool {
	return cr.inner().Knows("Crowd.Paused", a) && cr.inner().Paused(a)
}

// ThinkEvery lets an agent think only once in each period, and at once when it has an event; 0 is every frame again.
// Its timers keep time, and [Context.Dt] covers the frames between. Agents' turns are spread over the period.
func (cr *Crowd) ThinkEvery(a Actor, period Duration) error {
	if period < 0 {
		return fmt.Errorf("Crowd.ThinkEvery: a period cannot be negative, and is %d ticks", period)
	}
	err := cr.inner().Allows("Crowd.ThinkEvery", a)
	if err == nil {
		cr.inner().SetPeriod(a, period)
	}
	return err
}
