package controller

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/pawn"
	"github.com/btarena/arena/pawn/geom"
)

// What functions cost, for a query to order its tests by.
const (
	sightCost = 1
	pathCost  = 2
)

func init() {
	costing := func(cost int, f *ai.Function) *ai.Function {
		f.Cost = cost
		return f
	}
	extensions = append(extensions,
		ai.Func1("is_floor", "Whether the point is on the map and not in a wall tile.",
			func(c *ai.Context, at gmath.Vec) bool { return Stage(c).Fixtures.Floor.IsFloor(at) }),
		costing(sightCost, ai.Func2("line_clear", "Whether no wall or shut door lies between.", lineClear)),
		costing(sightCost, ai.Func2("line_end", "How far a straight line from the first towards the second gets before a wall.", lineEnd)),
		costing(pathCost, ai.Func2("path_exists", "Whether there is a way from the first to the second for a body the size of the first, or of this pawn.", pathExists)),
		&ai.Function{
			Name: "path_length", Signature: "path_length(pawn or point, pawn or point)", MinArgs: 2, MaxArgs: 2, Cost: pathCost,
			Doc: "The length of that way, centre to centre; infinite where there is none.", Compile: compilePathLength,
		})
}

func lineClear(c *ai.Context, a, b ai.Target) bool {
	stage := Stage(c)
	sight, from := stage.Map.Sight(), place(stage, a)
	return (a.Actor != ai.None || sight.Fits(from, 0)) && sight.Clear(from, place(stage, b), 0)
}

func lineEnd(c *ai.Context, a, b ai.Target) gmath.Vec {
	stage := Stage(c)
	from, to := place(stage, a), place(stage, b)
	if !stage.Map.Sight().Fits(from, 0) || distance(from, to) > math.MaxFloat64 {
		return ai.Nowhere()
	}
	return stage.Map.Sight().Reach(from, to, 0)
}

// trip is a walk that an expression asks about.
type trip struct {
	ground   *pawn.Map
	from, to gmath.Vec
	radius   float64
	// goal is the place nearest its end that the body can stand on.
	goal gmath.Vec
}

func tripBetween(c *ai.Context, a, b ai.Target) (t trip, exists bool) {
	stage := Stage(c)
	t = trip{ground: stage.Map, from: place(stage, a), to: place(stage, b), radius: pawn.DefaultTraits().Radius}
	walker := a.Actor
	if walker == ai.None {
		walker = c.Self()
	}
	if walker != ai.None {
		t.ground = stage.Ground(walker)
		t.radius = stage.Traits(walker).Radius
	}
	within := nearEnough
	if b.Actor != ai.None {
		within += t.radius + stage.Traits(b.Actor).Radius
	}
	if !t.ground.Fits(t.from, t.radius) || !ai.IsSet(t.to) {
		return t, false
	}
	t.goal, exists = t.ground.Approach(t.from, t.to, t.radius, within)
	return t, exists
}

func pathExists(c *ai.Context, a, b ai.Target) bool {
	_, exists := tripBetween(c, a, b)
	return exists
}

func compilePathLength(ch *host.Checker, call *expr.Node, _ ai.Type) host.Term {
	a := host.Arg[ai.Target](ch, call.Args[0])
	b := host.Arg[ai.Target](ch, call.Args[1])
	term := host.FloatTerm(func(c *host.Context) float64 {
		c.Poll()
		t, exists := tripBetween((*ai.Context)(c), a.Get(c), b.Get(c))
		if !exists {
			return math.Inf(1)
		}
		return max(t.ground.Length(t.from, t.goal, t.radius)+geom.Dist(t.goal, t.to), geom.Dist(t.from, t.to))
	})
	term.Floor = func(c *host.Context) float64 {
		return distance(place(stageOf(c), a.Get(c)), place(stageOf(c), b.Get(c)))
	}
	return term
}
