package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn"
	"github.com/btarena/arena/pawn/geom"
)

// A walk is blocked once it has been held up for the first of these with no hope, or for the second however the queue moves.
const (
	patience    = 3 * ai.TicksPerSecond
	longestWait = 600 * ai.TicksPerSecond
)

// delay is how a walk has been held up since it last got nearer. It is zero for one that has not.
type delay struct {
	target gmath.Vec // as it was when this began
	left   float32   // likewise
	ticks  uint16
	// hopeless counts those since anyone whom it waits for got on.
	hopeless uint16
	isOn     bool
	isTaken  bool // someone stands where it is going
}

// wait keeps count for a pawn whose last step has not led where it should. It returns Running unless the walk is blocked.
func (r *route) wait(c *ai.Context, e *errand, step *pawn.Step) ai.Status {
	stage, d := Stage(c), &r.delay
	at := stage.Pawns[c.Self()].Pos
	if r.next == (gmath.Vec{}) { // it has yet to take one
		return ai.Running
	}
	isHeld := geom.Dot(r.next.Sub(at), step.Heading) >= float64(0.75*step.Stride) || step.Stride < e.stride/4
	margin := min(stage.Traits(c.Self()).Radius/2, float64(20*e.stride))
	if float64(step.Left) < float64(d.left)-margin || !isHeld && geom.Dist(e.target, d.target) > margin {
		*d = delay{}
	}
	if isHeld && !d.isOn {
		*d = delay{target: e.target, left: step.Left, isOn: true}
	}
	if isHeld {
		const looksEvery = 16
		if d.ticks%looksEvery == 0 {
			isInSight := r.Waypoint == e.target || r.Waypoint == r.goal
			d.isTaken = isInSight && (e.stop > 0 || stage.IsTaken(r.Waypoint, c.Self()))
		}
		d.ticks++
		d.hopeless++
	}
	if waited, isQueueing := stage.Queue(c.Self()); isQueueing {
		d.hopeless = uint16(min(int(d.hopeless), waited))
	}
	step.Waited = d.hopeless
	step.IsPolite = d.isTaken
	switch {
	case d.hopeless < patience && d.ticks < longestWait:
		return ai.Running
	case e.stride == 0:
		return c.FailBecause("it is blocked: its speed is 0")
	case e.isPartial || e.acceptsCrowd && d.isTaken:
		return ai.Success
	}
	return failAt(c, "it is blocked: others keep it from %s", e.target)
}
