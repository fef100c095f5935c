package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/window/paint"
)

// aimer follows whichever of the mouse and the right stick has moved last.
type aimer struct {
	cursor gmath.Vec
	way    gmath.Vec // of the stick, or zero while it is the mouse
}

// stickReach is how far ahead of the player a stick aims.
const stickReach = 500

// follow takes in where the cursor is, and how the stick is tilted.
func (a *aimer) follow(cursor, tilt gmath.Vec) {
	if stickOf(tilt) != (sim.Stick{}) {
		a.way = tilt.Normalized()
	} else if cursor != a.cursor {
		a.way = gmath.Vec{}
	}
	a.cursor = cursor
}

// aim is in whole units, so that a still hand records nothing.
func (a *aimer) aim(cam *camera, player gmath.Vec) sim.Aim {
	at := cam.toWorld(a.cursor)
	if !a.way.IsZero() {
		at = player.Add(a.way.Mulf(stickReach))
	}
	return sim.Aim{At: at.Rounded(), IsSet: true}
}

func rightStick() (tilt gmath.Vec) {
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		tilt = tilt.Add(gmath.Vec{
			X: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickHorizontal),
			Y: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickVertical),
		})
	}
	return tilt
}

// hasMouse reports whether the mouse is the game's, and so neither picks nor pans.
func (s *session) hasMouse() bool { return !s.working && s.aims() }

// aims reports whether any brain asks where the person aims.
func (s *session) aims() bool {
	return slices.ContainsFunc(s.run().Programs(), func(p *ai.Program) bool { return p.Outline().Functions["aim"] })
}

// takeAim adds the aim to the input, once the person has begun to play.
func (s *session) takeAim() {
	w := s.run().World
	if !s.isPlaying || !s.aims() {
		return
	}
	player := s.camera.center
	if w.Player != ai.None {
		player = w.Stage.Pawns[w.Player].Pos
	}
	s.aimer.follow(s.UI.Cursor, rightStick())
	s.input.Aim = s.aimer.aim(&s.camera, player)
}

func (a *arena) drawAim(c paint.Canvas, cam *camera) {
	aim := a.run.World.Stage.Input.Aim
	if !aim.IsSet {
		return
	}
	at := cam.toScreen(aim.At)
	c.Ring(at, 10, 1.5, friendlyInk)
	for _, way := range []gmath.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		c.Line(at.Add(way.Mulf(6)), at.Add(way.Mulf(15)), 1.5, friendlyInk)
	}
}
