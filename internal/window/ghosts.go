package window

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/pawn"
)

// drawGhosts outlines the pawns as they were in an earlier run, where that differs.
func (a *arena) drawGhosts(c paint.Canvas, cam *camera, ghost *game.World) {
	view := cam.visible(300)
	for actor := range ghost.Crowd.Actors() {
		was := &ghost.Stage.Pawns[actor]
		if was.Gone || !view.Contains(was.Pos) {
			continue
		}
		is, hasTwin := a.twinOf(ghost, actor)
		if hasTwin && was.Pos.DistanceTo(is.Pos)*cam.scale < 2 && was.Color == is.Color && was.Alive() == is.Alive() {
			continue
		}
		at := cam.toScreen(was.Pos)
		radius := max(2, ghost.Stage.Traits(actor).Radius*cam.scale*1.3)
		ink := displayed(was.Color)
		c.Stamp(paint.Hoop, at, radius+3, paint.Fade(ink, 0.75))
		if len(a.shown) <= mostDetailed {
			c.Turned(paint.Chevron, at, was.Facing, radius*0.6, paint.Fade(ink, 0.75))
		}
		if hasTwin && len(a.shown) <= mostDetailed {
			c.Dashed(at, cam.toScreen(is.Pos), 1, paint.Fade(ink, 0.4))
		}
	}
}

// twinOf returns the pawn that has the name of one in the earlier run.
func (a *arena) twinOf(ghost *game.World, actor ai.Actor) (twin *pawn.Pawn, exists bool) {
	w := a.run.World
	if _, isSpawned := ghost.TemplateOf(actor); !isSpawned {
		return &w.Stage.Pawns[actor], true
	}
	found, exists := w.Find(ghost.Crowd.Name(actor))
	if !exists {
		return nil, false
	}
	return found.Pawn(), true
}
