package workbench

import (
	"io"
	"slices"
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/sim"
)

// Timeline is a run that can be taken to any tick that it has had, and changed from there.
type Timeline struct {
	shown cursor
	scout *cursor // follows the watched pawn through the past
	goal  ai.Tick

	ghost     *cursor
	ghostFrom ai.Tick
}

func newTimeline(t *track) (*Timeline, error) {
	line := &Timeline{shown: cursor{track: t}}
	return line, line.shown.jump(t.keyAt(0))
}

// Run returns the run at the tick that is shown. Going back may replace it with another.
func (t *Timeline) Run() sim.Rewindable { return t.shown.run }

// Now returns the number of ticks before the moment that is shown.
func (t *Timeline) Now() ai.Tick { return t.shown.now() }

// Goal returns where [Timeline.Seek] was last told to go, or else [Timeline.Now].
func (t *Timeline) Goal() ai.Tick {
	if t.Live() {
		return t.Now()
	}
	return t.goal
}

// End returns how far the run, or the input for it, is known.
func (t *Timeline) End() ai.Tick {
	if t.Live() {
		return t.Now()
	}
	return t.shown.end()
}

// Live reports whether the game can only go forwards.
func (t *Timeline) Live() bool { return t.shown.about.Live }

// Trouble says what is wrong with going back in time, or is nil.
func (t *Timeline) Trouble() error { return t.shown.trouble }

// SetThrifty makes ticks cost next to nothing more than the game's own, and going back to them slower.
func (t *Timeline) SetThrifty(thrifty bool) { t.shown.thrifty = thrifty }

// JustBegan reports whether the latest step started a node of the watched pawn, entered a state or took a transition.
func (t *Timeline) JustBegan(p *outline.Part) bool { return slices.Contains(t.shown.begun, p) }

// Fault returns what stops the next tick, if anything does.
func (t *Timeline) Fault() error {
	if t.Now() == t.shown.reached {
		return t.shown.fault
	}
	return nil
}

// Changes lists all that has been done to the run, or will be.
func (t *Timeline) Changes() []sim.Change { return t.shown.script }

// HistoryBytes returns about how much the snapshots take.
func (t *Timeline) HistoryBytes() int { return t.shown.bytes() }

// Step runs a tick, if it can. It takes the person's input only at the [Timeline.End].
func (t *Timeline) Step(input sim.Input) bool {
	if c := &t.shown; t.Now() >= t.End() && !c.stopped() {
		c.catchUp(true)
		before := len(c.run.History())
		_ = c.run.Apply(sim.Change{Input: &input}) // any input can be held
		c.script = append(c.script, c.run.History()[before:]...)
		c.next = len(c.script)
	}
	stepped := t.shown.step()
	t.goal = t.Now()
	return stepped
}

// Seek sets the tick that [Timeline.Work] goes to.
func (t *Timeline) Seek(to ai.Tick) { t.goal = min(max(to, 0), t.End()) }

// Work spends about so long on getting to the goal, and then on the ghost and the lanes.
// It reports whether all that is done.
func (t *Timeline) Work(budget time.Duration) bool {
	if t.Live() {
		return true
	}
	deadline := time.Now().Add(budget)
	if !t.shown.seek(t.goal, deadline) {
		return false
	}
	t.goal = t.Now()
	if t.ghost != nil && t.Now() >= t.ghostFrom && !t.ghost.seek(min(t.Now(), t.ghost.end()), deadline) {
		return false
	}
	lanes := t.shown.lanes
	if lanes == nil || lanes.Known >= t.shown.reached {
		t.scout = nil
		return true
	}
	if t.scout == nil {
		t.scout = &cursor{track: t.shown.track, lanes: lanes}
	}
	for going := t.scout.seek(lanes.Known, deadline); going && lanes.Known < t.shown.reached; {
		going = t.scout.step() && time.Now().Before(deadline)
		if !t.shown.whole && t.scout.now() == t.Now() {
			t.shown.inherit(t.scout.witness)
		}
	}
	return false
}

// Ghost returns the run as it was at this tick before the past was changed, or nil.
func (t *Timeline) Ghost() sim.Run {
	if t.ghost == nil || t.ghost.run == nil || t.Now() < t.ghostFrom || t.ghost.now() != t.Now() {
		return nil
	}
	return t.ghost.run
}

// Watch follows a pawn, for its lanes and its witness, wherever in time it is. None follows nobody.
func (t *Timeline) Watch(a ai.Actor) {
	c := &t.shown
	for i := range c.keys {
		c.keys[i].witness = nil
	}
	c.lanes = nil
	t.scout = nil
	if agent := (inspect.Agent{Crowd: t.Run().Crowd(), Actor: a}); agent.Crowd.Has(a) {
		from := c.before(agent.Identity(), c.run.Now())
		if t.Live() {
			from = agent.LatestTick() + 1
		}
		c.lanes = &Lanes{Who: agent.Label(), who: agent.Identity(), from: from, Known: from}
	}
	c.listen()
}

// Watched returns the pawn that is followed, or None if there is none or it is not there at this moment.
func (t *Timeline) Watched() ai.Actor { return t.shown.watched() }

// Lanes returns those of the watched pawn.
func (t *Timeline) Lanes() *Lanes { return t.shown.lanes }

// Witness returns that of the watched pawn. Until it is whole, it cannot be asked why.
func (t *Timeline) Witness() (w *inspect.Witness, whole bool) { return t.shown.witness, t.shown.whole }

// TakeOver forgets all that was done after this moment. What came of it stays as the ghost.
func (t *Timeline) TakeOver() {
	t.fork()
	t.shown.script = t.shown.script[:t.shown.next]
	t.shown.scripted = t.Now()
}

// fork makes this moment the furthest that has been run to.
func (t *Timeline) fork() {
	c, now := &t.shown, t.Now()
	t.goal = now
	if now < c.reached && !c.about.Foreign { // only Arena's own pawns can be drawn as outlines
		t.ghost = &cursor{track: c.track}
		t.ghostFrom = now
	}
	if now < c.reached || c.fault != nil {
		c.track = c.upto(now)
		t.scout = nil
		if c.lanes != nil {
			c.lanes.forget(now)
		}
	}
}

func isTweak(c sim.Change) bool { return c.Set != "" || c.Reload != nil }

// TweakedLater reports whether parameters or files were changed after this moment.
func (t *Timeline) TweakedLater() bool {
	return slices.ContainsFunc(t.shown.script[t.shown.next:], isTweak)
}

// change makes a change now. The input after it stays, and later tweaks go.
func (t *Timeline) change(change sim.Change) error {
	c := &t.shown
	if err := c.run.Apply(change); err != nil {
		return err
	}
	t.fork()
	c.script = append(c.script[:c.next], slices.DeleteFunc(c.script[c.next:], isTweak)...)
	change.Tick = t.Now()
	if c.next > 0 && outdates(change, c.script[c.next-1]) {
		c.script[c.next-1] = change // a drag makes one on every frame
	} else {
		c.script = slices.Insert(c.script, c.next, change)
		c.next++
	}
	return nil
}

func outdates(next, old sim.Change) bool {
	sameSetting := next.Set != "" && old.Set != "" && sim.SettingName(next.Set) == sim.SettingName(old.Set)
	sameDrag := next.Poke != nil && old.Poke != nil && next.Poke.Pawn == old.Poke.Pawn && next.Poke.Key+old.Poke.Key == ""
	return next.Tick == old.Tick && (sameSetting || sameDrag)
}

// WriteRecording writes the whole run, wherever in it the moment shown is.
func (t *Timeline) WriteRecording(w io.Writer) error {
	c := &cursor{track: t.shown.upto(t.shown.reached)}
	if err := c.jump(c.keyAt(c.reached)); err != nil {
		return err
	}
	c.seek(t.End(), time.Time{})
	if t.shown.fault != nil {
		c.step()
	}
	if c.fault != nil {
		c.catchUp(true)
	}
	return c.recorder.Write(w, c.run, c.fault)
}
