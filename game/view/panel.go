package view

import (
	"image/color"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/view/paint"
)

// brainPanel shows one pawn's blackboard, and its brain with what it just did lit.
type brainPanel struct {
	world   *game.World
	actor   ai.Actor
	program *ai.Program
	rows    []row
	marks   []ai.Record // the latest for each part
	scroll  float64
	manual  bool // the person has scrolled, so the panel no longer follows the brain
}

// row is a part's place in the outline.
type row struct {
	part        *ai.Part
	depth       int
	top, height float64
	parentFoot  float64
	title       string
	conditions  string
}

const (
	padding   = 14
	indent    = 14
	rowGap    = 4
	fadeTicks = 24
)

func newBrainPanel(w *game.World, actor ai.Actor) *brainPanel {
	p := &brainPanel{world: w, actor: actor, program: w.Crowd.Program(actor)}
	p.marks = make([]ai.Record, len(p.program.Parts()))
	p.addRows(p.program.Root(), 0, 0)
	return p
}

func (p *brainPanel) addRows(parent *ai.Part, depth int, parentFoot float64) {
	// A state's own tasks and transitions read better before its children than after.
	children := slices.SortedStableFunc(slices.Values(parent.Children), func(a, b *ai.Part) int { return nests(a) - nests(b) })
	for _, part := range children {
		if part.Kind == ai.MachinePart {
			p.addRows(part, depth, parentFoot)
			continue
		}
		r := row{part: part, depth: depth, top: p.height(), height: 26, parentFoot: parentFoot, title: part.Label()}
		r.conditions = strings.Join(explain.Conditions(part), " · ")
		switch {
		case part.Kind == ai.StatePart:
			r.title = part.Name
		case part.Kind == ai.TransitionPart || part.Kind == ai.ActionPart:
			r.title, r.conditions = strings.TrimSuffix(r.title+" · "+r.conditions, " · "), ""
		case part.Name != "":
			r.title = part.Name + " · " + r.title
		}
		if r.conditions != "" {
			r.height += paint.Small.Height()
		}
		if part.When != nil && part.Kind == ai.NodePart {
			r.height += paint.Small.Height()
		}
		p.rows = append(p.rows, r)
		p.addRows(part, depth+1, r.top+r.height)
	}
}

func nests(p *ai.Part) int {
	if p.Kind == ai.StatePart || p.Kind == ai.MachinePart {
		return 1
	}
	return 0
}

func (p *brainPanel) height() float64 {
	if len(p.rows) == 0 {
		return 0
	}
	last := p.rows[len(p.rows)-1]
	return last.top + last.height + rowGap
}

func (p *brainPanel) note(r *ai.Record) {
	if r.Part != nil && int(r.Part.ID) < len(p.marks) {
		p.marks[r.Part.ID] = *r
	}
}

func (p *brainPanel) scrollByWheel() {
	if _, wheel := ebiten.Wheel(); wheel != 0 {
		p.scroll, p.manual = p.scroll-wheel*40, true
	}
}

func (p *brainPanel) draw(c paint.Canvas, area gmath.Rect) {
	c.Fill(area, paint.Panel)
	c.Fill(paint.Box(area.Min.X, area.Min.Y, 1, area.Height()), paint.Border)
	outline := area
	outline.Min.Y = p.drawBlackboard(c, area)
	left := area.Min.X + padding
	if p.rows == nil {
		c.Text("This pawn has no brain.", paint.At(left, outline.Min.Y+10), paint.Regular, paint.Faint)
		return
	}
	p.follow(outline.Height())
	c = c.Clip(outline)
	for _, r := range p.rows {
		x, top := left+indent*float64(min(r.depth, 12)), outline.Min.Y-p.scroll
		if top+r.parentFoot > outline.Max.Y || top+r.top+r.height < outline.Min.Y {
			continue
		}
		if r.depth > 0 {
			c.Fill(clip(paint.Box(x-indent/2, top+r.parentFoot, 1, r.top+13-r.parentFoot), outline), paint.Border)
			c.Fill(paint.Box(x-indent/2, top+r.top+13, indent/2, 1), paint.Border)
		}
		if top+r.top < outline.Max.Y {
			p.drawRow(c, r, paint.Box(x, top+r.top, area.Max.X-padding-x, r.height))
		}
	}
	if share := outline.Height() / (p.height() + padding); share < 1 {
		c.Rounded(paint.Box(area.Max.X-7, outline.Min.Y+p.scroll*share, 4, max(12, outline.Height()*share)), 2, paint.Border)
	}
}

// follow keeps the lowest running part in view.
func (p *brainPanel) follow(height float64) {
	for _, r := range slices.Backward(p.rows) {
		if !p.manual && p.world.Crowd.Active(p.actor, r.part) {
			p.scroll = gmath.Lerp(p.scroll, max(min(p.scroll, r.top-height/2), r.top+r.height+height/5-height), 0.15)
			break
		}
	}
	p.scroll = gmath.Clamp(p.scroll, 0, max(0, p.height()+padding-height))
}

// drawBlackboard draws the name and the keys, and returns where they end.
func (p *brainPanel) drawBlackboard(c paint.Canvas, area gmath.Rect) float64 {
	const mostKeys = 8
	left, width, y := area.Min.X+padding, area.Width()-2*padding, area.Min.Y+24
	crowd := p.world.Crowd
	used := c.Text(c.Fit(crowd.Name(p.actor), paint.Heading, width/2), paint.At(left, y), paint.Heading, paint.Ink) + 10
	about := "brain " + p.program.Name
	if crowd.Stopped(p.actor) {
		about += ", stopped"
	}
	if p.rows != nil {
		c.Text(c.Fit(about, paint.Small, width-used), paint.At(left+used, y+2), paint.Small, paint.Faint)
	}
	y += 30
	board := crowd.Blackboard(p.actor)
	for i, key := range board.Keys() {
		if i == mostKeys {
			c.Text("and more keys", paint.At(left, y), paint.Small, paint.Faint)
			y += paint.Regular.Height()
			break
		}
		value := c.Fit(board.Get(key.Name).Brief(), paint.Strong, width/2)
		c.Text(c.Fit(key.Name, paint.Regular, width/2-8), paint.At(left, y), paint.Regular, paint.Faint)
		c.Text(value, paint.At(left+width-c.Width(value, paint.Strong), y), paint.Strong, paint.Ink)
		y += paint.Regular.Height()
	}
	return y
}

// light returns a part's sign and colour, and how brightly it is lit.
func (p *brainPanel) light(part *ai.Part) (paint.Sprite, color.NRGBA, float64) {
	mark := p.marks[part.ID]
	glow := 1 - float64(p.world.Now()-1-mark.Tick)/fadeTicks
	switch {
	case p.world.Crowd.Active(p.actor, part):
		return paint.Play, paint.Busy, 1
	case part.Kind == ai.ServicePart:
		return paint.Hoop, paint.Accent, 0
	case mark.Kind == ai.TransitionRecord && glow > 0:
		return paint.Chevron, paint.Good, glow
	case part.Kind == ai.TransitionPart:
		return paint.Chevron, paint.Faint, 0
	case mark.Kind == ai.EndRecord && glow > 0 && mark.Result == ai.Success:
		return paint.Tick, paint.Good, glow
	case mark.Kind == ai.EndRecord && glow > 0:
		return paint.Cross, paint.Bad, glow
	case mark.Kind == ai.BlockedRecord && glow > 0:
		return paint.Dash, paint.Faint, 0
	}
	return paint.Hoop, paint.Border, 0
}

func (p *brainPanel) drawRow(c paint.Canvas, r row, box gmath.Rect) {
	sign, ink, glow := p.light(r.part)
	font, plate := paint.Regular, paint.Card
	if r.part.Kind != ai.NodePart && r.part.Kind != ai.StatePart {
		font, plate = paint.Small, paint.Panel
	}
	c.Framed(box, 6, paint.Mix(plate, ink, 0.2*glow), paint.Mix(paint.Card, ink, glow))
	at, width := box.Min.Add(paint.At(28, 13)), box.Width()-34
	c.Stamp(sign, at.Sub(paint.At(14, 0)), 6.5, ink)
	c.Text(c.Fit(r.title, font, width), at, font, paint.Mix(paint.Faint, paint.Ink, 0.35+glow))
	if r.conditions != "" {
		at.Y += paint.Small.Height()
		c.Text(c.Fit(r.conditions, paint.Small, width), at, paint.Small, paint.Accent)
	}
	if r.part.When != nil && r.part.Kind == ai.NodePart {
		at.Y += paint.Small.Height()
		c.Text(c.Fit(explain.Values(p.world.Crowd.Readings(p.actor, r.part.When)), paint.Small, width), at, paint.Small, paint.Faint)
	}
}
