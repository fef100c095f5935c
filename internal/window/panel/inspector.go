package panel

import (
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

type tab uint8

const (
	valuesTab tab = iota
	whyTab
	formTab
	rosterTab
)

const (
	rowHeight = 25
	gutter    = 14
)

func (d *Panels) drawInspector(c paint.Canvas, area gmath.Rect) {
	c.Fill(area, paint.Panel)
	row := header(c, &area)
	for t, label := range []string{"Values", "Why", "Edit", "Agents"} {
		d.UI.Buttons(c, &row, widget.Button{Label: label, Lit: d.tab == tab(t), Click: func() { d.tab = tab(t) }})
	}
	paint.CutLeft(&row, 8)
	area = paint.Box(area.Min.X+10, area.Min.Y+2, area.Width()-20, area.Height()-6)
	switch {
	case d.tab == rosterTab:
		d.drawRoster(c, row, area)
	case d.tab == valuesTab || d.Bench.Lanes() == nil:
		keys := paint.CutLeft(&area, area.Width()*0.35)
		paint.CutLeft(&area, gutter)
		d.drawBlackboard(c, keys)
		d.drawParams(c, row, area)
	case d.tab == whyTab:
		d.drawWhy(c, area)
	default:
		d.drawForm(c, row, area)
	}
}

func hint(c paint.Canvas, area gmath.Rect, text string) {
	for _, line := range c.Wrap(text, paint.Small, area.Width(), 4) {
		c.Label(line, paint.CutTop(&area, 20), paint.Small, paint.Faint)
	}
}

// nextRow takes a row off a list, less the gap under it.
func nextRow(list *gmath.Rect) gmath.Rect {
	row := paint.CutTop(list, rowHeight)
	paint.CutBottom(&row, 3)
	return row
}

// drawName draws the name of a row, with more about it in a tip.
func (d *Panels) drawName(c paint.Canvas, box gmath.Rect, name, doc string) {
	paint.CutRight(&box, 6)
	c.Label(name, box, paint.Small, paint.Faint)
	d.UI.Add(c, widget.Region{ID: "name " + name, Box: box, Tip: strings.TrimSuffix(name+": "+doc, ": ")})
}

var truths = []string{"false", "true"}

func (d *Panels) drawBlackboard(c paint.Canvas, area gmath.Rect) {
	c.Label("Blackboard", paint.CutTop(&area, 20), paint.Font{Size: 12, Bold: true}, paint.Ink)
	if d.actor() == ai.None {
		hint(c, area, "No agent is being watched.")
		return
	}
	if len(d.crowd().Blackboard(d.actor()).Keys()) == 0 {
		hint(c, area, "It has no keys.")
		return
	}
	board, pawn := d.crowd().Blackboard(d.actor()), d.agent().Label()
	c, list := d.UI.Scrolled(c, "keys", area, rowHeight*float64(len(board.Keys())))
	for _, key := range board.Keys() {
		row := nextRow(&list)
		if !widget.Shows(c, row) {
			continue
		}
		field := widget.Field{ID: "key " + key.Name, Value: board.Value(key).Brief()}
		about := key.Type.String()
		field.Commit = func(text string) error { return d.Bench.Poke(sim.Poke{Pawn: pawn, Key: key.Name, Value: text}) }
		switch key.Type.Kind {
		case ai.Bool:
			field.Options = truths
		case ai.Choice:
			field.Options = key.Type.Enum.Words
		}
		if key.Shared {
			about += ", shared by the team"
		}
		d.drawName(c, paint.CutLeft(&row, row.Width()*0.38), key.Name, about)
		d.UI.Field(c, row, field)
	}
}

func (d *Panels) drawParams(c paint.Canvas, buttons, area gmath.Rect) {
	params := d.Bench.Params()
	c.Label("Parameters", paint.CutTop(&area, 20), paint.Font{Size: 12, Bold: true}, paint.Ink)
	if params == nil {
		hint(c, area, "There are none. Click Brain to add one.")
		return
	}
	var overridden []string
	names := area.Width() * 0.28
	for _, p := range params {
		names = gmath.Clamp(c.Width(p.Name.Value, paint.Small)+7, names, area.Width()*0.4)
	}
	rows, list := d.UI.Scrolled(c, "params", area, rowHeight*float64(len(params)))
	for _, p := range params {
		if p.Overridden {
			overridden = append(overridden, p.Name.Value)
		}
		if row := nextRow(&list); widget.Shows(rows, row) {
			d.drawName(rows, paint.CutLeft(&row, names), p.Name.Value, p.Doc)
			d.drawParam(rows, row, p)
		}
	}
	d.UI.TrailingButtons(c, &buttons, widget.Button{Label: "Reset all", Tip: "Gives each parameter the value in its file", Click: widget.When(overridden != nil, func() {
		d.UI.Complain("Reset all", d.Bench.Reset(overridden...))
	})})
}

func (d *Panels) drawParam(c paint.Canvas, row gmath.Rect, p workbench.Param) {
	name, w := p.Name.Value, d.Bench
	field := widget.Field{ID: "param " + name, Value: p.Text(), Commit: func(text string) error { return w.Set(name, text) }}
	if p.InRun.String() != p.Value.String() {
		field.Tip = "At this moment of the run it is " + p.InRun.String()
	}
	if reset := paint.CutRight(&row, 24); p.Overridden {
		paint.CutLeft(&reset, 3)
		d.UI.Button(c, reset, widget.Button{ID: "reset " + name, Sign: paint.Cross, Tip: "Back to " + p.Written.Value, Click: func() { d.UI.Complain(field.ID, w.Reset(name)) }})
	}
	if low, high, _, slides := p.Range(); slides {
		slider := paint.CutLeft(&row, row.Width()-58)
		paint.CutRight(&slider, 4)
		d.UI.Slider(c, slider, "slider "+name, p.Doc, (p.Value.Float-low)/(high-low), func(share float64, done bool) {
			change := w.Slide
			if done {
				change = w.Set
			}
			d.UI.Complain(field.ID, change(name, p.At(share)))
		})
	} else if p.Value.Kind == ai.Bool {
		field.Options = truths
	}
	d.UI.Field(c, row, field)
}

func (d *Panels) drawWhy(c paint.Canvas, area gmath.Rect) {
	const mostLines, gap = 200, 5
	witness, whole := d.Bench.Witness()
	if !whole {
		hint(c, area, "Going through its past…")
		return
	}
	var sentences [][]string
	height := 0.0
	font := paint.Font{Size: 13}
	text := witness.Why()
	if d.Stop == invariantBroken {
		text = d.Stop + ": " + d.broken + "\n" + text
	}
	for sentence := range strings.Lines(text) {
		if len(sentences) < mostLines {
			sentences = append(sentences, c.Wrap(sentence, font, area.Width()-12, 8))
			height += float64(len(sentences[len(sentences)-1]))*font.Height() + gap
		}
	}
	c, list := d.UI.Scrolled(c, "why", area, height)
	for i, lines := range sentences {
		for _, line := range lines {
			if row := paint.CutTop(&list, font.Height()); widget.Shows(c, row) {
				c.Label(line, row, font, paint.Mix(paint.Ink, paint.Faint, 0.5*float64(min(i, 1))))
			}
		}
		paint.CutTop(&list, gap)
	}
}
