package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
)

// The reasons for failing that several tasks have.
const (
	targetUnset = "its target is unset"
	selfDead    = "it is dead"
)

// failAbout is [ai.Context.FailBecause] for a reason that names a pawn. It allocates only in a trace.
func failAbout(c *ai.Context, format string, a ai.Actor) ai.Status {
	if !c.Tracing() {
		return ai.Failure
	}
	return c.FailBecause(format, c.Name(a))
}

// failAt is failAbout for a place.
func failAt(c *ai.Context, format string, place gmath.Vec) ai.Status {
	if !c.Tracing() {
		return ai.Failure
	}
	return c.FailBecause(format, ai.ValueOf(place).Brief())
}

func noPath(c *ai.Context, target gmath.Vec) ai.Status {
	switch ground := Stage(c).Map; {
	case !c.Tracing():
		return ai.Failure
	case target.X < 0 || target.Y < 0 || target.X > ground.Size.X || target.Y > ground.Size.Y:
		return failAt(c, "there is no path to %s, which is outside the map", target)
	case !Stage(c).Fixtures.Floor.Fits(target, Stage(c).Traits(c.Self()).Radius):
		return failAt(c, "there is no path to %s, which is in a wall or too near one", target)
	case isBehindDoor(c, target):
		return failAt(c, "there is no path to %s but through a door that it cannot open", target)
	}
	return failAt(c, "there is no path to %s that its body fits along", target)
}

func isBehindDoor(c *ai.Context, target gmath.Vec) bool {
	stage := Stage(c)
	if len(stage.Fixtures.Doors) == 0 {
		return false
	}
	radius := stage.Traits(c.Self()).Radius
	_, isReached := stage.Fixtures.Floor.Approach(Pawn(c).Pos, target, radius, 0)
	return isReached
}
