package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions, ai.NewTask("flee", "Runs from a target, by a way that does not pass it. Succeeds once it is far enough away, and fails when it is cornered: as far off as any such way leads.", &flee{}))
}

type flee struct {
	From     ai.Expr[ai.Target] `key:",main,required" doc:"Read on each tick"`
	Distance ai.Expr[float64]   `default:"1000" min:"0" doc:"From centre to centre"`
	Gait[flight]
}

type flight struct {
	pace     pace
	distance float64
	// These are for when it cannot run straight.
	route
	refuge, threat gmath.Vec // the end of this leg, and where the threat was when that was chosen
	hasRefuge      bool
}

func (t *flee) Start(c *ai.Context, f *flight) ai.Status {
	f.pace = t.pace(c)
	f.distance = t.Distance.Get(c)
	return t.Update(c, f)
}

func (t *flee) Update(c *ai.Context, f *flight) ai.Status {
	stage, self := Stage(c), Pawn(c)
	threat := place(stage, t.From.Get(c))
	if !self.Alive() {
		return c.FailBecause(selfDead)
	}
	if distance(self.Pos, threat) >= f.distance {
		return ai.Success
	}
	e := errand{stride: f.pace.stride(c), reach: stage.Traits(c.Self()).Radius / 4, isPartial: true}
	if geom.Dist(threat, f.threat) > geom.Dist(self.Pos, threat)/8 {
		f.hasRefuge = false
	}
	for range 2 { // one leg may end and the next begin
		if !f.hasRefuge && !f.choose(c, threat) {
			break
		}
		e.target = f.refuge
		status := f.walk(c, &e)
		if status != ai.Success {
			return status
		}
		if f.delay.isBlocked() {
			return failAt(c, "it is cornered: others keep it from %s", f.refuge)
		}
		f.hasRefuge = false
		f.route = route{}
	}
	return failAt(c, "it is cornered: no way that is open to it leads farther from %s", threat)
}

// choose finds the end of the next leg, if there is anywhere to go.
func (f *flight) choose(c *ai.Context, threat gmath.Vec) bool {
	stage, self := Stage(c), Pawn(c)
	radius := stage.Traits(c.Self()).Radius
	f.threat = threat
	f.refuge = threat.Add(geom.Scale(away(threat, self.Pos, self.Facing), f.distance+float64(radius/2)+nearEnough))
	f.hasRefuge = stage.Ground(c.Self()).Clear(self.Pos, f.refuge, radius)
	if !f.hasRefuge {
		f.refuge, f.hasRefuge = stage.Ground(c.Self()).Escape(self.Pos, threat, radius, f.distance+float64(radius/2))
	}
	return f.hasRefuge
}
