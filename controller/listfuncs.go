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

// The sorts of name that a scenario gives, as [host.Compiler.Words] has them.
const (
	PlaceNames    = "place"
	DoorNames     = "door"
	TemplateNames = "template"
)

// mostPoints keeps a ring or a grid from taking all the time and memory.
const mostPoints = 100_000

func init() {
	extensions = append(extensions,
		&ai.Function{
			Name: "places", Signature: `places("name")`, MinArgs: 1, MaxArgs: 1, Steady: true, Compile: compilePlaces,
			Doc: "The map's points of that name, in reading order or as written.",
		},
		pattern("ring", "count", "So many points on a circle, from +x towards +y, but for those that are not floor.", ring),
		pattern("grid", "step", "The points a step apart within a radius, in reading order, but for those that are not floor.", grid),
		others("enemies", "The living enemies", func(s *pawn.Stage, self, other ai.Actor) bool {
			return s.Pawns[other].Alive() && s.AreEnemies(self, other)
		}),
		others("allies", "The other living pawns of this team", func(s *pawn.Stage, self, other ai.Actor) bool {
			return s.Pawns[other].Alive() && s.AreAllies(self, other)
		}),
		bodies())
}

func compilePlaces(ch *host.Checker, call *expr.Node, _ ai.Type) host.Term {
	name := ch.Word(call.Args[0], PlaceNames)
	return host.ListAt(func(c *host.Context) *[]gmath.Vec {
		points := stageOf(c).Fixtures.PlacesNamed(ai.Event(name(c)))
		if points == nil {
			c.Failf("the map has no places called %s", ai.Event(name(c)))
		}
		return points
	})
}

// pattern makes a function that lists points round a centre, given as offsets from it.
func pattern(name, last, doc string, lay func(c *host.Context, offsets []gmath.Vec, radius, x float64) []gmath.Vec) *ai.Function {
	compile := func(ch *host.Checker, call *expr.Node, _ ai.Type) host.Term {
		center := host.Arg[ai.Target](ch, call.Args[0])
		radius := host.Arg[float64](ch, call.Args[1])
		x := host.Arg[float64](ch, call.Args[2])
		return host.FilledList(ch, func(c *host.Context, points []gmath.Vec) []gmath.Vec {
			c.Poll()
			stage := stageOf(c)
			middle := place(stage, center.Get(c))
			points = lay(c, points, radius.Get(c), x.Get(c))
			for i := range points {
				points[i] = middle.Add(points[i])
			}
			return slices.DeleteFunc(points, func(p gmath.Vec) bool { return !stage.Fixtures.Floor.IsFloor(p) })
		})
	}
	return &ai.Function{Name: name, Signature: name + "(centre, radius, " + last + ")", Doc: doc, MinArgs: 3, MaxArgs: 3, Steady: true, Compile: compile}
}

func ring(c *host.Context, offsets []gmath.Vec, radius, count float64) []gmath.Vec {
	if count > mostPoints || count != math.Floor(count) {
		c.Failf("a ring has a whole number of points up to %d, not %s", mostPoints, source.FormatNumber(count))
	}
	for i := 0.0; i < count; i++ {
		offsets = append(offsets, geom.Scale(geom.Heading(360*i/count), radius))
	}
	return offsets
}

func grid(c *host.Context, offsets []gmath.Vec, radius, step float64) []gmath.Vec {
	reach := radius/step + 1e-9 // in steps
	if !(step > 0 && float64(math.Pi*reach)*reach <= mostPoints) {
		c.Failf("a grid has a step above 0 and up to %d points, and this has a radius of %s and a step of %s", mostPoints, source.FormatNumber(radius), source.FormatNumber(step))
	}
	most := math.Floor(reach)
	for y := 0 - most; y <= most; y++ {
		for x := 0 - most; x <= most; x++ {
			if offset := (gmath.Vec{X: x, Y: y}); geom.Len(offset) <= reach {
				offsets = append(offsets, geom.Scale(offset, step))
			}
		}
	}
	return offsets
}

// others makes a function that lists some of the living, everywhere or within a radius.
func others(name, who string, counts func(s *pawn.Stage, self, other ai.Actor) bool) *ai.Function {
	compile := func(ch *host.Checker, call *expr.Node, _ ai.Type) host.Term {
		var radius host.Expr[float64]
		if len(call.Args) > 0 {
			radius = host.Arg[float64](ch, call.Args[0])
		}
		return host.FilledList(ch, func(c *host.Context, found []ai.Actor) []ai.Actor {
			c.Poll()
			stage, self := stageOf(c), c.Self()
			if radius.Given {
				found = stage.AppendNear(found, stage.Pawns[self].Pos, max(0, radius.Get(c)))
			}
			for a := 0; !radius.Given && a < len(stage.Pawns); a++ {
				found = append(found, ai.Actor(a))
			}
			return slices.DeleteFunc(found, func(a ai.Actor) bool { return a == self || !counts(stage, self, a) })
		})
	}
	return &ai.Function{
		Name: name, Signature: name + "(), " + name + "(radius)", Doc: who + ", in pawn order. In a crowd, a radius saves time.",
		MaxArgs: 1, NeedsSelf: true, Compile: compile,
	}
}

func bodies() *ai.Function {
	compile := func(ch *host.Checker, _ *expr.Node, _ ai.Type) host.Term {
		return host.FilledList(ch, func(c *host.Context, found []ai.Actor) []ai.Actor {
			c.Poll()
			stage := stageOf(c)
			pawns := stage.Pawns
			for a := range ai.Actor(len(pawns)) {
				if !pawns[a].Alive() && !pawns[a].Gone && a != c.Self() && stage.Traits(a).Look != pawn.Hidden {
					found = append(found, a)
				}
			}
			return found
		})
	}
	return &ai.Function{Name: "bodies", Signature: "bodies()", Doc: "The other dead pawns of any team that have not despawned and are not hidden, in pawn order.", Steady: true, Compile: compile}
}
