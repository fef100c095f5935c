package panel

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// pane is one of the areas.
type pane uint8

const (
	arenaPane pane = iota
	graphPane
	inspectorPane
	timelinePane
)

// IsCramped reports whether an area has room for only one pane at a time.
func IsCramped(area gmath.Rect) bool { return area.Width() < 860 || area.Height() < 440 }

// PaneButtons returns those that choose the pane, for a cramped area.
func (d *Panels) PaneButtons() (buttons []widget.Button) {
	for p, label := range []string{"Game", "Brain", "More", "Time"} {
		buttons = append(buttons, widget.Button{ID: "pane " + label, Label: label, Lit: d.pane == pane(p), Click: func() { d.pane = pane(p) }})
	}
	return buttons
}

type areas struct{ arena, inspector, graph, timeline gmath.Rect }

func (d *Panels) layOut(area gmath.Rect) (a areas) {
	if IsCramped(area) {
		*[]*gmath.Rect{&a.arena, &a.graph, &a.inspector, &a.timeline}[d.pane] = area
		return a
	}
	a.timeline = paint.CutBottom(&area, gmath.Clamp(area.Height()*0.19, 104, 160))
	a.inspector = paint.CutLeft(&area, gmath.Clamp(area.Width()*d.splits.X, 380, max(380, area.Width()-480)))
	a.arena = paint.CutTop(&a.inspector, gmath.Clamp(area.Height()*d.splits.Y, 100, max(100, area.Height()-110)))
	a.graph = area
	return a
}

// ArenaIn returns the part of an area that the panels leave for the arena.
func (d *Panels) ArenaIn(area gmath.Rect) gmath.Rect { return d.layOut(area).arena }

// Draw draws the panels round the arena.
func (d *Panels) Draw(c paint.Canvas, area gmath.Rect) {
	d.sync()
	a := d.layOut(area)
	if !a.graph.IsEmpty() {
		d.graph.draw(c.Clip(a.graph), a.graph)
	}
	if !a.inspector.IsEmpty() {
		d.drawInspector(c.Clip(a.inspector), a.inspector)
	}
	if !a.timeline.IsEmpty() {
		d.drawTimeline(c.Clip(a.timeline), a.timeline)
	}
	if !IsCramped(area) {
		d.drawSplits(c, area, a)
	}
	if d.adder != nil && !a.graph.IsEmpty() {
		d.adder.draw(c, a.graph)
	}
}

func (d *Panels) drawSplits(c paint.Canvas, area gmath.Rect, a areas) {
	d.drawSplit(c, paint.Box(a.graph.Min.X, a.graph.Min.Y, 1, a.graph.Height()), ebiten.CursorShapeEWResize, func() {
		d.splits.X = (d.UI.Cursor.X - area.Min.X) / area.Width()
	})
	d.drawSplit(c, paint.Box(area.Min.X, a.arena.Max.Y, a.arena.Width(), 1), ebiten.CursorShapeNSResize, func() {
		d.splits.Y = (d.UI.Cursor.Y - area.Min.Y) / a.graph.Height()
	})
}

func (d *Panels) drawSplit(c paint.Canvas, line gmath.Rect, shape ebiten.CursorShapeType, move func()) {
	ink := paint.Border
	if d.UI.Add(c, widget.Region{ID: fmt.Sprint("split ", shape), Box: paint.Grow(line, 3), Shape: shape, Drag: func(gmath.Vec, bool) { move() }}) {
		ink = paint.Accent
	}
	c.Fill(line, ink)
}

// header takes a row for buttons off the top of a panel.
func header(c paint.Canvas, area *gmath.Rect) gmath.Rect {
	row := paint.CutTop(area, 34)
	c.Fill(row, paint.Panel)
	return paint.Box(row.Min.X+10, row.Min.Y+6, row.Width()-20, 23)
}
