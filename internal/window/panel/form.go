package panel

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// form is the fields of a part, which take parsing its file to find.
type form struct {
	part   *outline.Part
	files  sim.Editable
	fields []workbench.Field
	err    error
}

func (d *Panels) drawForm(c paint.Canvas, buttons, area gmath.Rect) {
	p, f := d.selected, &d.form
	if p == nil {
		hint(c, area, "Click a node, a state, a service or a transition in the graph to edit it. Drag one to move it.")
		return
	}
	if f.part != p || f.files != d.Bench.Scenario() {
		f.part = p
		f.files = d.Bench.Scenario()
		f.fields, f.err = d.Bench.Form(p)
	}
	d.UI.TrailingButtons(c, &buttons,
		widget.Button{Label: "Breakpoint", Lit: slices.Contains(d.breaking, p), Tip: "Pauses when this pawn gets here (F9)", Click: widget.When(canBreak(p), func() { d.toggleBreak(p) })},
		widget.Button{Label: "Delete", Tip: "With all that is under it (Delete)", Click: widget.When(d.canDelete(), d.delete)})
	c.Label(fmt.Sprintf("%s, line %d", filepath.Base(p.Pos.File), p.Pos.Line), buttons, paint.Small, paint.Faint)
	switch {
	case f.err != nil:
		hint(c, area, "Not now: "+widget.Describe(f.err)+".")
		return
	case f.fields == nil:
		hint(c, area, "It takes no arguments.")
		return
	}
	boxes, height := d.layOutForm(c, area.Width()-10)
	c, list := d.UI.Scrolled(c, "form", area, height)
	for i, field := range f.fields {
		if box := boxes[i].Add(list.Min); widget.Shows(c, box) {
			d.drawField(c, box, field, func(text string) error { return d.edited(d.Bench.Fill(p, i, text)) })
		}
	}
}

const labelWidth = 78

// layOutForm puts two fields in a row, but for those that hold a lot.
func (d *Panels) layOutForm(c paint.Canvas, width float64) (boxes []gmath.Rect, height float64) {
	half := (width - gutter) / 2
	right := false
	for _, f := range d.form.fields {
		wide := f.Label == "when" || f.Label == "condition" || c.Width(f.Value, paint.Small) > half-labelWidth-40
		switch {
		case right && !wide:
			boxes = append(boxes, paint.Box(half+gutter, height-rowHeight, half, rowHeight-3))
			right = false
			continue
		case wide:
			boxes = append(boxes, paint.Box(0, height, width, rowHeight-3))
		default:
			boxes = append(boxes, paint.Box(0, height, half, rowHeight-3))
		}
		height += rowHeight
		right = !wide
	}
	return boxes, height
}

func (d *Panels) drawField(c paint.Canvas, row gmath.Rect, f workbench.Field, fill func(string) error) {
	field := widget.Field{ID: "field " + f.Label, Value: f.Value, Hint: f.Hint, Options: f.Options, Commit: fill}
	if f.Options != nil && !f.Required && f.Hint == "" {
		field.Options = append([]string{""}, f.Options...)
	}
	d.drawName(c, paint.CutLeft(&row, labelWidth), f.Label, f.Doc)
	if f.Removable {
		d.UI.TrailingButtons(c, &row, widget.Button{ID: "remove " + f.Label, Sign: paint.Cross, Tip: "Remove it", Click: func() { d.UI.Complain(field.ID, fill(workbench.Remove)) }})
	}
	d.UI.Field(c, row, field)
}
