package view

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/view/paint"
)

// drawCones shows what each pawn whose brain uses its eyes can see, in red if that
// includes the player.
func (a *arena) drawCones(c paint.Canvas, cam *camera) {
	const mostCones = 24
	w, drawn := a.run.World, 0
	for actor := range ai.Actor(len(w.Stage.Pawns)) {
		p, traits := &w.Stage.Pawns[actor], w.Stage.Traits(actor)
		if actor == w.Player || !p.Alive() || drawn >= mostCones && actor != a.selected || !cam.visible(traits.SightRange).Contains(p.Pos) {
			continue
		}
		if brain := w.Crowd.Program(actor); traits.SightRange == 0 || !brain.Calls("can_see") && !brain.Calls("seen_enemy") {
			continue
		}
		drawn++
		ink, rays := paint.Busy, 8+int(traits.SightCone)
		if w.Player != ai.None && w.Stage.Pawns[w.Player].Alive() && w.Stage.CanSee(actor, w.Stage.Pawns[w.Player].Pos) {
			ink = paint.Bad
		}
		rim := make([]gmath.Vec, rays+1)
		for i := range rim {
			ray := p.Facing.Rotated(gmath.DegToRad(traits.SightCone * (float64(i)/float64(rays) - 0.5)))
			rim[i] = cam.toScreen(w.Stage.Map.Reach(p.Pos, p.Pos.Add(ray.Mulf(traits.SightRange)), 0))
		}
		c.Fan(cam.toScreen(p.Pos), rim, traits.SightRange*cam.scale, paint.Fade(ink, 0.34), paint.Fade(ink, 0.12))
	}
}

// drawWindup warns of a blow: a line to the target fills, and a ring closes on it.
func (a *arena) drawWindup(c paint.Canvas, cam *camera, actor ai.Actor) {
	stage := a.run.World.Stage
	windup := stage.Lore[actor].Windup
	if windup.Until <= windup.From {
		return
	}
	ink, share := paint.Bad, min(1, float64(stage.Now-windup.From)/float64(windup.Until-windup.From))
	if actor == a.run.World.Player {
		ink = paint.Ink
	}
	from, to := cam.toScreen(stage.Pawns[actor].Pos), cam.toScreen(stage.Pawns[windup.Target].Pos)
	c.Line(from, to, 1.5, paint.Fade(ink, 0.4))
	c.Line(from, from.LinearInterpolate(to, share), 4, paint.Fade(ink, 0.9))
	c.Ring(to, stage.Traits(windup.Target).Radius*cam.scale*(2.6-1.2*share), 2.5, paint.Fade(ink, 0.3+0.7*share))
}

// drawRanges draws a ring at each distance that the selected brain decides by.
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
}

// drawDistance draws the distance to the player as the selected brain last measured it.
func (a *arena) drawDistance(c paint.Canvas, cam *camera) {
	const dash = 12
	w := a.run.World
	if a.ranges.ToPlayer == "" || w.Player == ai.None {
		return
	}
	center := cam.toScreen(w.Stage.Pawns[a.selected].Pos)
	player := cam.toScreen(w.Stage.Pawns[w.Player].Pos)
	way, length := player.Sub(center).Normalized(), player.DistanceTo(center)
	room := func(actor ai.Actor) float64 { return w.Stage.Traits(actor).Radius*cam.scale*1.5 + 4 }
	for d := room(a.selected); d < min(length-room(w.Player), 3000); d += dash {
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
