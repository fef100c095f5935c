package panel

import (
	"cmp"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/window/paint"
)

// drag is a part on its way to another place.
type drag struct {
	part, to *outline.Part // to is nil where it cannot be dropped
	side     workbench.Side
	area     gmath.Rect // of to
}

// dragOf returns what dragging a part does. One that cannot move pans the graph.
func (g *graph) dragOf(p *outline.Part) func(gmath.Vec, bool) {
	if !workbench.InList(p) {
		return g.panBy
	}
	return func(_ gmath.Vec, done bool) {
		d := g.aim(p)
		g.drag = d
		if !done {
			return
		}
		g.drag = nil
		if d.to != nil {
			g.UI.Complain(PartID(p), g.edited(g.Bench.Move(p, d.to, d.side)))
		}
	}
}

// aim finds the nearest place to the mouse that a part can go to.
func (g *graph) aim(p *outline.Part) *drag {
	const reach = 40
	d := &drag{part: p}
	cursor := g.cursor()
	least := float64(reach)
	consider := func(to *outline.Part, area gmath.Rect, side workbench.Side, y float64) {
		distance := cursor.DistanceTo(paint.At(gmath.Clamp(cursor.X, area.Min.X, area.Max.X), y))
		if distance < least && workbench.CanMove(p, to, side) {
			d.to = to
			d.side = side
			d.area = area
			least = distance
		}
	}
	beside := func(to *outline.Part, area gmath.Rect) {
		consider(to, area, workbench.Before, area.Min.Y)
		consider(to, area, workbench.After, area.Max.Y)
	}
	for _, b := range g.shown {
		if b.part == p && b.area.Contains(cursor) || !g.view.Contains(g.UI.Cursor) {
			return &drag{part: p} // putting it back changes nothing
		}
		beside(b.part, b.area)
		if b.part != p.Parent || isBox(p) {
			consider(b.part, b.area, workbench.Inside, gmath.Clamp(cursor.Y, b.area.Min.Y+titleHeight/2, b.area.Max.Y-titleHeight/2))
		}
		rest := b.area
		for _, l := range b.lines {
			if row := paint.CutTop(&rest, l.height()); l.kind == partLine {
				beside(l.part, row)
			}
		}
	}
	return d
}

func (g *graph) drawDrag(c, zoomed paint.Canvas, shift gmath.Vec) {
	const edge, speed = 24, 6
	cursor := g.UI.Cursor
	inner := paint.Grow(g.view, -edge)
	if beyond := cursor.Sub(paint.At(gmath.Clamp(cursor.X, inner.Min.X, inner.Max.X), gmath.Clamp(cursor.Y, inner.Min.Y, inner.Max.Y))); !beyond.IsZero() && g.view.Contains(cursor) {
		g.panBy(beyond.Mulf(-float64(speed)/edge), false)
	}
	d := g.drag
	label := cmp.Or(g.drag.part.Name, g.drag.part.Label())
	switch area := d.area.Add(shift); {
	case d.to == nil:
	case d.side == workbench.Inside:
		zoomed.Rounded(paint.Grow(area, 2), 7, paint.Fade(paint.Accent, 0.35))
		label += " → into " + cmp.Or(d.to.Name, d.to.Type)
	default:
		y := []float64{area.Min.Y - 3, area.Max.Y + 3}[d.side]
		zoomed.Rounded(paint.Box(area.Min.X-6, y-2, area.Width()+12, 4), 2, paint.Accent)
	}
	label = c.Fit(label, paint.Small, 260)
	c.Tag(label, cursor.Add(paint.At(c.Width(label, paint.Small)/2+20, 18)), paint.Small, paint.Backdrop, paint.Accent)
}
