package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions, ai.NewTask("wander", "Walks to a random point that it can reach. Fails if it finds none.", &wander{}))
}

type wander struct {
	Radius ai.Expr[float64]   `key:",main" default:"500" min:"0" doc:"How far from around the point may be"`
	Around ai.Expr[ai.Target] `default:"self" doc:"The middle of the area"`
	Gait[stroll]
}

type stroll struct {
	journey
	to gmath.Vec
}

func (t *wander) Start(c *ai.Context, s *stroll) ai.Status {
	const mostTries = 200
	stage := Stage(c)
	center, radius := place(stage, t.Around.Get(c)), max(0, t.Radius.Get(c))
	s.pace = t.pace(c)
	if !ai.IsSet(center) {
		return c.FailBecause(targetUnset)
	}
	low := gmath.Vec{X: max(center.X-radius, 0), Y: max(center.Y-radius, 0)}
	size := gmath.Vec{X: min(center.X+radius, stage.Map.Size.X), Y: min(center.Y+radius, stage.Map.Size.Y)}.Sub(low)
	body := stage.Traits(c.Self()).Radius
	for range mostTries {
		s.to = low.Add(gmath.Vec{X: float64(c.Random().Float() * size.X), Y: float64(c.Random().Float() * size.Y)})
		if geom.Dist(s.to, center) > radius || !stage.Map.Fits(s.to, body) {
			continue
		}
		if _, reachable := stage.Ground(c.Self()).Approach(Pawn(c).Pos, s.to, body, 0); reachable {
			return t.Update(c, s)
		}
	}
	return failAt(c, "there is no path to any point that it tried round %s", center)
}

func (t *wander) Update(c *ai.Context, s *stroll) ai.Status {
	const within = 5
	return s.walk(c, &errand{target: s.to, reach: within, stride: s.pace.stride(c), acceptsCrowd: true})
}
