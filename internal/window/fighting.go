package window

import (
	"image/color"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/pawn/geom"
)

var friendlyInk = color.NRGBA{R: 0xff, G: 0xf0, B: 0xa8, A: 0xff}

// threatInk tells what could hurt the player, or else the selected pawn, from what could not.
func (a *arena) threatInk(team int32) color.NRGBA {
	w := a.run.World
	viewer := w.Player
	if viewer == ai.None {
		viewer = a.selected
	}
	if viewer == ai.None || w.Stage.IsHostile(team, viewer) {
		return paint.Bad
	}
	return friendlyInk
}

// drawShots draws each with a tail, or as a dot if there are many.
func (a *arena) drawShots(c paint.Canvas, cam *camera) {
	const mostWithTails = 300
	shots, view := a.run.World.Stage.Shots, cam.visible(100)
	size := max(2.5, 11*cam.scale)
	for i := range shots {
		shot := &shots[i]
		if !view.Contains(shot.Pos()) {
			continue
		}
		at, ink := cam.toScreen(shot.Pos()), a.threatInk(shot.Team)
		if len(shots) > mostWithTails {
			a.shots.Stamp(paint.Disc, at, size, ink)
			continue
		}
		tail := min(shot.Flown, 3*shot.Stride+20) * cam.scale
		c.Line(at.Sub(shot.Heading.Mulf(tail)), at, size*1.2, paint.Fade(ink, 0.35))
		c.Stamp(paint.Disc, at, size*1.25, ink)
		c.Stamp(paint.Disc, at, size*0.6, white)
	}
	a.shots.Draw(c)
}

// drawMarks draws the ground that each blast will hit, which fills as the time comes.
func (a *arena) drawMarks(c paint.Canvas, cam *camera) {
	const most = 200
	stage, drawn := a.run.World.Stage, 0
	for _, m := range stage.Marks {
		if drawn == most || !cam.visible(m.Radius).Contains(m.At) {
			continue
		}
		drawn++
		ink := a.threatInk(m.Team)
		share := min(1, float64(stage.Now-m.From)/float64(m.Until-m.From))
		a.drawSpread(c, cam, m.At, m.Radius, paint.Fade(ink, 0.16))
		a.drawSpread(c, cam, m.At, m.Radius*share, paint.Fade(ink, 0.28))
		c.Ring(cam.toScreen(m.At), m.Radius*cam.scale, 2, paint.Fade(ink, 0.5+0.5*share))
	}
}

// drawSpread fills a circle as far as walls allow.
func (a *arena) drawSpread(c paint.Canvas, cam *camera, center gmath.Vec, radius float64, ink color.NRGBA) {
	const rays = 72
	sight := a.run.World.Stage.Map.Sight()
	if !sight.Fits(center, 0) || radius == 0 {
		return
	}
	rim := make([]gmath.Vec, rays+1)
	for i := range rim {
		rim[i] = cam.toScreen(sight.Reach(center, center.Add(geom.Heading(float64(i)*360/rays).Mulf(radius)), 0))
	}
	c.Fan(cam.toScreen(center), rim, radius*cam.scale, ink, ink)
}
