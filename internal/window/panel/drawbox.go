package panel

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// status is how a part is doing. Each has a sign of its own, so colour is never needed.
type status struct {
	name string
	sign paint.Sprite
	ink  color.NRGBA
	glow float64 // from 1, as it happens, to 0
}

var (
	idle      = status{"", paint.Hoop, paint.Border, 0}
	running   = status{"running", paint.Play, paint.Busy, 1}
	succeeded = status{"succeeded", paint.Tick, paint.Good, 1}
	failed    = status{"failed", paint.Cross, paint.Bad, 1}
	aborted   = status{"aborted", paint.Bolt, paint.Cut, 1}
	blocked   = status{"gate closed", paint.Dash, paint.Faint, 0}
)

// onPath reports whether the part is running, or has succeeded on this very tick.
func (s status) onPath() bool {
	return s.glow == 1 && (s.name == running.name || s.name == succeeded.name)
}

func (g *graph) statusOf(p *outline.Part) (s status) {
	fadeTicks := ai.Tick(45)
	if g.isTurnBased() {
		fadeTicks = 2
	}
	witness, _ := g.Bench.Witness()
	last := witness.Last(p)
	now := g.agent().LatestTick()
	switch {
	case g.agent().Active(p):
		return running
	case last == nil || now-last.Tick >= fadeTicks:
		return idle
	case last.Kind == ai.BlockedRecord:
		return blocked
	case last.Kind == ai.EndRecord && last.Result == ai.Failure:
		s = failed
	case last.Kind == ai.EndRecord && last.Result == ai.Aborted:
		s = aborted
	default:
		s = succeeded
	}
	s.glow = min(1, 1-float64(now-last.Tick)/float64(fadeTicks))
	return s
}

func (g *graph) drawLegend(c paint.Canvas, row gmath.Rect) {
	paint.CutLeft(&row, 12)
	if g.Bench.Outdated() {
		c.Label("This is the brain as it was then. Rerun from here to use the latest, or to edit it.", row, paint.Small, paint.Busy)
		return
	}
	for _, s := range []status{running, succeeded, failed, aborted, blocked} {
		c.Stamp(s.sign, paint.CutLeft(&row, 12).Center(), 5.5, s.ink)
		paint.CutLeft(&row, 4)
		paint.CutLeft(&row, c.Label(s.name, row, paint.Font{Size: 11}, paint.Faint)+14)
	}
}

// drawEdges joins a box to its children, the lit ones last.
func (g *graph) drawEdges(c paint.Canvas, b *box, shift gmath.Vec) {
	if !b.open {
		return
	}
	from := paint.At(b.area.Max.X, b.area.Min.Y+titleHeight/2).Add(shift)
	trunk := from.X + columnGap*0.6
	room := paint.Grow(c.Bounds(), 4)
	if b.stacked {
		from = paint.At(b.area.Min.X+indent/2-1, b.area.Max.Y).Add(shift)
		trunk = from.X
	}
	edge := func(child *box, width float64, ink color.NRGBA) {
		to := child.area.Min.Add(paint.At(0, titleHeight/2)).Add(shift)
		width = max(width, 1/c.Scale)
		c.Fill(paint.Box(from.X, from.Y-width/2, trunk-from.X, width), ink)
		c.Fill(paint.Within(paint.Box(trunk-width/2, from.Y-width/2, width, to.Y-from.Y+width), room), ink)
		c.Fill(paint.Box(trunk, to.Y-width/2, to.X-trunk, width), ink)
	}
	inView := func(i int) bool {
		return i == len(b.children)-1 || math.Abs(b.children[i].area.Min.Y+shift.Y-room.Center().Y) < room.Height()
	}
	for i, child := range b.children {
		if inView(i) {
			edge(child, 1, paint.Mix(paint.Border, paint.Faint, 0.3))
		}
	}
	for _, child := range b.children {
		if s := g.statusOf(child.part); s.onPath() {
			edge(child, 3, s.ink)
		}
	}
}

// legible is the least zoom at which all of a box is drawn.
const legible = 0.65

func (g *graph) drawBox(c paint.Canvas, b *box, area gmath.Rect) {
	s := g.statusOf(b.part)
	radius := 5.0
	if b.part.Kind != outline.NodePart {
		radius = 11
	}
	border := paint.Mix(paint.Border, s.ink, s.glow)
	if g.addPart(c, b.part, area) {
		border = paint.Mix(border, paint.Ink, 0.5)
	}
	if g.selected == b.part {
		c.Rounded(paint.Grow(area, 3), radius+3, paint.Accent)
		c.Rounded(paint.Grow(area, 1), radius+1, paint.Backdrop)
	}
	c.Framed(area, radius, paint.Mix(paint.Card, s.ink, 0.2*s.glow), border)
	if slices.Contains(g.breaking, b.part) {
		drawBreakpoint(c, area.Min)
	}
	if len(b.branches) > 0 {
		g.drawKnob(c, b, paint.At(area.Max.X, area.Min.Y+titleHeight/2))
	}
	if g.zoom() < legible { // only the title, as large as there is room for
		size := math.Round(min(10/g.zoom(), titleHeight*0.7))
		c.Stamp(s.sign, paint.CutLeft(&area, size+4).Center(), size/2.5, s.ink)
		paint.CutRight(&area, 8)
		if size*g.zoom() >= 5 {
			c.Label(b.lines[0].text, area, paint.Font{Size: size, Bold: b.part.Name != ""}, paint.Ink)
		}
		return
	}
	for _, l := range b.lines {
		g.drawLine(c, b, l, paint.CutTop(&area, l.height()), s)
	}
}

func drawBreakpoint(c paint.Canvas, at gmath.Vec) {
	c.Stamp(paint.Disc, at, 7, paint.Bad)
	c.Stamp(paint.Pause, at, 4, paint.Backdrop)
}

// drawKnob draws what folds a box. On a folded one it counts what is hidden.
func (g *graph) drawKnob(c paint.Canvas, b *box, at gmath.Vec) {
	label := "−"
	ink := paint.Faint
	if !b.open {
		label = fmt.Sprint("+", b.size)
	}
	knob := paint.Box(at.X-5, at.Y-8, max(16, c.Width(label, paint.Font{Size: 11})+9), 16)
	if g.UI.Add(c, widget.Region{ID: "fold " + PartID(b.part), Box: paint.Grow(knob, 2), Shape: ebiten.CursorShapePointer, Click: func() { g.folds[b.key] = b.open }}) {
		ink = paint.Ink
	}
	c.Framed(knob, 8, paint.Panel, paint.Mix(paint.Border, ink, 0.5))
	if g.zoom() > legible/2 {
		c.Centered(label, knob.Center(), paint.Font{Size: 11}, ink)
	}
}

// addPart lets a part be picked and dragged.
func (g *graph) addPart(c paint.Canvas, p *outline.Part, area gmath.Rect) (hot bool) {
	r := widget.Region{ID: PartID(p), Box: area, Click: func() { g.pick(p) }, Drag: g.dragOf(p)}
	if g.view.Contains(g.UI.Cursor) && area.Contains(g.UI.Cursor.Divf(g.zoom())) {
		r.Tip = strings.Join(slices.Concat([]string{cmp.Or(p.Name, p.Type), strings.TrimPrefix(p.Label(), p.Type), g.values(p)}, inspect.Conditions(p)), "\n")
		if witness, _ := g.Bench.Witness(); witness.Reason(p) != "" {
			r.Tip += "\nlast failed: " + witness.Reason(p)
		}
	}
	return g.UI.Add(c, r)
}

func (g *graph) values(p *outline.Part) string {
	return inspect.Values(g.agent().Readings(p))
}

// countdown writes how long a timer has left, or nothing if it has run out.
func countdown(left ai.Duration) string {
	if left > 0 && left != ai.Forever {
		return fmt.Sprintf("%.2f s", ai.Tick(left).Seconds())
	}
	return ""
}

var lineSprites = map[outline.PartKind]paint.Sprite{
	outline.ServicePart:    paint.Clock,
	outline.TransitionPart: paint.Arrow,
	outline.ActionPart:     paint.Chevron,
}

func (g *graph) drawLine(c paint.Canvas, b *box, l line, row gmath.Rect, s status) {
	p := l.part
	ink := paint.Mix(paint.Faint, paint.Ink, 0.4*s.glow)
	text := l.text
	if l.kind == partLine {
		if inner := paint.Box(row.Min.X+3, row.Min.Y, row.Width()-6, row.Height()); g.selected == p {
			g.addPart(c, p, inner)
			c.Framed(inner, 4, paint.Panel, paint.Accent)
		} else if g.addPart(c, p, inner) {
			c.Rounded(inner, 4, paint.Border)
		}
	}
	sign := paint.CutLeft(&row, signWidth).Center().Add(paint.At(1, 0))
	paint.CutRight(&row, 9)
	switch l.kind {
	case titleLine:
		c.Stamp(s.sign, sign, 6, paint.Mix(paint.Border, s.ink, 0.4+s.glow+s.glow))
		c.Trailing(b.aside(), &row, paint.Small, paint.Faint)
		c.Trailing(countdown(g.agent().Asleep(p)), &row, paint.Small, paint.Busy)
		ink = paint.Ink
	case gateLine:
		ink = paint.Accent
	case valuesLine:
		holds, _ := g.agent().Holds(p)
		verdict := failed
		if holds {
			verdict = succeeded
		}
		c.Stamp(verdict.sign, sign, 4.5, verdict.ink)
		text = cmp.Or(g.values(p), fmt.Sprint(holds))
	case notesLine:
		c.Trailing(countdown(g.agent().Due(p)), &row, paint.Small, paint.Busy)
		if p.IsScored() {
			c.Trailing(ai.ValueOf(g.agent().Score(p)).Brief(), &row, paint.Small, paint.Busy)
		}
	case partLine:
		ink = paint.Mix(ink, paint.Good, g.statusOf(p).glow)
		c.Stamp(lineSprites[p.Kind], sign, 5.5, ink)
		if left := g.agent().Due(p); left > 1 || p.Kind == outline.TransitionPart || len(p.Notes()) > 0 {
			c.Trailing(countdown(g.agent().Due(p)), &row, paint.Small, paint.Busy)
		}
		if slices.Contains(g.breaking, p) {
			drawBreakpoint(c, sign)
		}
	}
	c.Label(text, row, l.font(), ink)
}

// drawTransitions draws an arrow for the selected transition, and for any that has just been taken.
func (g *graph) drawTransitions(c paint.Canvas, shift gmath.Vec) {
	for _, b := range g.shown {
		y := b.area.Min.Y
		for _, l := range b.lines {
			y += l.height()
			if l.kind != partLine || l.part.Target == nil {
				continue
			}
			ink := paint.Fade(paint.Good, g.statusOf(l.part).glow)
			if g.selected == l.part || g.selected == b.part {
				ink = paint.Accent
			}
			if ink.A > 0 {
				i := slices.IndexFunc(g.shown, func(to *box) bool { return to.part == l.part.Target })
				if i < 0 {
					continue
				}
				from := paint.At(b.area.Min.X, y-lineHeight/2).Add(shift)
				to := g.shown[i].area.Min.Add(paint.At(-4, titleHeight/2)).Add(shift)
				bulge := min(from.X, to.X) - 34
				c.Curve(from, paint.At(bulge, from.Y), paint.At(bulge, to.Y), to, 2, ink)
				c.Stamp(paint.Play, to, 6, ink)
			}
		}
	}
}
