package workbench

import (
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/sim"
)

// cursor is a run that goes about on a track. At rest it has made the changes of its
// tick, but for the input, which waits in case a person takes over.
type cursor struct {
	*track
	run  sim.Rewindable
	next int // in the script

	lanes    *Lanes // of the pawn that it watches, or nil
	witness  *inspect.Witness
	whole    bool // the witness has seen everything from the start
	unfollow func()
	begun    []*outline.Part // on the latest tick
}

// now is on the watched agent's own clock in a live game, which may have no other.
func (c *cursor) now() ai.Tick {
	if c.about.Live && c.watched() != ai.None {
		return inspect.Agent{Crowd: c.run.Crowd(), Actor: c.watched()}.LatestTick() + 1
	}
	return c.run.Now()
}

func (c *cursor) watched() ai.Actor {
	if c.lanes == nil {
		return ai.None
	}
	return c.witness.Actor()
}

// jump goes to a keyframe. It fails only if the scenario cannot start.
func (c *cursor) jump(k *keyframe) (err error) {
	var run sim.Run = c.run
	if c.run == nil || k.state == nil {
		run, err = c.origin.Begin(sim.Start{Seed: c.seed, Duration: ai.Forever})
	}
	if err == nil && k.state != nil {
		run, err = run.(sim.Rewindable).LoadState(k.state)
		if err != nil && c.about.Foreign { // the long way round is still open
			c.doWithoutKeys(err)
			return c.jump(c.keyAt(0))
		}
	}
	if err != nil {
		return err
	}
	c.run = run.(sim.Rewindable)
	c.next = k.next
	c.verify(c.run, k)
	if !c.about.Foreign {
		run.Crowd().Threads = c.threads
	}
	c.listen()
	if c.lanes != nil && k.witness != nil {
		c.inherit(k.witness)
	}
	c.catchUp(false)
	return nil
}

// listen begins to watch the pawn, if there is one, knowing nothing of its past.
func (c *cursor) listen() {
	if c.unfollow != nil {
		c.unfollow()
	}
	c.unfollow = nil
	c.witness = nil
	c.whole = false
	if c.lanes == nil {
		return
	}
	who := c.lanes.who
	c.witness = inspect.Await(c.run.Crowd(), who)
	c.whole = c.about.Live || c.now() <= c.lanes.from
	c.unfollow = host.CrowdOf(c.run.Crowd()).Follow(c.note, func(other inspect.Identity) bool { return other == who })
}

func (c *cursor) note(r *ai.Record) {
	c.witness.Note(r)
	if r.Part != nil && c.witness.Begins(r) {
		c.begun = append(c.begun, r.Part)
	}
}

// inherit takes on the memory of a witness that has seen everything up to this tick.
func (c *cursor) inherit(witness *inspect.Witness) {
	c.witness = witness.For(c.run.Crowd())
	c.whole = true
}

func (c *cursor) catchUp(withInput bool) {
	for ; c.next < len(c.script) && c.script[c.next].Tick <= c.now() && (withInput || c.script[c.next].Input == nil); c.next++ {
		_ = c.run.Apply(c.script[c.next]) // a key that an edit has since taken away is not written
	}
}

// step runs one tick, if there is one to run.
func (c *cursor) step() bool {
	c.begun = c.begun[:0]
	if c.about.Live {
		return c.stepLive()
	}
	from := c.now()
	if from == c.reached && c.stopped() {
		return false
	}
	c.catchUp(true)
	if err := c.timed(c.run); err != nil {
		c.reached, c.fault = from, err
		if c.jump(c.keyAt(from)) == nil { // the fault has left the tick half done
			c.seek(from, time.Time{})
		}
		return false
	}
	if c.now() > c.reached {
		c.extend(c.run)
	}
	c.keep(c.run, c.next)
	if c.whole && c.lanes != nil {
		c.lanes.note(c.now(), c.witness)
		if k := c.keyAt(c.now()); k.tick == c.now() && k.witness == nil {
			k.witness = c.witness.For(c.run.Crowd())
		}
	}
	c.catchUp(false)
	return true
}

func (c *cursor) stepLive() bool {
	err := c.run.Tick()
	if c.watched() != ai.None {
		c.lanes.noteRecent(c.now(), c.witness)
	}
	return err == nil
}

// seek goes towards a tick until a deadline, if it has one, and reports whether it has
// gone as far as it can.
func (c *cursor) seek(to ai.Tick, deadline time.Time) bool {
	k := c.keyAt(to)
	if c.run == nil || to < c.now() || k.tick > c.now() || c.lanes != nil && !c.whole && k.witness != nil {
		if c.jump(k) != nil {
			return true
		}
	}
	for c.now() < to && c.step() {
		if !deadline.IsZero() && time.Now().After(deadline) {
			return c.now() == to
		}
	}
	return true
}
