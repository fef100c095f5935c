package widget

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/window/paint"
)

// Button is a label or a sign to click. With no Click it is greyed out.
type Button struct {
	// ID is the label unless it is given.
	ID, Label, Tip string
	Sign           paint.Sprite
	Facing         gmath.Vec // of the sign; right unless it is given
	Lit            bool
	Click          func()
}

// When returns the function if the button can be used, and otherwise nil.
func When(usable bool, click func()) func() {
	if usable {
		return click
	}
	return nil
}

const buttonGap = 4

func (b Button) width(c paint.Canvas) float64 {
	if b.Sign != nil {
		return 28
	}
	return c.Width(b.Label, paint.Small) + 18
}

// Button draws a button that fills a box.
func (u *UI) Button(c paint.Canvas, box gmath.Rect, b Button) {
	fill, ink := paint.Card, paint.Ink
	r := Region{ID: cmp.Or(b.ID, b.Label), Box: box, Tip: b.Tip, Click: b.Click}
	switch {
	case b.Click == nil:
		ink = paint.Mix(paint.Faint, fill, 0.4)
	case b.Lit:
		fill = paint.Accent
		ink = paint.Backdrop
		fallthrough
	default:
		r.Shape = ebiten.CursorShapePointer
	}
	if u.Add(c, r) && b.Click != nil {
		fill = paint.Mix(fill, paint.Ink, 0.15)
	}
	c.Framed(box, 5, fill, paint.Mix(fill, paint.Ink, 0.12))
	if b.Sign != nil {
		c.Turned(b.Sign, box.Center(), cmp.Or(b.Facing, paint.At(1, 0)), min(7, box.Height()/3), ink)
	} else {
		c.Centered(b.Label, box.Center(), paint.Small, ink)
	}
}

// Buttons draws buttons at the left of a row, and takes their room off it.
func (u *UI) Buttons(c paint.Canvas, row *gmath.Rect, buttons ...Button) {
	for _, b := range buttons {
		u.Button(c, paint.CutLeft(row, b.width(c)), b)
		paint.CutLeft(row, buttonGap)
	}
}

// TrailingButtons is [UI.Buttons] at the right of the row.
func (u *UI) TrailingButtons(c paint.Canvas, row *gmath.Rect, buttons ...Button) {
	width := -float64(buttonGap)
	for _, b := range buttons {
		width += b.width(c) + buttonGap
	}
	room := paint.CutRight(row, width)
	paint.CutRight(row, 2*buttonGap)
	u.Buttons(c, &room, buttons...)
}

// Slider draws a knob a share of the way along a box. Slide gets the share that it is moved to.
func (u *UI) Slider(c paint.Canvas, box gmath.Rect, id, tip string, share float64, slide func(share float64, done bool)) {
	const knob = 6
	left := box.Min.X + knob
	length := box.Width() - 2*knob
	y := box.Center().Y
	drag := func(_ gmath.Vec, done bool) { slide((u.Cursor.X-left)/length, done) }
	ink := paint.Accent
	if u.Add(c, Region{ID: id, Box: box, Tip: tip, Shape: ebiten.CursorShapePointer, Drag: drag, Press: func() { drag(gmath.Vec{}, false) }}) {
		ink = paint.Ink
	}
	reach := length * gmath.Clamp(share, 0, 1)
	c.Rounded(paint.Box(left, y-2, length, 4), 2, paint.Border)
	c.Rounded(paint.Box(left, y-2, reach, 4), 2, paint.Accent)
	c.Stamp(paint.Disc, paint.At(left+reach, y), knob, ink)
}

// Scrolled returns a canvas for a box, and the rectangle that contents of a height have in it.
func (u *UI) Scrolled(c paint.Canvas, id string, box gmath.Rect, height float64) (paint.Canvas, gmath.Rect) {
	const bar = 10
	if u.scrolls == nil {
		u.scrolls = map[string]float64{}
	}
	hidden := max(0, height-box.Height())
	share := box.Height() / height
	scroll := func(by float64) { u.scrolls[id] = gmath.Clamp(u.scrolls[id]+by, 0, hidden) }
	scroll(0)
	u.Add(c, Region{Box: box, Wheel: func(by float64) { scroll(-by * 36) }})
	if hidden > 0 {
		track := paint.CutRight(&box, bar)
		length := max(16, box.Height()*share)
		thumb := paint.Box(track.Min.X+5, track.Min.Y+u.scrolls[id]/hidden*(track.Height()-length), 4, length)
		ink := paint.Faint
		if u.Add(c, Region{ID: id + " bar", Box: track, Drag: func(by gmath.Vec, _ bool) { scroll(by.Y / share) }}) {
			ink = paint.Ink
		}
		c.Rounded(thumb, 2, paint.Fade(ink, 0.6))
	}
	return c.Clip(box), paint.Box(box.Min.X, box.Min.Y-u.scrolls[id], box.Width(), height)
}

// Reveal scrolls a list of a height until the stretch from one depth in it to another shows.
func (u *UI) Reveal(id string, from, to, height float64) {
	if u.scrolls != nil {
		u.scrolls[id] = min(from, max(u.scrolls[id], to-height))
	}
}

// Shows reports whether any of a box is on a canvas.
func Shows(c paint.Canvas, box gmath.Rect) bool { return c.Bounds().Intersects(box) }
