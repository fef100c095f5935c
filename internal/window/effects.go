package window

import (
	"image/color"
	"math"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/sound"
	"github.com/btarena/arena/pawn"
)

// effects shows and sounds what happens on screen, for a moment.
type effects struct {
	world   *game.World
	camera  *camera
	speaker *sound.Speaker
	active  []effect
}

type effect struct {
	pawn.Happening
	began ai.Tick
	who   inspect.Identity
	ink   color.NRGBA
}

const mostEffects = 48

var lifetimes = map[ai.RecordKind]ai.Tick{pawn.Said: 100, pawn.Noise: 40, pawn.Hit: 36, pawn.Despawned: 30, pawn.Spawned: 30, pawn.Blasted: 20}

func (e *effects) note(h pawn.Happening) {
	w := e.world
	body := &w.Stage.Pawns[h.Actor]
	if !e.camera.visible(400).Contains(body.Pos) && h.Kind != pawn.Blasted {
		return
	}
	switch {
	case h.Kind == pawn.Sounded:
		e.speaker.Play(h.Text)
	case h.Kind == pawn.Hit, h.Kind == pawn.Jumped && len(w.Stage.Pawns) <= mostDetailed:
		e.speaker.Play(string(h.Kind))
	case h.Kind == pawn.Blasted:
		e.speaker.Play("hit")
	case h.Kind == pawn.Opened || h.Kind == pawn.Closed || h.Kind == pawn.Locked:
		e.speaker.Play("step")
	case h.Kind == pawn.Noise:
		e.speaker.Play("step")
		// The ring grows as far as the nearest who might care can hear.
		if listener := w.Stage.NearestEnemy(h.Actor); listener != ai.None {
			h.Amount *= w.Stage.Traits(listener).Hearing
		} else {
			h.Amount *= pawn.DefaultTraits().Hearing
		}
	}
	if lifetimes[h.Kind] == 0 {
		return
	}
	who := e.identity(h.Actor)
	isReplaced := func(old effect) bool {
		return old.Kind == h.Kind && old.who == who && (h.Kind == pawn.Said || h.Kind == pawn.Hit)
	}
	e.active = slices.DeleteFunc(e.active, func(old effect) bool { return e.age(old) >= 1 })
	if i := slices.IndexFunc(e.active, isReplaced); i >= 0 {
		h.Amount += e.active[i].Amount // hits in a row show as one number
		e.active = slices.Delete(e.active, i, i+1)
	}
	if len(e.active) < mostEffects {
		e.active = append(e.active, effect{h, w.Now(), who, displayed(body.Color)})
	}
}

func (e *effects) identity(a ai.Actor) inspect.Identity {
	return inspect.Agent{Crowd: e.world.Crowd, Actor: a}.Identity()
}

// age goes from 0 to 1 over an effect's life.
func (e *effects) age(x effect) float64 {
	if e.world.Now() < x.began { // time has been taken back
		return 1
	}
	return float64(e.world.Now()-x.began) / float64(lifetimes[x.Kind])
}

func (e *effects) drawOnFloor(c paint.Canvas) {
	for _, x := range e.active {
		switch age := e.age(x); {
		case age >= 1:
		case x.Kind == pawn.Noise:
			center := e.camera.toScreen(x.Place)
			c.Ring(center, x.Amount*e.camera.scale*math.Sqrt(age), 2, paint.Fade(paint.Accent, 0.8*(1-age*age)))
			c.Stamp(paint.Disc, center, 5, paint.Fade(paint.Accent, 1-age))
		case x.Kind == pawn.Despawned:
			c.Ring(e.camera.toScreen(x.Place), (40+120*age)*e.camera.scale, 4, paint.Fade(x.ink, 1-age))
		case x.Kind == pawn.Spawned:
			c.Ring(e.camera.toScreen(x.Place), (160-120*age)*e.camera.scale, 4, paint.Fade(x.ink, age))
		case x.Kind == pawn.Blasted:
			c.Stamp(paint.Shadow, e.camera.toScreen(x.Place), x.Reach*e.camera.scale*1.15, paint.Fade(friendlyInk, 0.7*(1-age)))
		}
	}
}

func (e *effects) drawOverhead(c paint.Canvas, figureOf func(ai.Actor) figure) {
	for _, x := range e.active {
		if e.identity(x.Actor) != x.who { // it has gone, and another may have its actor
			continue
		}
		age, f := e.age(x), figureOf(x.Actor)
		above := f.center.Sub(paint.At(0, f.size()+28))
		opacity := (1 - age) * 5
		switch {
		case age >= 1 || f.tiny():
		case x.Kind == pawn.Hit:
			c.Stamp(paint.Disc, f.center, f.size(), paint.Fade(white, 1-3*age))
			c.Centered("−"+brief(x.Amount, 2), above.Add(paint.At(f.size()+10, 20-30*age)), paint.Strong, paint.Fade(paint.Bad, opacity))
		case x.Kind == pawn.Said && (x.Text == "!" || x.Text == "?"):
			ink := paint.Busy
			if x.Text == "!" {
				ink = paint.Bad
			}
			c.Stamp(paint.Disc, above, 12+8*max(0, 1-age*10), paint.Fade(ink, opacity))
			c.Centered(x.Text, above, paint.Heading, paint.Fade(paint.Backdrop, opacity))
		case x.Kind == pawn.Said:
			c.Turned(paint.Play, above.Add(paint.At(0, 12)), paint.At(0, 1), 7, paint.Fade(paint.Ink, opacity))
			c.Tag(c.Fit(x.Text, paint.Regular, 260), above, paint.Regular, paint.Fade(paint.Backdrop, opacity), paint.Fade(paint.Ink, opacity))
		}
	}
}
