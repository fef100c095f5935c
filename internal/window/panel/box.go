package panel

import (
	"cmp"
	"math"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/internal/window/paint"
)

// box is a node or a state in the graph. Its services, transitions and enter and exit
// tasks are lines in it.
type box struct {
	part     *outline.Part
	key      partKey
	parent   *box
	depth    int
	lines    []line
	branches []*outline.Part
	children []*box // nil until it is first unfolded
	size     int    // the nodes and states under it

	area         gmath.Rect
	width        float64 // 0 until it is measured
	stacked      bool    // its children are under it
	open         bool
	running, lit bool // as last seen; they hold still while the mouse is at work
}

type lineKind uint8

const (
	titleLine lineKind = iota
	labelLine
	gateLine
	valuesLine
	notesLine
	partLine
)

type line struct {
	kind lineKind
	text string
	part *outline.Part
}

const (
	titleHeight, lineHeight = 24, 17
	narrowest, widest       = 80, 280
	widestRoot              = 210 // as all else stands to its right
	signWidth, timerWidth   = 22, 40
)

var (
	titleFont = paint.Font{Size: 13, Bold: true}
	labelFont = paint.Font{Size: 13}
)

func isBox(p *outline.Part) bool {
	return p.Kind == outline.NodePart || p.Kind == outline.StatePart || p.Kind == outline.MachinePart
}

func countBoxes(p *outline.Part) (count int) {
	for _, child := range p.Children {
		if isBox(child) {
			count += 1 + countBoxes(child)
		}
	}
	return count
}

func (g *graph) newBox(p *outline.Part, parent *box) *box {
	b := &box{part: p, key: g.keyOf(p), parent: parent, size: countBoxes(p)}
	if parent != nil {
		b.depth = parent.depth + 1
	}
	add := func(kind lineKind, text string, part *outline.Part) {
		if text != "" {
			b.lines = append(b.lines, line{kind, text, part})
		}
	}
	add(titleLine, cmp.Or(p.Name, p.Label()), p)
	if p.Name != "" && p.Kind == outline.NodePart && (p.Args != "" || b.size == 0) {
		add(labelLine, p.Label(), p)
	}
	if p.Gate() != nil {
		add(gateLine, "when "+p.When.Code.Value, p)
	}
	if p.When != nil {
		add(valuesLine, p.When.Code.Value, p)
	}
	add(notesLine, strings.Join(p.Notes(), " · "), p)
	for _, child := range p.Children {
		if isBox(child) {
			b.branches = append(b.branches, child)
		} else {
			add(partLine, summary(child), child)
		}
	}
	return b
}

// summary puts a service, a transition or an enter or exit task on one line.
func summary(p *outline.Part) string {
	words := append([]string{cmp.Or(p.Name, p.Label())}, p.Notes()...)
	switch p.Kind {
	case outline.TransitionPart:
		words[0] = p.To
	case outline.ActionPart:
		return p.Phase() + ": " + words[0]
	}
	if p.When != nil {
		words = append(words, "when "+p.When.Code.Value)
	}
	return strings.Join(words, " · ")
}

func (l line) height() float64 {
	if l.kind == titleLine {
		return titleHeight
	}
	return lineHeight
}

func (l line) font() paint.Font {
	switch {
	case l.kind != titleLine:
		return paint.Small
	case l.part.Name != "":
		return titleFont
	}
	return labelFont
}

// aside is the type of a named composite, which shares the title's line.
func (b *box) aside() string {
	if p := b.part; p.Name != "" && p.Kind == outline.NodePart && p.Args == "" && b.size > 0 {
		return p.Type
	}
	return ""
}

func (b *box) height() (height float64) {
	for _, l := range b.lines {
		height += l.height()
	}
	if len(b.lines) > 1 {
		height += 4
	}
	return height
}

func (b *box) measure(c paint.Canvas) float64 {
	if b.width > 0 {
		return b.width
	}
	for _, l := range b.lines {
		width := c.Width(l.text, l.font()) + signWidth + 12
		switch {
		case l.kind == titleLine && b.aside() != "":
			width += c.Width(b.aside(), paint.Small) + 8
		case l.kind == valuesLine:
			width += 70
		case l.kind == titleLine && l.part.Timed, l.kind >= notesLine && (l.part.HasTimer() || l.part.IsScored()):
			width += timerWidth
		}
		b.width = gmath.Clamp(max(b.width, math.Ceil(width)), narrowest, widest)
	}
	if b.parent == nil && b.size > 0 {
		b.width = min(b.width, widestRoot)
	}
	return b.width
}

// roomForChildren guesses, from the first few, how wide a box's children and all under them are.
func (b *box) roomForChildren(c paint.Canvas) (width float64) {
	const sampled, deeper = 20, 3 * indent
	for _, child := range b.children[:min(len(b.children), sampled)] {
		width = max(width, child.measure(c))
		if child.size > 0 {
			width = max(width, widest+deeper)
		}
	}
	return width
}
