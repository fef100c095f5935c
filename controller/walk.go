package controller

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/internal/terrain"
	"github.com/btarena/arena/pawn/geom"
)

// Gait is the part that all movement tasks share: a speed, and stopping at the end.
type Gait[S any] struct {
	Speed ai.Expr[float64] `min:"0" doc:"Units a second; by default the pawn's own"`
}

// End implements [ai.Ender].
func (*Gait[S]) End(c *ai.Context, _ *S, _ ai.Status) { Stage(c).Halt(c.Self()) }

// pace is a speed as read when a task began. Below zero it is the pawn's own, which
// is read on each tick so that it follows a parameter.
type pace float64

func (g *Gait[S]) pace(c *ai.Context) pace {
	const fastest = 1e9
	if g.Speed.IsSet() {
		return pace(min(max(g.Speed.Get(c), 0), fastest))
	}
	return -1
}

// stride returns how far the pawn goes in a tick.
func (p pace) stride(c *ai.Context) float64 {
	if p < 0 {
		return Stage(c).Traits(c.Self()).Speed / ai.TicksPerSecond
	}
	return float64(p) / ai.TicksPerSecond
}

// nearEnough absorbs the rounding in a step that was meant to arrive exactly.
const nearEnough = 1e-6

// route is a walk round walls that is under way. The zero value has not been planned.
type route struct {
	terrain.Route
	target    gmath.Vec // that it was planned for
	goal      gmath.Vec // the place nearest the target that the pawn can stand on
	next      gmath.Vec // where the last step should have led
	advanceAt float64   // the distance from the waypoint
	planned   bool
}

// walk steers for a tick towards a target, and never nearer than stop. It returns
// Success once the pawn is within reach, and Failure if it cannot get there.
func (r *route) walk(c *ai.Context, target gmath.Vec, stop, reach, stride float64) ai.Status {
	stage := Stage(c)
	self := &stage.Pawns[c.Self()]
	if !self.Alive() {
		return c.FailBecause(selfDead)
	}
	if !ai.IsSet(target) {
		return c.FailBecause(targetUnset)
	}
	distance := geom.Dist(self.Pos, target)
	near := distance <= reach+nearEnough
	if near && stage.Map.Clear(self.Pos, target, 0) {
		return ai.Success
	}
	if ground := stage.Map; ground.Columns == 0 && ground.Inside(target, stage.Traits(c.Self()).Radius) {
		r.Waypoint = target
	} else if planned := distance <= math.MaxFloat64 && r.plan(c, target, reach); !planned || near && r.goal != r.target {
		if near { // near but behind a wall is not there, unless there is no way round
			return ai.Success
		}
		return noPath(c, target)
	}
	way := r.Waypoint.Sub(self.Pos)
	length := distance
	if r.Waypoint != target {
		length = geom.Len(way)
	}
	if length > 0 {
		if left := distance - stop; left < stride || length < stride {
			stride = min(left, length)
		}
		heading := gmath.Vec{X: way.X / length, Y: way.Y / length}
		way = geom.Scale(heading, stride)
		stage.Stride(c.Self(), heading, stride)
	}
	r.next = self.Pos.Add(way)
	return ai.Running
}

// plan looks for a new waypoint each time the pawn has come half way to the old one,
// which rounds corners closely. It plans afresh when it or the target has strayed.
func (r *route) plan(c *ai.Context, target gmath.Vec, reach float64) (ok bool) {
	stage := Stage(c)
	ground := stage.Map
	from := stage.Pawns[c.Self()].Pos
	radius := stage.Traits(c.Self()).Radius
	moved := geom.Dist(target, r.target)
	straight := r.Waypoint == r.goal
	switch {
	case !r.planned,
		moved > 0 && (straight || moved > max(ground.Cell/2, geom.Dist(from, target)/8)),
		geom.Dist(from, r.next) > nearEnough && !ground.Clear(from, r.Waypoint, radius):
		r.goal, ok = ground.Approach(from, target, radius, reach)
		if !ok || !ground.Plan(&r.Route, from, r.goal, radius) {
			return false
		}
		r.target = target
		r.planned = true
	case straight || geom.Dist(from, r.Waypoint) > r.advanceAt:
		return true
	default:
		ground.Advance(&r.Route, from, r.goal, radius)
	}
	r.advanceAt = max(geom.Dist(from, r.Waypoint)/2, nearEnough)
	return true
}

func (r *route) underWay() route { return *r }

// Path returns the corners of the way that the pawn is walking, or nil if it is not.
func (c AIController) Path() (corners []gmath.Vec) {
	const mostCorners = 100
	var r route
	for _, part := range c.Crowd.Program(c.Actor).Outline().Parts { // the last one steers
		if walker, ok := inspect.TaskState[interface{ underWay() route }](inspect.Agent{Crowd: c.Crowd, Actor: c.Actor}, part); ok && walker.underWay() != (route{}) {
			r = walker.underWay()
			corners = []gmath.Vec{c.Pawn().Pos, r.Waypoint}
		}
	}
	for r.planned && r.Waypoint != r.goal && len(corners) < mostCorners {
		c.Stage.Map.Advance(&r.Route, r.Waypoint, r.goal, c.Stage.Traits(c.Actor).Radius)
		corners = append(corners, r.Waypoint)
	}
	return corners
}
