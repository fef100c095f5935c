package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game"
)

// camera shows the whole map if that leaves pawns large enough, and otherwise
// follows the player. The wheel zooms and dragging pans.
type camera struct {
	center gmath.Vec // in the world
	scale  float64   // points a unit
	zoom   float64   // the person's, as a power of two
	area   gmath.Rect

	panned             bool // it stays put until the player moves
	grabbed, dragged   bool
	grabbedAt, lastPos gmath.Vec
}

const (
	smallestWholeMap = 0.26 // the least scale at which pawns still read
	followingScale   = 0.4
	largeCrowd       = 500
	margin           = 24
)

func (c *camera) toScreen(p gmath.Vec) gmath.Vec {
	return c.area.Center().Add(p.Sub(c.center).Mulf(c.scale))
}
func (c *camera) toWorld(p gmath.Vec) gmath.Vec {
	return c.center.Add(p.Sub(c.area.Center()).Divf(c.scale))
}

// visible returns the part of the world that shows, and a border round it.
func (c *camera) visible(border float64) gmath.Rect {
	more := gmath.Vec{X: border, Y: border}
	return gmath.Rect{Min: c.toWorld(c.area.Min).Sub(more), Max: c.toWorld(c.area.Max).Add(more)}
}

// update reports a click, which is a press and a release without a drag.
func (c *camera) update(w *game.World, area gmath.Rect, cursor gmath.Vec) (clicked bool) {
	size, first := w.Stage.Map.Size, c.scale == 0
	whole := min((area.Width()-2*margin)/size.X, (area.Height()-2*margin)/size.Y)
	base := whole
	if whole < smallestWholeMap && w.Player != ai.None {
		base = followingScale * min(1.5, area.Height()/630)
		if len(w.Stage.Pawns) > largeCrowd {
			base = max(whole, base/3)
		}
	}
	_, wheel := ebiten.Wheel()
	if c.area = area; first || !area.Contains(cursor) {
		wheel = 0
	}
	under := c.toWorld(cursor)
	c.zoom = gmath.Clamp(c.zoom+wheel/4, min(0, math.Log2(whole/base)), max(0, math.Log2(3/base)))
	if c.scale = base * math.Exp2(c.zoom); wheel != 0 && (c.panned || w.Player == ai.None) {
		c.center, c.panned = c.center.Add(under.Sub(c.toWorld(cursor))), true
	}
	clicked = c.drag(cursor)
	if !w.Stage.Input.Direction().IsZero() {
		c.panned = false
	}
	goal := size.Mulf(0.5)
	if w.Player != ai.None {
		goal = c.keepInside(w.Stage.Pawns[w.Player].Pos, size)
	}
	if first {
		c.center = goal
	} else if !c.panned {
		c.center = c.center.LinearInterpolate(goal, 0.12)
	}
	c.center = gmath.Vec{X: gmath.Clamp(c.center.X, 0, size.X), Y: gmath.Clamp(c.center.Y, 0, size.Y)}
	return clicked
}

func (c *camera) keepInside(p, size gmath.Vec) gmath.Vec {
	keep := func(x, size, span float64) float64 {
		half := min((span/2-margin)/c.scale, size/2)
		return gmath.Clamp(x, half, size-half)
	}
	return gmath.Vec{X: keep(p.X, size.X, c.area.Width()), Y: keep(p.Y, size.Y, c.area.Height())}
}

func (c *camera) drag(cursor gmath.Vec) (clicked bool) {
	const slack = 4
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) && c.area.Contains(cursor) {
		c.grabbed, c.dragged, c.grabbedAt, c.lastPos = true, false, cursor, cursor
	}
	if !c.grabbed {
		return false
	}
	if c.dragged = c.dragged || cursor.DistanceTo(c.grabbedAt) > slack; c.dragged {
		c.center, c.lastPos, c.panned = c.center.Sub(cursor.Sub(c.lastPos).Divf(c.scale)), cursor, true
	}
	c.grabbed = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	return !c.grabbed && !c.dragged
}
