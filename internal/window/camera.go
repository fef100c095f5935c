package window

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game"
)

// camera shows the whole map if that leaves pawns large enough, and otherwise
// follows a pawn. The wheel zooms and dragging pans.
type camera struct {
	center gmath.Vec // in the world
	scale  float64   // points a unit
	zoom   float64   // the person's, as a power of two
	area   gmath.Rect

	panned bool    // it stays put until the player moves or a pawn is picked
	wheel  float64 // not yet followed
}

const (
	smallestWholeMap = 0.26 // the least scale at which pawns still read
	followingScale   = 0.4
	largeCrowd       = 500
	margin           = 16
	hintsWidth       = 260 // the view goes this far past the left edge, so that nothing must stay under them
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

// update frames the world. The subject is the pawn to follow, or None.
func (c *camera) update(w *game.World, area gmath.Rect, cursor gmath.Vec, subject ai.Actor) {
	size := w.Stage.Map.Size
	first := c.scale == 0
	whole := max(1, min((area.Width()-2*margin)/size.X, (area.Height()-2*margin)/size.Y)*size.X) / size.X
	base := whole
	roominess := min(1.5, area.Height()/630)
	if whole < smallestWholeMap*min(1, roominess) && subject != ai.None {
		base = followingScale * roominess
		if len(w.Stage.Pawns) > largeCrowd {
			base /= 3
		}
		base = max(whole, base)
	}
	c.area = area
	under := c.toWorld(cursor)
	c.zoom = gmath.Clamp(c.zoom+c.wheel/4, min(0, math.Log2(whole/base)), max(0, math.Log2(3/base)))
	c.scale = base * math.Exp2(c.zoom)
	if c.wheel != 0 && (c.panned || subject == ai.None) {
		c.center = c.center.Add(under.Sub(c.toWorld(cursor)))
		c.panned = true
	}
	c.wheel = 0
	goal := size.Mulf(0.5)
	if subject != ai.None {
		goal = c.keepInside(w.Stage.Pawns[subject].Pos, size)
	}
	if first {
		c.center = goal
	} else if !c.panned {
		c.center = c.center.LinearInterpolate(goal, 0.12)
	}
	c.center = gmath.Vec{X: gmath.Clamp(c.center.X, 0, size.X), Y: gmath.Clamp(c.center.Y, 0, size.Y)}
}

func (c *camera) keepInside(p, size gmath.Vec) gmath.Vec {
	keep := func(x, size, span, overhang float64) float64 {
		half := (span/2 - margin) / c.scale
		if half >= size/2-1 {
			return size / 2
		}
		return gmath.Clamp(x, half-overhang/c.scale, size-half)
	}
	return gmath.Vec{X: keep(p.X, size.X, c.area.Width(), hintsWidth), Y: keep(p.Y, size.Y, c.area.Height(), 0)}
}

func (c *camera) pan(by gmath.Vec) {
	c.center = c.center.Sub(by.Divf(c.scale))
	c.panned = true
}
