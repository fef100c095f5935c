package panel

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// adder is the dialog that adds to a brain: first a list to search, then what the choice needs.
type adder struct {
	*Panels
	at         *outline.Part
	all, found []workbench.Addition
	query      string
	index      int
	height     float64 // of the list

	chosen *workbench.Addition
	values []string
}

const additionHeight = 38

var roles = map[string]string{
	"child": "inside it", "next": "after it", "around": "around it", "decorator": "as a decorator",
	"service": "as a service", "transition": "from it", "enter": "on enter", "exit": "on exit",
}

func (d *Panels) openAdder() {
	if d.brain == nil || len(d.brain.Outline().Parts) == 1 {
		return
	}
	at := d.selected
	if at == nil || at.Kind == outline.BrainPart {
		at = d.brain.Outline().Parts[1]
	}
	d.adder = &adder{Panels: d, at: at, all: d.Bench.Additions(at)}
	d.pane = graphPane
	d.adder.search("")
	d.UI.Focus(d.adder.searchField())
}

func (a *adder) searchField() widget.Field {
	return widget.Field{ID: "search", Value: a.query, Hint: "Search, such as: wait, or set service", Change: a.search, Commit: func(string) error { return a.choose(a.index) }}
}

// search keeps what has every word, and puts first what has them in its name.
func (a *adder) search(query string) {
	words := strings.Fields(query)
	rank := func(x workbench.Addition) (rank int) {
		for _, word := range words {
			switch word, name := source.Word(word), source.Word(x.Name); {
			case name == word, strings.HasPrefix(x.Role, word):
			case strings.HasPrefix(name, word):
				rank++
			case strings.Contains(name, word):
				rank += 2
			case strings.Contains(source.Word(x.Doc), word):
				rank += 3
			default:
				return -1
			}
		}
		return rank
	}
	a.query = query
	a.index = 0
	a.found = slices.DeleteFunc(slices.Clone(a.all), func(x workbench.Addition) bool { return rank(x) < 0 })
	slices.SortStableFunc(a.found, func(x, y workbench.Addition) int { return cmp.Compare(rank(x), rank(y)) })
	a.UI.Reveal("additions", 0, 0, 0)
}

func (a *adder) choose(i int) error {
	if i >= len(a.found) {
		a.UI.Focus(a.searchField())
		return nil
	}
	a.chosen = &a.found[i]
	a.values = make([]string, len(a.found[i].Needs))
	if len(a.values) == 0 {
		return a.add()
	}
	a.UI.Focus(a.needField(0))
	return nil
}

func (a *adder) add() error {
	err := a.edited(a.Bench.Add(a.at, *a.chosen, a.values...))
	if err != nil && len(a.values) == 0 {
		a.chosen = nil
	}
	return err
}

func (a *adder) needField(i int) widget.Field {
	need := a.chosen.Needs[i]
	return widget.Field{
		ID: "need " + need.Label, Value: a.values[i], Hint: cmp.Or(need.Hint, need.Doc),
		Change: func(text string) { a.values[i] = text }, Commit: func(string) error { return a.add() },
	}
}

func (a *adder) close() {
	a.adder = nil
	a.UI.Blur()
}

func (a *adder) update() {
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyEscape):
		a.close()
	case a.chosen != nil || len(a.found) == 0:
	case widget.Repeats(ebiten.KeyDown):
		a.highlight(a.index + 1)
	case widget.Repeats(ebiten.KeyUp):
		a.highlight(a.index - 1)
	}
}

func (a *adder) highlight(i int) {
	a.index = gmath.Clamp(i, 0, len(a.found)-1)
	a.UI.Reveal("additions", float64(a.index)*additionHeight, float64(a.index+1)*additionHeight, a.height)
}

func (a *adder) draw(c paint.Canvas, area gmath.Rect) {
	a.UI.Cover(c, a.close)
	c.Fill(area, paint.Fade(paint.Backdrop, 0.6))
	width := min(480, area.Width()-24)
	height := min(440, area.Height()-48)
	title := "Add at " + a.at.Title()
	if a.chosen != nil {
		height = 128 + rowHeight*float64(len(a.values))
		title = "Add " + a.chosen.Name + " at " + a.at.Title()
	}
	box := paint.Box(area.Center().X-width/2, area.Min.Y+38, width, height)
	c.Framed(box, 10, paint.Panel, paint.Accent)
	a.UI.Add(c, widget.Region{ID: "adder", Box: box})
	box = paint.Grow(box, -12)
	c.Label(title, paint.CutTop(&box, 20), paint.Strong, paint.Ink)
	paint.CutTop(&box, 6)
	if a.chosen == nil {
		a.UI.Field(c, nextRow(&box), a.searchField())
		a.drawList(c, box)
		return
	}
	hint(c, paint.CutTop(&box, 44), a.chosen.Doc)
	for i, need := range a.chosen.Needs {
		row := nextRow(&box)
		a.drawName(c, paint.CutLeft(&row, labelWidth), need.Label, need.Doc)
		a.UI.Field(c, row, a.needField(i))
	}
	row := paint.CutBottom(&box, 24)
	a.UI.TrailingButtons(c, &row, widget.Button{Label: "Cancel", Click: a.close}, widget.Button{Label: "Add it", Lit: true, Click: func() { a.UI.Complain("Add it", a.add()) }})
}

func (a *adder) drawList(c paint.Canvas, area gmath.Rect) {
	paint.CutTop(&area, 4)
	a.height = area.Height()
	if len(a.found) == 0 {
		hint(c, area, "Nothing that can be added at "+a.at.Title()+" matches. Tasks go in a state or a composite; when, cooldown and abort are fields under Edit.")
	}
	c, list := a.UI.Scrolled(c, "additions", area, additionHeight*float64(len(a.found)))
	for i, x := range a.found {
		row := paint.CutTop(&list, additionHeight)
		id := "add " + x.Name + " " + x.Role
		if !widget.Shows(c, row) {
			continue
		}
		hot := a.UI.Add(c, widget.Region{ID: id, Box: row, Tip: x.Doc, Shape: ebiten.CursorShapePointer, Click: func() { a.UI.Complain(id, a.choose(i)) }})
		if i == a.index {
			c.Framed(row, 6, paint.Card, paint.Accent)
		} else if hot {
			c.Rounded(row, 6, paint.Card)
		}
		row = paint.Box(row.Min.X+8, row.Min.Y+2, row.Width()-16, row.Height()-4)
		name := paint.CutTop(&row, 18)
		c.Trailing(roles[x.Role], &name, paint.Small, paint.Accent)
		c.Label(x.Name, name, paint.Font{Size: 13, Bold: true}, paint.Ink)
		c.Label(x.Doc, row, paint.Small, paint.Faint)
	}
}
