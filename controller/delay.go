package controller

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn"
	"github.com/btarena/arena/pawn/geom"
)

// A walk is blocked once it has been held up for so long: by those who stand, by a queue that does not move, or by anything.
const (
	patience      = 3 * ai.TicksPerSecond
	queuePatience = 10 * ai.TicksPerSecond
	longestWait   = 600 * ai.TicksPerSecond
)

// gainsToForget is enough that being pushed to and fro is not taken for getting on.
const gainsToForget = 8

// delay is how a walk has been held up since it last got nearer. It is zero for one that has not.
type delay struct {
	target gmath.Vec // as it was when this began
	left   float32   // likewise
	ticks  uint16
	// hopeless counts those since anyone whom it waits for got on.
	hopeless uint16
	// alone counts those since it last waited for a walker.
	alone   uint16
	gains   uint8 // in a row, with no hold-up between
	isOn    bool
	isTaken bool // someone stands where it is going
}

func (d *delay) isBlocked() bool {
	return d.alone >= patience || d.hopeless >= queuePatience || d.ticks >= longestWait
}

// wait keeps count for a pawn whose last step has not led where it should. It returns Running unless the walk is blocked.
func (r *route) wait(c *ai.Context, e *errand, step *pawn.Step) ai.Status {
	stage, d := Stage(c), &r.delay
	at := stage.Pawns[c.Self()].Pos
	if r.next == (gmath.Vec{}) { // it has yet to take one
		step.IsPolite = stage.IsJostled(c.Self()) && r.isTaken(c, e)
		return ai.Running
	}
	isHeld := geom.Dot(r.next.Sub(at), step.Heading) >= float64(0.75*step.Stride) || step.Stride < e.stride/4
	margin := min(stage.Traits(c.Self()).Radius/2, float64(20*e.stride))
	hasMoved := geom.Dist(e.target, d.target) > margin && !r.fallsShort()
	switch isNearer := float64(step.Left) < float64(d.left)-margin; {
	case !d.isOn && !isHeld:
	case !isHeld && (hasMoved || isNearer && d.gains >= gainsToForget):
		*d = delay{}
	case !d.isOn:
		*d = delay{target: e.target, left: step.Left, isOn: true}
	case isNearer:
		*d = delay{target: d.target, left: step.Left, isOn: true, gains: d.gains + 1, isTaken: d.isTaken}
	}
	if isHeld {
		const looksEvery = 16
		if d.ticks%looksEvery == 0 {
			d.isTaken = r.isTaken(c, e)
		}
		d.gains = 0
		d.ticks++
		d.hopeless++
		d.alone++
	}
	if waited, isQueueing := stage.Queue(c.Self()); isQueueing {
		d.hopeless = uint16(min(int(d.hopeless), waited))
		d.alone = 0
	}
	step.Waited = d.hopeless
	step.IsPolite = d.isTaken
	switch {
	case e.isPartial && r.fallsShort() && d.isTaken && d.ticks >= patience/3:
		return ai.Success
	case !d.isBlocked():
		return ai.Running
	case e.stride == 0:
		return c.FailBecause("it is blocked: its speed is 0")
	case e.isPartial || e.acceptsCrowd && d.isTaken:
		return ai.Success
	}
	if !c.Tracing() {
		return ai.Failure
	}
	return c.FailBecause("it is blocked: %s keeps it from %s", blockerName(stage, c.Self(), c.Name), ai.ValueOf(e.target).Brief())
}

// isTaken reports whether the end of the walk is in sight, and is a pawn or has one on it.
func (r *route) isTaken(c *ai.Context, e *errand) bool {
	isInSight := r.Waypoint == e.target || r.Waypoint == r.goal
	return isInSight && (e.stop > 0 || Stage(c).IsTaken(r.Waypoint, e.reach, c.Self()))
}

// fallsShort reports whether walls keep the walk from its target.
func (r *route) fallsShort() bool { return r.planned && r.goal != r.target }

func blockerName(stage *pawn.Stage, a ai.Actor, name func(ai.Actor) string) string {
	if blocker := stage.Blocker(a); blocker != ai.None {
		return name(blocker)
	}
	return "something"
}

// Delay says how long the pawn's walk has been held up and by whom, if it has been for more than a moment.
func (c AIController) Delay() string {
	const moment = ai.TicksPerSecond / 2
	r, walks := c.route()
	if !walks || r.delay.ticks < moment {
		return ""
	}
	return fmt.Sprintf("It has been held up for %s, now by %s.", ai.Duration(r.delay.ticks), blockerName(c.Stage, c.Actor, c.Crowd.Name))
}
