package controller

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/internal/terrain"
	"github.com/btarena/arena/pawn"
	"github.com/btarena/arena/pawn/geom"
)

// nearEnough absorbs the rounding in a step that was meant to arrive exactly.
const nearEnough = 1e-6

// route is a walk round walls that is under way. The zero value has not been planned.
type route struct {
	terrain.Route
	target    gmath.Vec // that it was planned for
	goal      gmath.Vec // the place nearest the target that the pawn can stand on
	next      gmath.Vec // where the last step should have led
	advanceAt float64   // how much more the pawn may stray before it looks for a new waypoint
	planned   bool
	delay     delay
}

// errand is where a pawn is to go.
type errand struct {
	target gmath.Vec
	// It is there once it is within reach, and never goes nearer than stop.
	stop, reach float64
	stride      float64
	// isPartial makes it enough to get as near as walls allow, and acceptsCrowd as near as other pawns do.
	isPartial, acceptsCrowd bool
}

// walk steers for a tick. It returns Success once the pawn is there, and Failure if it cannot get there.
func (r *route) walk(c *ai.Context, e *errand) ai.Status {
	stage := Stage(c)
	self := &stage.Pawns[c.Self()]
	if !self.Alive() {
		return c.FailBecause(selfDead)
	}
	if !ai.IsSet(e.target) {
		return c.FailBecause(targetUnset)
	}
	distance := geom.Dist(self.Pos, e.target)
	near := distance <= e.reach+nearEnough
	if near && stage.Map.Sees(self.Pos, e.target) {
		return ai.Success
	}
	ground := stage.Ground(c.Self())
	left := distance - e.reach
	if ground.Columns == 0 && ground.Inside(e.target, stage.Traits(c.Self()).Radius) {
		r.Waypoint = e.target
	} else if status := r.follow(c, e, distance); status != ai.Running {
		return status
	} else if r.Waypoint != e.target {
		left = ground.Left(&r.Route, self.Pos, r.goal)
	}
	step := stage.Stride(c.Self(), taskNumber(c))
	r.fill(step, self.Pos, e, distance)
	step.Left = nearEnough
	if left > nearEnough {
		step.Left = float32(left)
	}
	isCreeping := step.Stride == 0 || step.Stride < e.stride/4 && r.Waypoint != e.target
	if r.next != self.Pos || r.delay.isOn || isCreeping {
		if status := r.wait(c, e, step); status != ai.Running {
			return status
		}
	}
	r.next = self.Pos.Add(geom.Scale(step.Heading, step.Stride))
	return ai.Running
}

// fill makes a step the one towards the waypoint.
func (r *route) fill(step *pawn.Step, from gmath.Vec, e *errand, distance float64) {
	*step = pawn.Step{}
	way := r.Waypoint.Sub(from)
	length, stride := distance, e.stride
	if r.Waypoint != e.target {
		length = geom.Len(way)
	}
	if length <= stride+nearEnough {
		r.advanceAt = 0
		stride = min(stride, length+float64(r.Spare))
	}
	if most := distance - e.stop; most < stride && most > 0 && (e.stop > 0 || r.Waypoint == e.target) {
		stride = most
	}
	if length > 0 {
		step.Heading = gmath.Vec{X: way.X / length, Y: way.Y / length}
		step.Stride = stride
	}
}

// follow brings the waypoint up to date, and returns Running unless the walk is at an end.
func (r *route) follow(c *ai.Context, e *errand, distance float64) ai.Status {
	near := distance <= e.reach+nearEnough
	planned := distance <= math.MaxFloat64 && r.plan(c, e)
	switch {
	case near && (!planned || r.fallsShort()): // near but behind a wall is not there, unless there is no way round
		return ai.Success
	case !planned:
		return noPath(c, e.target)
	case e.isPartial && r.fallsShort() && geom.Dist(Pawn(c).Pos, r.goal) <= nearEnough:
		return ai.Success
	}
	return ai.Running
}

// plan starts afresh when the target has strayed, and looks for a new waypoint when the pawn has, or has come to the old one.
func (r *route) plan(c *ai.Context, e *errand) (ok bool) {
	stage := Stage(c)
	ground := stage.Ground(c.Self())
	from := stage.Pawns[c.Self()].Pos
	radius := stage.Traits(c.Self()).Radius
	straight := r.Waypoint == r.goal
	if from != r.next {
		r.advanceAt -= geom.Dist(from, r.next)
	}
	switch moved := geom.Dist(e.target, r.target); {
	case !r.planned || !r.IsUnderWay(), stage.HaveDoorsChanged() && r.isOutdated(c), moved > 0 && (straight || moved > max(ground.Cell/2, geom.Dist(from, e.target)/8)):
		reach := e.reach
		if e.isPartial {
			reach = math.Inf(1)
		}
		r.goal, ok = ground.Approach(from, e.target, radius, reach)
		r.target = e.target
		r.planned = ok && ground.Plan(&r.Route, from, r.goal, radius)
	case r.advanceAt > 0:
		return true
	default:
		r.planned = ground.Advance(&r.Route, from, r.goal, radius)
	}
	r.advanceAt = max(radius, e.stride)
	return r.planned
}

// isOutdated reports whether a door that has just changed could be on the way, or on a shorter one.
func (r *route) isOutdated(c *ai.Context) bool {
	const detours = 1.1 // what is left is known only roughly
	stage := Stage(c)
	left := float64(detours * stage.Ground(c.Self()).Left(&r.Route, Pawn(c).Pos, r.goal))
	if r.fallsShort() {
		left = math.Inf(1)
	}
	return stage.HasWayChanged(c.Self(), r.goal, left)
}

func (r *route) underWay() route { return *r }

// route returns that of the task which steers the pawn, if that is a walk.
func (c AIController) route() (r route, ok bool) {
	for _, part := range c.Crowd.Program(c.Actor).Outline().Parts { // the last one steers
		if walker, ok := inspect.TaskState[interface{ underWay() route }](inspect.Agent{Crowd: c.Crowd, Actor: c.Actor}, part); ok && walker.underWay() != (route{}) {
			r = walker.underWay()
		}
	}
	return r, r != route{}
}

// Path returns the corners of the way that the pawn is walking, or nil if it is not.
func (c AIController) Path() []gmath.Vec {
	const mostCorners = 400
	r, walks := c.route()
	if !walks {
		return nil
	}
	corners := []gmath.Vec{c.Pawn().Pos, r.Waypoint}
	ground, radius := c.Stage.Ground(c.Actor), c.Stage.Traits(c.Actor).Radius
	for at := c.Pawn().Pos; r.planned && r.Waypoint != r.goal && len(corners) < mostCorners; {
		at = ground.Slide(at, r.Waypoint.Sub(at), radius)
		r.planned = ground.Advance(&r.Route, at, r.goal, radius)
		corners = append(corners, r.Waypoint)
	}
	return corners
}
