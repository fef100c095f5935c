package panel

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// graph lays a brain out from left to right, with what comes first at the top. Where the
// width runs out, children go under their parent. A large brain is folded, but for
// what is running and what the person has opened.
type graph struct {
	*Panels
	root      *box
	shown     []*box
	extent    gmath.Vec
	folds     map[partKey]bool // the person's own
	unfolded  bool
	openDepth int

	view   gmath.Rect
	pan    gmath.Vec     // the point of the graph at the view's top left
	level  int           // of zoom, in quarters of a doubling
	manual bool          // the person has moved it, so it does not follow the brain
	reveal *outline.Part // is to be brought into view
	drag   *drag
}

const (
	columnGap, indent, boxGap, graphMargin = 30, 26, 7, 14
	smallestLevel, largestLevel            = -6, 3
	smallestFit                            = -2
)

func (g *graph) zoom() float64 { return math.Exp2(float64(g.level) / 4) }

func (g *graph) reset(anotherBrain bool) {
	g.root = nil
	g.shown = nil
	g.drag = nil
	if len(g.brain.Outline().Parts) > 1 {
		g.root = g.newBox(g.brain.Outline().Parts[1], nil)
	}
	if anotherBrain {
		g.pan = paint.At(-graphMargin, -graphMargin)
		g.level = 0
		g.manual = false
		g.unfolded = false
		g.view = gmath.Rect{}
	}
}

// fittingDepth returns how many levels can be open with the whole still in view.
func fittingDepth(top *outline.Part, height float64) (depth int) {
	mostBoxes := int(height / 44)
	for level, count := top.Children, 1; len(level) > 0; depth++ {
		var next []*outline.Part
		for _, p := range level {
			next = append(next, slices.DeleteFunc(slices.Clone(p.Children), func(child *outline.Part) bool { return !isBox(child) })...)
		}
		count += len(next)
		if count > mostBoxes {
			return max(depth, 1)
		}
		level = next
	}
	return host.MaxDepth * 2
}

func (g *graph) unfoldTo(p *outline.Part) {
	for above := p.Parent; above != nil && isBox(above); above = above.Parent {
		if above != p.Parent || isBox(p) {
			g.folds[g.keyOf(above)] = false
		}
	}
	g.reveal = p
}

// layOut places a box and what shows under it, and returns where they end.
func (g *graph) layOut(c paint.Canvas, b *box, at gmath.Vec, still bool) (bottom float64) {
	if !still {
		s := g.statusOf(b.part)
		b.running = s.name == running.name
		b.lit = s.onPath()
	}
	folded, chosen := g.folds[b.key]
	b.open = len(b.branches) > 0 && (chosen && !folded || !chosen && (g.unfolded || b.depth < g.openDepth || b.running))
	width := max(b.width, narrowest)
	if b.open || at.Y < g.pan.Y+2*g.view.Height()/g.zoom() && at.Y > g.pan.Y-g.view.Height() { // the rest can wait
		width = b.measure(c)
	}
	b.area = paint.Box(at.X, at.Y, width, b.height())
	g.shown = append(g.shown, b)
	g.extent = paint.At(max(g.extent.X, b.area.Max.X+columnGap), max(g.extent.Y, b.area.Max.Y))
	for b.open && len(b.children) < len(b.branches) {
		b.children = append(b.children, g.newBox(b.branches[len(b.children)], b))
	}
	next := paint.At(b.area.Max.X+columnGap, at.Y)
	b.stacked = b.open && next.X+b.roomForChildren(c) > g.view.Width()-2*graphMargin
	if b.stacked {
		next = paint.At(at.X+indent, b.area.Max.Y+boxGap)
	}
	for i := 0; b.open && i < len(b.children); i++ {
		next.Y = g.layOut(c, b.children[i], next, still)
	}
	return max(next.Y, b.area.Max.Y+boxGap)
}

// follow moves the view to what was asked for, or else after what is running.
func (g *graph) follow() {
	room := g.view.Size().Divf(g.zoom())
	goal := g.pan
	show := func(b *box) {
		area := paint.Grow(b.area, graphMargin)
		goal = paint.At(min(max(goal.X, area.Max.X-room.X), area.Min.X), min(max(goal.Y, area.Max.Y-room.Y), area.Min.Y))
	}
	asked := slices.IndexFunc(g.shown, func(b *box) bool {
		return b.part == g.reveal || g.reveal != nil && !isBox(g.reveal) && b.part == g.reveal.Parent
	})
	switch {
	case asked >= 0:
		show(g.shown[asked])
	case !g.manual && g.selected == nil:
		goal = paint.At(-graphMargin, -graphMargin)
		for _, b := range g.shown {
			if b.lit {
				show(b)
			}
		}
	}
	g.pan = g.pan.LinearInterpolate(goal, 0.2)
	if g.pan.DistanceTo(goal) < 1 {
		g.pan = goal
		g.reveal = nil
	}
	keep := func(pan, hidden float64) float64 { // the graph in view, however far it is dragged
		const slack = 40
		return gmath.Clamp(pan, min(0, hidden)-slack, max(0, hidden)+slack)
	}
	g.pan = paint.At(keep(g.pan.X, g.extent.X-room.X), keep(g.pan.Y, g.extent.Y-room.Y))
}

func (g *graph) panBy(by gmath.Vec, _ bool) {
	g.pan = g.pan.Sub(by.Divf(g.zoom()))
	g.manual = true
	g.reveal = nil
}

// cursor returns the point of the graph that the mouse is on.
func (g *graph) cursor() gmath.Vec { return g.UI.Cursor.Sub(g.view.Min).Divf(g.zoom()).Add(g.pan) }

func (g *graph) zoomBy(by float64) {
	under := g.cursor()
	g.level = gmath.Clamp(g.level+int(math.Copysign(1, by)), smallestLevel, largestLevel)
	g.pan = g.pan.Add(under.Sub(g.cursor()))
	g.manual = true
	g.reveal = nil
}

func (g *graph) fit() {
	room := paint.Grow(g.view, -graphMargin).Size()
	g.level = gmath.Clamp(int(math.Floor(4*math.Log2(min(room.X/g.extent.X, room.Y/g.extent.Y)))), smallestFit, 0)
	g.pan = paint.At(-graphMargin, -graphMargin).Divf(g.zoom())
	g.manual = true
}

func (g *graph) drawHeader(c paint.Canvas, row gmath.Rect) {
	usable := func(click func()) func() { return widget.When(g.root != nil, click) }
	g.UI.TrailingButtons(c, &row,
		widget.Button{Label: "Add", Tip: "A node, state, service, decorator or transition, at what is selected ( / )", Click: usable(g.openAdder)},
		widget.Button{Label: "Brain", Tip: "Declare keys and parameters", Click: usable(func() { g.pick(g.brain.Outline().Root()) })},
		widget.Button{Label: "Unfold all", Lit: g.unfolded, Click: usable(func() {
			clear(g.folds)
			g.unfolded = !g.unfolded
		})},
		widget.Button{Label: "Fit", Tip: "Shows as much as can be read. The wheel zooms, and dragging pans", Click: usable(g.fit)},
		widget.Button{Label: "Follow", Lit: !g.manual && g.selected == nil, Tip: "Keeps what is running in view", Click: usable(func() {
			g.manual = false
			g.level = 0
			g.pick(nil)
		})})
	paint.CutLeft(&row, c.Label(g.agent().Label(), row, paint.Strong, paint.Ink)+8)
	about := g.brain.Name
	if g.crowd().Stopped(g.actor()) {
		about += ", stopped"
	}
	c.Label(about, row, paint.Small, paint.Faint)
}

// drawTrail names the running path on one line, as it may be longer than the view is wide.
func (g *graph) drawTrail(c paint.Canvas, row gmath.Rect) {
	c.Fill(row, paint.Panel)
	var names []string
	for p := g.root.part; ; {
		i := slices.IndexFunc(p.Children, func(child *outline.Part) bool { return g.agent().Active(child) })
		if i < 0 {
			i = slices.IndexFunc(p.Children, func(child *outline.Part) bool { return isBox(child) && g.statusOf(child).onPath() })
		}
		if g.statusOf(p).onPath() && (p.Name != "" || i < 0) {
			names = append(names, cmp.Or(p.Name, p.Label()))
		}
		if i < 0 {
			break
		}
		p = p.Children[i]
	}
	if witness, _ := g.Bench.Witness(); names == nil && witness.Last(g.root.part) == nil && !g.crowd().Stopped(g.actor()) {
		names = []string{"It starts on the next tick"}
	}
	c.Label(strings.Join(names, "  ›  "), paint.Box(row.Min.X+10, row.Min.Y-3, row.Width()-20, row.Height()), paint.Small, paint.Busy)
}

func (g *graph) whyNobody() string {
	switch lanes := g.Bench.Lanes(); {
	case lanes != nil && g.Bench.Live():
		return lanes.Who + " has been removed. Why says how that came about. Pick another under Agents."
	case lanes != nil:
		return lanes.Who + " is not there at this moment. Drag the timeline to its lanes, or pick another under Agents."
	case g.crowd().Len() > 0:
		return "Pick one under Agents."
	}
	return "There are no agents."
}

func (g *graph) draw(c paint.Canvas, area gmath.Rect) {
	c.Fill(area, paint.Backdrop)
	if g.brain == nil {
		hint(c, paint.Grow(area, -graphMargin), g.whyNobody())
		return
	}
	g.drawHeader(c, header(c, &area))
	if g.root == nil {
		hint(c, paint.Grow(area, -graphMargin), "This pawn has no brain. Click another, or give it one in the scenario's file.")
		return
	}
	g.drawLegend(c, paint.CutBottom(&area, 22))
	trail := paint.CutTop(&area, 20)
	if area.Height() != g.view.Height() {
		g.openDepth = fittingDepth(g.brain.Outline().Root(), area.Height())
	}
	g.view = area
	g.shown = g.shown[:0]
	g.extent = gmath.Vec{}
	still := area.Contains(g.UI.Cursor) && !g.UI.Resting() && !g.Paused || g.drag != nil
	g.layOut(c, g.root, gmath.Vec{}, still)
	g.follow()
	g.drawTrail(c, trail)
	c = c.Clip(area)
	g.UI.Add(c, widget.Region{ID: "graph", Box: area, Drag: g.panBy, Wheel: g.zoomBy, Click: func() { g.pick(nil) }})
	zoomed := paint.Canvas{Image: c.Image, Scale: c.Scale * g.zoom()}
	shift := area.Min.Divf(g.zoom()).Sub(g.pan)
	for _, b := range g.shown {
		g.drawEdges(zoomed, b, shift)
	}
	for _, b := range g.shown {
		if at := b.area.Add(shift); widget.Shows(zoomed, paint.Grow(at, columnGap)) {
			g.drawBox(zoomed, b, at)
		}
	}
	g.drawTransitions(zoomed, shift)
	if g.drag != nil {
		g.drawDrag(c, zoomed, shift)
	}
}
