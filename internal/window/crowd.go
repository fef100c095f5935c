package window

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/pawn"
)

// drawCrowd draws the pawns that need no more than a batch can do, and returns the rest.
func (a *arena) drawCrowd(c paint.Canvas, cam *camera) (rest []ai.Actor) {
	largest := max(16, float64(len(a.shown))/30) // a batch blurs large pawns, which matters less in a throng
	covered := newCover(cam.area, len(a.shown))
	for _, actor := range a.shown {
		if actor == a.selected || actor == a.run.World.Player {
			rest = append(rest, actor)
		} else if covered.take(cam.toScreen(a.run.World.Stage.Pawns[actor].Pos)) {
			continue
		} else if f := a.figure(cam, actor); !f.drawInCrowd(&a.crowd, largest) {
			rest = append(rest, actor)
		}
	}
	a.crowd.Draw(c)
	return rest
}

// drawInCrowd draws a small robot with few sprites, and reports whether it is one.
func (f *figure) drawInCrowd(crowd *paint.Batch, largest float64) bool {
	switch {
	case f.look != pawn.Robot || f.radius > largest || !f.Alive() && !f.tiny():
		return false
	case f.tiny():
		crowd.Stamp(paint.Disc, f.center, f.size(), f.ink)
	default:
		if f.rise > 0 {
			f.drawShadow(crowd)
		}
		crowd.Stamp(paint.Body, f.center, f.size(), f.ink)
		crowd.Turned(paint.Face, f.center, f.Facing, f.size(), white)
	}
	return true
}

// cover is which spots of the screen have a pawn. In a throng, another there would not show.
type cover struct {
	area    gmath.Rect
	columns int
	taken   []bool
}

const spot = 3 // points: the least that a pawn is drawn across

func newCover(area gmath.Rect, pawns int) cover {
	const throng = 20_000
	if pawns < throng {
		return cover{}
	}
	columns := int(area.Width()/spot) + 1
	return cover{area, columns, make([]bool, columns*(int(area.Height()/spot)+1))}
}

// take marks a spot, and reports whether it was taken already.
func (c *cover) take(at gmath.Vec) (before bool) {
	if c.area.Contains(at) {
		i := int((at.Y-c.area.Min.Y)/spot)*c.columns + int((at.X-c.area.Min.X)/spot)
		before = c.taken[i]
		c.taken[i] = true
	}
	return before
}
