package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/view/paint"
)

// arena draws the world.
type arena struct {
	run      *scenario.Run
	selected ai.Actor
	ranges   explain.Ranges // of the selected pawn
	shown    []ai.Actor
	strides  map[ai.Actor]*stride
}

// mostDetailed is how many pawns can be on screen and still get feet and names.
const mostDetailed = 60

func (a *arena) choose(actor ai.Actor) {
	a.selected, a.ranges = actor, explain.FindRanges(a.run.World.Crowd.Program(actor))
}

func (a *arena) pawnAt(cam *camera, cursor gmath.Vec) ai.Actor {
	stage := a.run.World.Stage
	nearest, gap := ai.None, 12.0 // points; small pawns are hard to hit
	for _, actor := range a.shown {
		if d := cam.toScreen(stage.Pawns[actor].Pos).DistanceTo(cursor) - stage.Traits(actor).Radius*cam.scale; d < gap {
			nearest, gap = actor, d
		}
	}
	return nearest
}

func (a *arena) draw(c paint.Canvas, cam *camera, inspecting bool) {
	stage := a.run.World.Stage
	a.drawGround(c, cam)
	if inspecting && len(stage.Pawns) > 0 {
		a.drawRanges(c, cam)
	}
	view := cam.visible(300)
	a.shown = a.shown[:0]
	for i := range stage.Pawns {
		if view.Contains(stage.Pawns[i].Pos) {
			a.shown = append(a.shown, ai.Actor(i))
		}
	}
	detailed := len(a.shown) <= mostDetailed
	if detailed {
		slices.SortStableFunc(a.shown, func(x, y ai.Actor) int { return cmp.Compare(stage.Pawns[x].Pos.Y, stage.Pawns[y].Pos.Y) })
	}
	for _, actor := range a.shown {
		a.figure(cam, actor).drawShadow(c, inspecting && actor == a.selected)
	}
	for _, actor := range a.shown {
		f := a.figure(cam, actor)
		if detailed {
			f.drawFeet(c, a.stride(actor))
		}
		f.drawBody(c)
	}
	for _, actor := range a.shown {
		if actor == a.run.World.Player || inspecting && (detailed && len(a.shown) <= 12 || actor == a.selected) {
			a.drawName(c, a.figure(cam, actor), actor)
		}
	}
}

func (a *arena) drawGround(c paint.Canvas, cam *camera) {
	size := a.run.World.Stage.Map.Size
	floor := gmath.Rect{Min: cam.toScreen(gmath.Vec{}), Max: cam.toScreen(size)}
	c.Rounded(clip(grow(floor, 5), grow(cam.area, 20)), 8, paint.Border)
	floor = clip(floor, cam.area)
	c.Fill(floor, paint.Floor)
	step := 100 * math.Pow(5, max(0, math.Ceil(math.Log(0.16/cam.scale)/math.Log(5))))
	view := clip(cam.visible(0), gmath.Rect{Max: size})
	for x := (math.Floor(view.Min.X/step) + 1) * step; x < view.Max.X; x += step {
		c.Fill(paint.Box(cam.toScreen(paint.At(x, 0)).X, floor.Min.Y, 1, floor.Height()), paint.Grid)
	}
	for y := (math.Floor(view.Min.Y/step) + 1) * step; y < view.Max.Y; y += step {
		c.Fill(paint.Box(floor.Min.X, cam.toScreen(paint.At(0, y)).Y, floor.Width(), 1), paint.Grid)
	}
}

func grow(r gmath.Rect, by float64) gmath.Rect {
	return gmath.Rect{Min: r.Min.Sub(paint.At(by, by)), Max: r.Max.Add(paint.At(by, by))}
}

func clip(r, to gmath.Rect) gmath.Rect {
	low := paint.At(max(r.Min.X, to.Min.X), max(r.Min.Y, to.Min.Y))
	return gmath.Rect{Min: low, Max: paint.At(max(low.X, min(r.Max.X, to.Max.X)), max(low.Y, min(r.Max.Y, to.Max.Y)))}
}

// drawRanges draws a ring at each distance that the selected brain decides by, and
// a line with the distance that it last measured to the player.
func (a *arena) drawRanges(c paint.Canvas, cam *camera) {
	w := a.run.World
	self := &w.Stage.Pawns[a.selected]
	center, ink := cam.toScreen(self.Pos), paint.Mix(self.Color.NRGBA(), paint.Ink, 0.5)
	for _, radius := range a.ranges.Radii(w.Crowd, a.selected) {
		size := radius * cam.scale
		c.Stamp(paint.Disc, center, size, paint.Fade(ink, 0.07))
		c.Ring(center, size, 1.5, paint.Fade(ink, 0.8))
		c.Tag(ai.ValueOf(radius).Brief(), center.Add(paint.At(0, size)), paint.Small, paint.Backdrop, ink)
	}
	if a.ranges.ToPlayer == "" || w.Player == ai.None {
		return
	}
	const dash = 12
	player := cam.toScreen(w.Stage.Pawns[w.Player].Pos)
	way, length := player.Sub(center).Normalized(), player.DistanceTo(center)
	for d := 0.0; d < min(length, 3000); d += dash {
		c.Line(center.Add(way.Mulf(d)), center.Add(way.Mulf(min(d+dash/2, length))), 1.5, paint.Fade(paint.Ink, 0.4))
	}
	value := w.Crowd.Blackboard(a.selected).Get(a.ranges.ToPlayer)
	value.Float = math.Round(value.Float)
	at := center.Add(way.Mulf(min(length/2, 220)))
	if length < 200 { // the pawns would cover it
		at = paint.At(at.X, max(center.Y, player.Y)+62)
	}
	c.Tag(a.ranges.ToPlayer+" "+value.Brief(), at, paint.Strong, paint.Ink, paint.Fade(paint.Backdrop, 0.9))
}

func (a *arena) drawName(c paint.Canvas, f figure, actor ai.Actor) {
	name := a.run.World.Crowd.Name(actor)
	if actor == a.run.World.Player {
		name = "you"
	}
	c.Centered(c.Fit(name, paint.Small, 140), f.ground.Add(paint.At(0, f.radius+16)), paint.Small, paint.Ink)
}
