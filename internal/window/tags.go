package window

import (
	"image/color"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/window/paint"
)

// tag is a label for something round. It goes wherever on the rim it covers nothing.
type tag struct {
	text   string
	ink    color.NRGBA
	center gmath.Vec
	radius float64
	beside bool // outside the rim, and not on it
}

// drawTags draws the frame's tags, and leaves out any that there is no room for.
func (a *arena) drawTags(c paint.Canvas, cam *camera) {
	for i := 0; i < len(a.shown) && len(a.shown) <= mostDetailed; i++ {
		f := a.figure(cam, a.shown[i])
		a.taken = append(a.taken, paint.Grow(gmath.Rect{Min: f.center, Max: f.ground}, f.size()+2))
	}
	for _, t := range a.tags {
		half := paint.At(c.Width(t.text, paint.Small)/2+7, 10)
		for _, eighth := range []float64{6, 2, 0, 4, 7, 5, 1, 3} {
			way := gmath.RadToVec(gmath.Rad(eighth * math.Pi / 4))
			at := t.center.Add(way.Mulf(t.radius))
			if t.beside {
				at = at.Add(way.Mul(half))
			}
			if box := (gmath.Rect{Min: at.Sub(half), Max: at.Add(half)}); cam.area.ContainsRect(box) && !slices.ContainsFunc(a.taken, box.Intersects) {
				c.Tag(t.text, at, paint.Small, t.ink, paint.Fade(paint.Backdrop, 0.85))
				a.taken = append(a.taken, box)
				break
			}
		}
	}
	a.tags = a.tags[:0]
	a.taken = a.taken[:0]
}
