package controller

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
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
func compileDistance(ch *ai.Checker, call *expr.Node, _ ai.Type) ai.Term {
	a := ai.Arg[ai.Target](ch, call.Args[0])
	b := ai.Arg[ai.Target](ch, call.Args[1])
	if b.IsSelf() {
		a, b = b, a
	}
	if named, constant := b.Constant(); a.IsSelf() && constant && named.Actor != ai.None {
		other := named.Actor
		term := ai.FloatTerm(func(c *ai.Context) float64 {
			c.Poll()
			pawns := Stage(c).Pawns
			return geom.Dist(pawns[c.Self()].Pos, pawns[other].Pos)
		})
		term.Floats = func(c *ai.Context, agents []ai.Actor, results []float64) {
			pawns := Stage(c).Pawns
			there := pawns[other].Pos
			results = results[:len(agents)]
			for i, a := range agents {
				results[i] = geom.Dist(pawns[a].Pos, there)
			}
		}
		return term
	}
	return ai.FloatTerm(func(c *ai.Context) float64 {
		c.Poll()
		stage := Stage(c)
		return distance(place(stage, a.Get(c)), place(stage, b.Get(c)))
	})
}
