package panel

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// Leave does something that would lose the workbench, after asking if there are unsaved changes.
func (d *Panels) Leave(then func()) {
	d.UI.Blur()
	if d.Bench.Unsaved() {
		d.leaving = then
	} else {
		then()
	}
}

// DrawQuestion draws the question, if it is being asked.
func (d *Panels) DrawQuestion(c paint.Canvas) {
	if d.leaving == nil {
		return
	}
	d.UI.Cover(c, func() {})
	c.Fill(c.Bounds(), paint.Fade(paint.Backdrop, 0.7))
	box := paint.Box(c.Bounds().Max.X/2-200, c.Bounds().Max.Y/2-90, 400, 132)
	c.Framed(box, 12, paint.Panel, paint.Busy)
	box = paint.Grow(box, -18)
	c.Label("Save your changes?", paint.CutTop(&box, 26), paint.Heading, paint.Ink)
	c.Label("They will be lost otherwise.", paint.CutTop(&box, 28), paint.Regular, paint.Faint)
	row := paint.CutBottom(&box, 28)
	then := d.leaving
	d.UI.TrailingButtons(c, &row,
		widget.Button{Label: "Cancel", Click: func() { d.leaving = nil }},
		widget.Button{Label: "Discard them", Click: func() { d.leaving = nil; then() }},
		widget.Button{Label: "Save them", Lit: true, Click: d.saveAndLeave})
}

func (d *Panels) saveAndLeave() {
	then := d.leaving
	err := d.save()
	d.UI.Complain("Save them", err)
	if err == nil && then != nil {
		d.leaving = nil
		then()
	}
}

// Asks reports whether the question is being asked, and if so follows the keys that answer it.
func (d *Panels) Asks(cancel bool) bool {
	switch {
	case d.leaving == nil:
		return false
	case cancel:
		d.leaving = nil
	case inpututil.IsKeyJustPressed(ebiten.KeyEnter):
		d.saveAndLeave()
	}
	return true
}
