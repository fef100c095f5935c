package widget

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/window/paint"
)

// menu is the open options of a field.
type menu struct {
	Field
	anchor gmath.Rect
}

// complaint is an error, and the region that it is about.
type complaint struct {
	id, text string
	place    gmath.Rect // for when the region has gone
}

// Complain shows an error, if there is one, beside a region until the next click.
func (u *UI) Complain(id string, err error) {
	u.complaint = (complaint{})
	if err != nil {
		place, _ := u.Find(id)
		u.complaint = complaint{id, Describe(err), cmp.Or(place, gmath.Rect{Min: u.Cursor, Max: u.Cursor})}
	}
}

// Describe writes an error with short places, for a small space.
func Describe(err error) string {
	problems, placed := errors.AsType[source.Problems](err)
	if !placed {
		return err.Error()
	}
	return strings.Join(slices.Collect(source.Names(problems, func(p source.Problem) string {
		p.Message, _, _ = strings.Cut(p.Message, "; if YAML cut it short") // fields do their own quoting
		if p.Pos.Line == 0 && strings.HasPrefix(p.Pos.File, "--") {
			return p.Message
		}
		p.Pos.File = filepath.Base(p.Pos.File)
		return fmt.Sprintf("%s (%s)", p.Message, p.Pos)
	})), "\n")
}

// End draws what lies over all the controls: a menu, an error or a tip.
func (u *UI) End(c paint.Canvas) {
	const tipDelay = 450 * time.Millisecond
	if t := u.typing; t != nil && time.Since(t.since) > time.Second/4 && !slices.ContainsFunc(u.fields, func(f Field) bool { return f.ID == t.ID }) {
		u.typing = nil // its field has gone
	}
	hovered := u.under(func(r *Region) bool { return r.ID == u.hovered })
	switch {
	case u.menu != nil:
		u.drawMenu(c)
	case u.complaint.text != "":
		anchor, _ := u.Find(u.complaint.id)
		drawNote(c, cmp.Or(anchor, u.complaint.place), u.complaint.text, paint.Bad)
	case hovered.Tip != "" && u.held == nil && u.typing == nil && time.Since(u.since) > tipDelay:
		drawNote(c, paint.Box(u.Cursor.X, hovered.Box.Min.Y, 0, hovered.Box.Height()), hovered.Tip, paint.Faint)
	}
}

// beside returns a box of a size under another or, where there is no room, over it.
func beside(c paint.Canvas, anchor gmath.Rect, width, height float64) gmath.Rect {
	room := paint.Grow(c.Bounds(), -4)
	y := anchor.Max.Y + 3
	if y+height > room.Max.Y {
		y = max(room.Min.Y, anchor.Min.Y-3-height)
	}
	return paint.Box(max(room.Min.X, min(anchor.Min.X, room.Max.X-width)), y, width, height)
}

// Paragraphs breaks each line of a text so that it fits, into at most so many lines in all.
func Paragraphs(c paint.Canvas, text string, f paint.Font, width float64, most int) (lines []string) {
	for line := range strings.Lines(text) {
		if len(lines) < most {
			lines = append(lines, c.Wrap(line, f, width, most-len(lines))...)
		}
	}
	return lines
}

func drawNote(c paint.Canvas, anchor gmath.Rect, text string, border color.NRGBA) {
	lines := Paragraphs(c, text, paint.Small, 400, 10)
	width := 0.0
	for _, line := range lines {
		width = max(width, c.Width(line, paint.Small))
	}
	box := beside(c, anchor, width+18, float64(len(lines))*paint.Small.Height()+12)
	c.Framed(box, 6, paint.Mix(paint.Backdrop, border, 0.14), border)
	for i, line := range lines {
		c.Text(line, box.Min.Add(paint.At(9, 6+(float64(i)+0.5)*paint.Small.Height())), paint.Small, paint.Ink)
	}
}

func (u *UI) drawMenu(c paint.Canvas) {
	const row, mostRows = 22, 12
	m := u.menu
	u.Cover(c, func() { u.menu = nil })
	box := beside(c, m.anchor, max(m.anchor.Width(), 140), row*float64(min(len(m.Options), mostRows))+8)
	c.Framed(box, 6, paint.Card, paint.Faint)
	c, list := u.Scrolled(c, "menu", paint.Grow(box, -4), row*float64(len(m.Options)))
	for _, option := range m.Options {
		line := paint.CutTop(&list, row)
		ink := paint.Ink
		pick := func() { u.menu = nil; u.Complain(m.ID, m.Commit(option)) }
		if u.Add(c, Region{ID: "option " + option, Box: line, Click: pick}) {
			c.Rounded(line, 4, paint.Border)
		}
		paint.CutLeft(&line, 6)
		if option == m.Value {
			ink = paint.Accent
		}
		c.Label(cmp.Or(option, "(none)"), line, paint.Small, ink)
	}
}
