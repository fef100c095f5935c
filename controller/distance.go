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

func init() {
	extensions = append(extensions, &ai.Function{
		Name: "distance", Signature: "distance(pawn or point, pawn or point)", MinArgs: 2, MaxArgs: 2, Steady: true,
		Doc:     "The distance along the ground, centre to centre; infinite if either is unset.",
		Compile: compileDistance,
	})
}

// place returns where a target is, or the unset point.
func place(stage *pawn.Stage, target ai.Target) gmath.Vec {
	if target.Actor == ai.None {
		return target.Point
	}
	return stage.Pawns[target.Actor].Pos
}

func distance(a, b gmath.Vec) float64 {
	if d := geom.Dist(a, b); !math.IsNaN(d) {
		return d
	}
	return math.Inf(1)
}

// compileDistance has a shorter way from self to a named pawn, which is how most
// brains sense on every tick.
func compileDistance(ch *host.Checker, call *expr.Node, _ ai.Type) host.Term {
	a := host.Arg[ai.Target](ch, call.Args[0])
	b := host.Arg[ai.Target](ch, call.Args[1])
	if b.Self {
		a, b = b, a
	}
	if named, constant := b.Constant(); a.Self && constant && named.Actor != ai.None {
		other := named.Actor
		term := host.FloatTerm(func(c *host.Context) float64 {
			c.Poll()
			pawns := stageOf(c).Pawns
			return geom.Dist(pawns[c.Self()].Pos, pawns[other].Pos)
		})
		term.Floats = func(c *host.Context, agents []ai.Actor, results []float64) {
			c.Poll()
			pawns := stageOf(c).Pawns
			there := pawns[other].Pos
			results = results[:len(agents)]
			for i, a := range agents {
				results[i] = geom.Dist(pawns[a].Pos, there)
			}
		}
		return term
	}
	return host.FloatTerm(func(c *host.Context) float64 {
		c.Poll()
		stage := stageOf(c)
		return distance(place(stage, a.Get(c)), place(stage, b.Get(c)))
	})
}
