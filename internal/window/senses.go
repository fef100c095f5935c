package window

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/window/paint"
)

// drawCones shows what each pawn whose brain uses its eyes can see, in red if that
// includes the player.
func (a *arena) drawCones(c paint.Canvas, cam *camera) {
	const mostCones = 24
	var brain *ai.Program
	w := a.run.World
	drawn := 0
	sees := false
	for actor := range ai.Actor(len(w.Stage.Pawns)) {
		p := &w.Stage.Pawns[actor]
		traits := w.Stage.Traits(actor)
		if traits.SightRange == 0 || actor == w.Player || !p.Alive() || drawn >= mostCones && actor != a.selected || !cam.visible(traits.SightRange).Contains(p.Pos) {
			continue
		}
		if w.Crowd.Program(actor) != brain {
			brain = w.Crowd.Program(actor)
			sees = brain.Outline().Functions["can_see"] || brain.Outline().Functions["seen_enemy"]
		}
		if !sees {
			continue
		}
		drawn++
		ink := paint.Busy
		rays := 8 + int(traits.SightCone)
		if w.Player != ai.None && w.Stage.Pawns[w.Player].Alive() && w.Stage.CanSee(actor, w.Stage.Pawns[w.Player].Pos) {
			ink = paint.Bad
		}
		rim := make([]gmath.Vec, rays+1)
		for i := range rim {
			ray := p.Facing.Rotated(gmath.DegToRad(traits.SightCone * (float64(i)/float64(rays) - 0.5)))
			rim[i] = cam.toScreen(w.Stage.Map.Sight().Reach(p.Pos, p.Pos.Add(ray.Mulf(traits.SightRange)), 0))
		}
		c.Fan(cam.toScreen(p.Pos), rim, traits.SightRange*cam.scale, paint.Fade(ink, 0.34), paint.Fade(ink, 0.12))
	}
}

// drawWindup warns of a blow: a line to the target fills, and a ring closes on it.
func (a *arena) drawWindup(c paint.Canvas, cam *camera, actor ai.Actor) {
	stage := a.run.World.Stage
	windup := stage.Details[actor].Windup
	if windup.Until <= windup.From {
		return
	}
	ink := paint.Bad
	share := min(1, float64(stage.Now-windup.From)/float64(windup.Until-windup.From))
	if actor == a.run.World.Player {
		ink = paint.Ink
	}
	from := cam.toScreen(stage.Pawns[actor].Pos)
	to := cam.toScreen(stage.Pawns[windup.Target].Pos)
	c.Line(from, to, 1.5, paint.Fade(ink, 0.4))
	c.Line(from, from.LinearInterpolate(to, share), 4, paint.Fade(ink, 0.9))
	c.Ring(to, stage.Traits(windup.Target).Radius*cam.scale*(2.6-1.2*share), 2.5, paint.Fade(ink, 0.3+0.7*share))
}

// drawRanges draws a ring at each distance that the selected brain decides by.
func (a *arena) drawRanges(c paint.Canvas, cam *camera) {
	w := a.run.World
	self := &w.Stage.Pawns[a.selected]
	center := cam.toScreen(self.Pos)
	ink := paint.Mix(self.Color.NRGBA(), paint.Ink, 0.5)
	for _, radius := range a.ranges.Radii(w.Crowd, a.selected) {
		size := radius * cam.scale
		c.Stamp(paint.Disc, center, size, paint.Fade(ink, 0.07))
		c.Ring(center, size, 1.5, paint.Fade(ink, 0.8))
		a.tags = append(a.tags, tag{text: ai.ValueOf(radius).Brief(), ink: paint.Mix(ink, paint.Ink, 0.5), center: center, radius: size})
	}
}

// drawDistance draws the distance to the player as the selected brain last measured it.
func (a *arena) drawDistance(c paint.Canvas, cam *camera) {
	w := a.run.World
	if a.ranges.ToPlayer == "" || w.Player == ai.None {
		return
	}
	center := cam.toScreen(w.Stage.Pawns[a.selected].Pos)
	player := cam.toScreen(w.Stage.Pawns[w.Player].Pos)
	way := player.Sub(center).Normalized()
	length := player.DistanceTo(center)
	room := func(actor ai.Actor) float64 { return w.Stage.Traits(actor).Radius*cam.scale*1.5 + 4 }
	if length > room(a.selected)+room(w.Player) {
		c.Dashed(center.Add(way.Mulf(room(a.selected))), player.Sub(way.Mulf(room(w.Player))), 1.5, paint.Fade(paint.Ink, 0.4))
	}
	value := w.Crowd.Blackboard(a.selected).Get(a.ranges.ToPlayer)
	value.Float = math.Round(value.Float)
	at := center.Add(way.Mulf(min(length/2, 220)))
	if length < 200 { // the pawns would cover it
		at = paint.At(at.X, max(center.Y, player.Y)+room(a.selected)+36)
	}
	c.Tag(a.ranges.ToPlayer+" "+value.Brief(), at, paint.Strong, paint.Ink, paint.Fade(paint.Backdrop, 0.9))
}

// drawHearing draws how far the selected pawn hears, if its brain listens.
func (a *arena) drawHearing(c paint.Canvas, cam *camera) {
	stage := a.run.World.Stage
	if size := stage.Traits(a.selected).Hearing * cam.scale; size > 0 && a.brain.Outline().Functions["last_heard"] {
		center := cam.toScreen(stage.Pawns[a.selected].Pos)
		for dash := range 48 {
			c.Arc(center, size, float64(dash)*math.Pi/24, math.Pi/48, 1.5, paint.Fade(paint.Accent, 0.55))
		}
		a.tags = append(a.tags, tag{text: "hears", ink: paint.Accent, center: center, radius: size})
	}
}

// drawPath draws the way that the selected pawn is walking.
func (a *arena) drawPath(c paint.Canvas, cam *camera) {
	corners := a.run.World.Controller(a.selected).Path()
	for i := 1; i < len(corners); i++ {
		c.Line(cam.toScreen(corners[i-1]), cam.toScreen(corners[i]), 2.5, paint.Fade(paint.Busy, 0.85))
		c.Stamp(paint.Disc, cam.toScreen(corners[i]), 2.5, paint.Busy)
		if i == len(corners)-1 {
			c.Stamp(paint.Hoop, cam.toScreen(corners[i]), 7, paint.Busy)
		}
	}
}

// drawKeys marks the points and the pawns that the selected pawn's keys hold.
func (a *arena) drawKeys(c paint.Canvas, cam *camera) {
	const mostKeys, apart = 8, 40
	w := a.run.World
	var places []gmath.Vec
	var names []string
	for _, key := range w.Crowd.Blackboard(a.selected).Keys() {
		value := w.Crowd.Blackboard(a.selected).Value(key)
		if value.Kind != ai.Vec && value.Kind != ai.Pawn || value.IsUnset() || len(places) == mostKeys {
			continue
		}
		if value.Kind == ai.Pawn {
			value.Vec = w.Stage.Pawns[value.Actor()].Pos
		}
		at := cam.toScreen(value.Vec)
		c.Stamp(paint.Cross, at, 5, paint.Cut)
		if i := slices.IndexFunc(places, func(p gmath.Vec) bool { return p.DistanceTo(at) < apart }); i >= 0 {
			names[i] += ", " + key.Name
		} else {
			places = append(places, at)
			names = append(names, key.Name)
		}
	}
	for i, at := range places {
		a.tags = append(a.tags, tag{names[i], paint.Cut, at, 18, true})
	}
}
