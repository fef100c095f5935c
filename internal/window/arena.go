package window

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/pawn"
)

// arena draws the world.
type arena struct {
	run      *scenario.Run
	selected ai.Actor
	queries  []*ai.Record   // the selected pawn's latest
	brain    *ai.Program    // of the selected pawn
	ranges   decisionRanges // of that brain
	shown    []ai.Actor
	taken    []gmath.Rect // by labels, on this frame
	tags     []tag
	crowd    paint.Batch
	shots    paint.Batch
	inks     [16]struct {
		of  pawn.Color
		ink color.NRGBA
	}
	effects effects
	walls   *ebiten.Image // a pixel for each tile
	water   *ebiten.Image // likewise
	strides map[ai.Actor]*stride
}

// How many pawns can be on screen and still get limbs and cones, or names.
const (
	mostDetailed = 80
	mostNamed    = 14
)

// show points the arena at a run, which going back in time may have replaced, and at a pawn.
func (a *arena) show(run *scenario.Run, selected ai.Actor) {
	if a.run != nil && a.run.World.Stage.Fixtures.Floor != run.World.Stage.Fixtures.Floor {
		a.walls = nil
		a.water = nil
	}
	if a.run != run {
		a.run = run
		a.shown = nil
		a.effects.world = run.World
		a.effects.active = nil
	}
	a.selected = selected
	if selected != ai.None && a.brain != run.World.Crowd.Program(selected) {
		a.brain = run.World.Crowd.Program(selected)
		a.ranges = findRanges(a.brain)
	}
}

func (a *arena) pawnAt(cam *camera, cursor gmath.Vec) ai.Actor {
	stage := a.run.World.Stage
	nearest, gap := ai.None, 12.0 // points; small pawns are hard to hit
	for _, actor := range a.shown {
		if d := cam.toScreen(stage.Pawns[actor].Pos).DistanceTo(cursor) - stage.Traits(actor).Radius*cam.scale; d < gap {
			nearest = actor
			gap = d
		}
	}
	return nearest
}

func (a *arena) draw(c paint.Canvas, cam *camera, inspecting bool, ghost *game.World) {
	stage := a.run.World.Stage
	a.findShown(cam, inspecting)
	detailed := len(a.shown) <= mostDetailed
	a.drawGround(c, cam)
	a.drawCones(c, cam)
	a.drawMarks(c, cam)
	a.drawDoors(c, cam, inspecting)
	a.drawWalls(c, cam)
	if inspecting {
		a.drawPlaces(c, cam)
		a.drawCandidates(c, cam)
	}
	if inspecting && a.selected != ai.None && stage.Pawns[a.selected].Alive() {
		a.drawRanges(c, cam)
		a.drawHearing(c, cam)
		a.drawPath(c, cam)
		a.drawKeys(c, cam)
		defer a.drawDistance(c, cam) // over the pawns
	}
	a.effects.drawOnFloor(c)
	if ghost != nil {
		a.drawGhosts(c, cam, ghost)
	}
	rest := a.shown
	if !detailed {
		rest = a.drawCrowd(c, cam)
	}
	for _, actor := range rest {
		a.figure(cam, actor).drawBelow(c, inspecting && actor == a.selected)
		if detailed {
			a.drawWindup(c, cam, actor)
		}
	}
	for _, actor := range rest {
		swing := math.NaN()
		if detailed {
			swing = a.stride(actor)
		}
		a.figure(cam, actor).draw(c, swing)
	}
	a.drawShots(c, cam)
	for _, foremost := range []bool{true, false} {
		for _, actor := range rest {
			if chief := actor == a.run.World.Player || actor == a.selected; chief == foremost && (chief || detailed) {
				a.drawLabels(c, a.figure(cam, actor), actor, inspecting)
			}
		}
	}
	a.drawTags(c, cam)
	a.drawAim(c, cam)
	a.effects.drawOverhead(c, func(actor ai.Actor) figure { return a.figure(cam, actor) })
}

// findShown lists the pawns on screen: a few from back to front, many in any order.
func (a *arena) findShown(cam *camera, inspecting bool) {
	stage := a.run.World.Stage
	pawns := stage.Pawns
	view := cam.visible(300)
	a.shown = a.shown[:0]
	for i := range pawns {
		if view.Contains(pawns[i].Pos) && !pawns[i].Gone && (inspecting || stage.Traits(ai.Actor(i)).Look != pawn.Hidden) {
			a.shown = append(a.shown, ai.Actor(i))
		}
	}
	if len(a.shown) <= mostDetailed {
		slices.SortStableFunc(a.shown, func(x, y ai.Actor) int {
			return cmp.Or(cmp.Compare(layerOf(stage, x), layerOf(stage, y)), cmp.Compare(pawns[x].Pos.Y, pawns[y].Pos.Y))
		})
	}
}

// layerOf puts furniture under the dead, and those under the living.
func layerOf(stage *pawn.Stage, a ai.Actor) int {
	switch {
	case stage.Traits(a).Look == pawn.Prop:
		return 0
	case !stage.Pawns[a].Alive():
		return 1
	}
	return 2
}

func (a *arena) drawLabels(c paint.Canvas, f figure, actor ai.Actor, inspecting bool) {
	w := a.run.World
	if share := healthShare(w.Stage, actor); share > 0 && share < 1 && !f.tiny() {
		drawHealth(c, paint.Box(f.center.X-18, f.center.Y-f.size()-11, 36, 5), share)
	}
	if share := a.run.Meter(actor); share > 0 && f.Alive() && !f.tiny() {
		c.Ring(f.center, f.size()+6, 4, paint.Fade(paint.Backdrop, 0.7))
		c.Arc(f.center, f.size()+6, -math.Pi/2, 2*math.Pi*share, 4, paint.Mix(paint.Busy, paint.Bad, 2*share-1))
	}
	name := w.Crowd.Name(actor)
	if actor == w.Player {
		name = "you"
	}
	inGroup := strings.HasSuffix(name, "]") // those huddle, and their names would overlap
	named := inspecting && (actor == a.selected || len(a.shown) <= mostNamed && !inGroup)
	if !named {
		name, _, _ = strings.Cut(name, "[")
	}
	if named || actor == w.Player || f.look == pawn.Gem || f.look == pawn.Pad || f.look == pawn.Prop {
		name = c.Fit(name, paint.Small, 140)
		width := c.Width(name, paint.Small)
		if box := paint.Box(f.ground.X-width/2, f.ground.Y+f.radius+9, width, 13); !slices.ContainsFunc(a.taken, box.Intersects) {
			a.taken = append(a.taken, box)
			c.Centered(name, box.Center(), paint.Small, paint.Ink)
		}
	}
}

func healthShare(stage *pawn.Stage, actor ai.Actor) float64 {
	return min(1, stage.Pawns[actor].Health/max(stage.Traits(actor).Health, 1e-9))
}

func drawHealth(c paint.Canvas, bar gmath.Rect, share float64) {
	c.Rounded(paint.Grow(bar, 1), 4, paint.Border)
	bar.Max.X = bar.Min.X + bar.Width()*share
	if share > 0 {
		c.Rounded(bar, 3, paint.Mix(paint.Bad, paint.Good, share*2-0.5))
	}
}
