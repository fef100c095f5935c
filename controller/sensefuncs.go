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
		ofSelf("nearest_enemy", "The nearest living enemy, or unset.", (*pawn.Stage).NearestEnemy),
		ofSelf("nearest_ally", "The nearest other living pawn of this team, or unset.", (*pawn.Stage).NearestAlly),
		ofSelf("seen_enemy", "The nearest enemy that this pawn can see, or unset.", (*pawn.Stage).SeenEnemy),
		ofSelf("last_heard", "Where the latest noise came from, the nearest of several; unset before any.",
			func(s *pawn.Stage, a ai.Actor) gmath.Vec { return s.Details[a].Heard }),
		ofSelf("attacker", "Who last hit this pawn, or unset.", func(s *pawn.Stage, a ai.Actor) ai.Actor { return s.Details[a].Attacker }),
		ofSelf("spawner", "Who spawned this pawn, or unset.", (*pawn.Stage).Spawner),
		timeToHit(),
		heading(),
		&ai.Function{
			Name: "can_see", Signature: "can_see(pawn or point), can_see(viewer, pawn or point)", MinArgs: 1, MaxArgs: 2, Cost: sightCost,
			Doc: "Whether it is in range and in the cone, with no wall between. The dead cannot be seen.", Compile: compileCanSee,
		})
}

func ofSelf[R any](name, doc string, read func(*pawn.Stage, ai.Actor) R) *ai.Function {
	f := ai.Func0(name, doc, func(c *ai.Context) R { return read(Stage(c), c.Self()) })
	f.NeedsSelf = true
	return f
}

func timeToHit() *ai.Function {
	const doc = "The seconds until an enemy's shot or blast would hit this pawn if it stood there; infinite if none would."
	f := ai.Func1("time_to_hit", doc, func(c *ai.Context, at ai.Target) float64 { return Stage(c).TimeToHit(c.Self(), place(Stage(c), at)) })
	f.NeedsSelf = true
	f.Cost = sightCost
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
