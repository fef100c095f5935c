package controller

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/pawn"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions,
		ofSelf("nearest_enemy", "The nearest living pawn of another team, or unset.", (*pawn.Stage).NearestEnemy),
		ofSelf("nearest_ally", "The nearest other living pawn of this team, or unset.", (*pawn.Stage).NearestAlly),
		ofSelf("seen_enemy", "The nearest enemy that this pawn can see, or unset.", (*pawn.Stage).SeenEnemy),
		ofSelf("last_heard", "Where the latest noise came from, the nearest of several; unset before any.",
			func(s *pawn.Stage, a ai.Actor) gmath.Vec { return s.Details[a].Heard }),
		ofSelf("attacker", "Who last hit this pawn, or unset.", func(s *pawn.Stage, a ai.Actor) ai.Actor { return s.Details[a].Attacker }),
		ai.Func2("path_exists", "Whether there is a way from the first to the second for a body the size of the first, or of this pawn.", pathExists),
		ai.Func2("line_end", "How far a straight line from the first towards the second gets before a wall.", lineEnd),
		heading(),
		&ai.Function{
			Name: "can_see", Signature: "can_see(pawn or point), can_see(viewer, pawn or point)", MinArgs: 1, MaxArgs: 2,
			Doc: "Whether it is in range and in the cone, with no wall between. The dead cannot be seen.", Compile: compileCanSee,
		})
}

func ofSelf[R any](name, doc string, read func(*pawn.Stage, ai.Actor) R) *ai.Function {
	f := ai.Func0(name, doc, func(c *ai.Context) R { return read(Stage(c), c.Self()) })
	f.NeedsSelf = true
	return f
}

func heading() *ai.Function {
	f := ai.Func1("heading", "The direction at an angle in degrees from +x towards +y.", func(_ *ai.Context, degrees float64) gmath.Vec {
		if math.IsInf(degrees, 0) {
			return ai.Nowhere()
		}
		return geom.Heading(degrees)
	})
	f.Pure = true
	return f
}

func compileCanSee(ch *host.Checker, call *expr.Node, _ ai.Type) host.Term {
	viewer := host.Expr[ai.Actor]{}
	target := host.Arg[ai.Target](ch, call.Args[len(call.Args)-1])
	if len(call.Args) == 2 {
		viewer = host.Arg[ai.Actor](ch, call.Args[0])
	} else if !ch.HasSelf() {
		return ch.Reject(call, "there is no self here; write can_see(viewer, %s)", call.Args[0].Source)
	}
	seen := call.Args[len(call.Args)-1]
	if slices.ContainsFunc(ch.Given(call), func(test *expr.Node) bool { return saysDead(test, seen) }) {
		ch.Warnf(ch.Place(call), "%s has just been found dead, and the dead cannot be seen, so this is never true; write can_see(position(%[1]s))", seen.Source)
	}
	return host.BoolTerm(func(c *host.Context) bool {
		c.Poll()
		stage := stageOf(c)
		who := c.Self()
		what := target.Get(c)
		if viewer.Given {
			who = viewer.Get(c)
		}
		return who != ai.None && (what.Actor == ai.None || stage.Pawns[what.Actor].Alive()) && stage.CanSee(who, place(stage, what))
	})
}

// saysDead reports whether a test is "not alive(pawn)", or compares its health with 0 to that effect.
func saysDead(test, pawn *expr.Node) bool {
	calls := func(n *expr.Node, function string) bool {
		return n.Kind == expr.Call && source.Word(n.Text) == function && len(n.Args) == 1 && source.Name(n.Args[0].Source) == source.Name(pawn.Source)
	}
	switch {
	case test.Kind == expr.Unary:
		return test.Text == "not" && calls(test.Args[0], "alive")
	case test.Kind != expr.Binary:
		return false
	case calls(test.Args[0], "alive"):
		return test.Text == "==" && source.Name(test.Args[1].Source) == "false"
	}
	return calls(test.Args[0], "health") && (test.Text == "<=" || test.Text == "==") && test.Args[1].Source == "0"
}

func pathExists(c *ai.Context, a, b ai.Target) bool {
	stage := Stage(c)
	radius := pawn.DefaultTraits().Radius
	within := nearEnough
	if a.Actor != ai.None {
		radius = stage.Traits(a.Actor).Radius
	} else if c.Self() != ai.None {
		radius = stage.Traits(c.Self()).Radius
	}
	if b.Actor != ai.None {
		within += radius + stage.Traits(b.Actor).Radius
	}
	from, to := place(stage, a), place(stage, b)
	if !stage.Map.Fits(from, radius) || !ai.IsSet(to) {
		return false
	}
	_, exists := stage.Map.Approach(from, to, radius, within)
	return exists
}

func lineEnd(c *ai.Context, a, b ai.Target) gmath.Vec {
	stage := Stage(c)
	from, to := place(stage, a), place(stage, b)
	if !stage.Map.Sight().Fits(from, 0) || distance(from, to) > math.MaxFloat64 {
		return ai.Nowhere()
	}
	return stage.Map.Sight().Reach(from, to, 0)
}
