package window

import (
	"math"
	"slices"

	"github.com/btarena/arena/ai"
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
}

const mostEffects = 48

var lifetimes = map[ai.RecordKind]ai.Tick{pawn.Said: 100, pawn.Noise: 40, pawn.Hit: 36, pawn.Despawned: 30}

func (e *effects) note(h pawn.Happening) {
	w := e.world
	place := e.world.Stage.Pawns[h.Actor].Pos
	if !e.camera.visible(400).Contains(place) {
		return
	}
	switch {
	case h.Kind == pawn.Sounded:
		e.speaker.Play(h.Text)
	case h.Kind == pawn.Hit, h.Kind == pawn.Jumped && len(w.Stage.Pawns) <= mostDetailed:
		e.speaker.Play(string(h.Kind))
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
	e.active = slices.DeleteFunc(e.active, func(old effect) bool {
		return e.age(old) >= 1 || h.Kind == pawn.Said && old.Kind == pawn.Said && old.Actor == h.Actor
	})
	if len(e.active) < mostEffects {
		e.active = append(e.active, effect{h, w.Now()})
	}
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
			p := &e.world.Stage.Pawns[x.Actor]
			c.Ring(e.camera.toScreen(p.Pos), (40+120*age)*e.camera.scale, 4, paint.Fade(displayed(p.Color), 1-age))
		}
	}
}

func (e *effects) drawOverhead(c paint.Canvas, figureOf func(ai.Actor) figure) {
	for _, x := range e.active {
		age, f := e.age(x), figureOf(x.Actor)
		above := f.center.Sub(paint.At(0, f.size()+28))
		opacity := (1 - age) * 5
		switch {
		case age >= 1 || f.tiny():
		case x.Kind == pawn.Hit:
			c.Stamp(paint.Disc, f.center, f.size(), paint.Fade(white, 1-3*age))
			c.Centered("−"+ai.ValueOf(x.Amount).Brief(), above.Add(paint.At(f.size()+10, 20-30*age)), paint.Strong, paint.Fade(paint.Bad, opacity))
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
