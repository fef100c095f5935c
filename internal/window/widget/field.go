package widget

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/window/paint"
)

// Field is a line of text to edit or, if it has options, a menu of them.
type Field struct {
	ID, Value, Hint, Tip string
	Options              []string
	// Commit takes what was typed, on Enter or on leaving. Its error is shown at the field.
	Commit func(text string) error
	// Change, if it is given, takes the text at each key, and Commit is called on Enter alone.
	Change func(text string)
}

// typing is the field that has the keyboard.
type typing struct {
	Field
	text          []rune
	caret, anchor int // what is between them is selected
	touched       bool
	since         time.Time
	shift         float64 // of a line that is too long
}

// Focus gives a field the keyboard, with all its text selected.
func (u *UI) Focus(f Field) {
	text := []rune(f.Value)
	u.typing = &typing{Field: f, text: text, caret: len(text), since: time.Now()}
}

// Blur takes the keyboard from a field, and commits what was typed.
func (u *UI) Blur() {
	if t := u.typing; t != nil && t.touched && t.Change == nil {
		u.Complain(t.ID, t.Commit(string(t.text)))
	}
	u.typing = nil
}

// Field draws a field.
func (u *UI) Field(c paint.Canvas, box gmath.Rect, f Field) {
	inner := paint.Box(box.Min.X+6, box.Min.Y, box.Width()-12, box.Height())
	border := paint.Border
	t := u.typing
	r := Region{ID: f.ID, Box: box, Tip: f.Tip, Shape: ebiten.CursorShapeText, Press: func() { u.Focus(f) }}
	focused := t != nil && t.ID == f.ID
	switch {
	case f.Options != nil:
		r.Shape = ebiten.CursorShapePointer
		r.Press = func() { u.menu = &menu{f, box} }
	case focused:
		t.Field = f
		border = paint.Accent
		r.Press = func() { t.caret = t.nearest(c, u.Cursor.X-inner.Min.X); t.anchor = t.caret }
		r.Drag = func(gmath.Vec, bool) { t.caret = t.nearest(c, u.Cursor.X-inner.Min.X) }
		fallthrough
	default:
		u.fields = append(u.fields, f)
	}
	if r.Tip == "" && c.Width(f.Value, paint.Small) > inner.Width() {
		r.Tip = f.Value
	}
	if u.Add(c, r) && !focused {
		border = paint.Faint
	}
	if u.complaint.id == f.ID {
		border = paint.Bad
	}
	c.Framed(box, 4, paint.Backdrop, border)
	if f.Options != nil {
		c.Turned(paint.Chevron, paint.CutRight(&inner, 10).Center(), paint.At(0, 1), 4.5, paint.Faint)
	}
	if focused && len(t.text) == 0 || !focused && f.Value == "" {
		c.Label(f.Hint, inner, paint.Small, paint.Mix(paint.Faint, paint.Backdrop, 0.25))
	}
	if focused {
		t.draw(c.Clip(paint.Grow(inner, 1)), inner)
	} else {
		c.Label(f.Value, inner, paint.Small, paint.Ink)
	}
}

func (t *typing) offset(c paint.Canvas, i int) float64 {
	return c.Width(string(t.text[:i]), paint.Small) - t.shift
}

func (t *typing) nearest(c paint.Canvas, x float64) (i int) {
	for i < len(t.text) && t.offset(c, i)+t.offset(c, i+1) < 2*x {
		i++
	}
	return i
}

func (t *typing) draw(c paint.Canvas, box gmath.Rect) {
	const blink = 530 * time.Millisecond
	caret := t.offset(c, t.caret)
	t.shift += caret - gmath.Clamp(caret, 0, box.Width()-1)
	from := t.offset(c, min(t.caret, t.anchor))
	to := t.offset(c, max(t.caret, t.anchor))
	c.Fill(paint.Box(box.Min.X+from, box.Center().Y-8, to-from, 16), paint.Fade(paint.Accent, 0.35))
	c.Text(string(t.text), paint.At(box.Min.X-t.shift, box.Center().Y), paint.Small, paint.Ink)
	if time.Since(t.since)/blink%2 == 0 {
		c.Fill(paint.Box(box.Min.X+t.offset(c, t.caret), box.Center().Y-7, 1, 14), paint.Ink)
	}
}

func (u *UI) takeTyping() {
	t := u.typing
	if t.edit() {
		t.touched = true
		t.since = time.Now()
		u.complaint = (complaint{})
		if t.Change != nil {
			t.Change(string(t.text))
		}
	}
	enter := inpututil.IsKeyJustPressed(ebiten.KeyEnter) || inpututil.IsKeyJustPressed(ebiten.KeyNumpadEnter)
	tab := inpututil.IsKeyJustPressed(ebiten.KeyTab)
	if inpututil.IsKeyJustPressed(ebiten.KeyEscape) {
		u.typing = nil
		u.complaint = complaint{}
	}
	if !enter && !tab {
		return
	}
	var err error
	if t.Change == nil && t.touched || t.Change != nil && enter {
		err = t.Commit(string(t.text))
	}
	u.Complain(t.ID, err)
	if err != nil || u.typing != t {
		return
	}
	u.typing = nil
	if tab && len(u.fields) > 0 {
		u.Focus(u.fields[(slices.IndexFunc(u.fields, func(f Field) bool { return f.ID == t.ID })+1)%len(u.fields)])
	}
}

// edit follows the keys, and reports whether the text has changed.
func (t *typing) edit() bool {
	typed := ebiten.AppendInputChars(nil)
	move := t.caret
	from, to := min(t.caret, t.anchor), max(t.caret, t.anchor)
	switch {
	case Command() && inpututil.IsKeyJustPressed(ebiten.KeyA):
		t.anchor = 0
		t.caret = len(t.text)
		return false
	case len(typed) > 0 && !Command():
		return t.replace(from, to, typed)
	case Repeats(ebiten.KeyBackspace) && from == to:
		return t.replace(max(0, from-1), to, nil)
	case Repeats(ebiten.KeyBackspace), Repeats(ebiten.KeyDelete):
		return t.replace(from, min(len(t.text), from+cmp.Or(to-from, 1)), nil)
	case Repeats(ebiten.KeyLeft):
		move--
	case Repeats(ebiten.KeyRight):
		move++
	case Repeats(ebiten.KeyHome):
		move = 0
	case Repeats(ebiten.KeyEnd):
		move = len(t.text)
	default:
		return false
	}
	t.caret = gmath.Clamp(move, 0, len(t.text))
	t.since = time.Now()
	if !ebiten.IsKeyPressed(ebiten.KeyShift) {
		t.anchor = t.caret
	}
	return false
}

func (t *typing) replace(from, to int, with []rune) bool {
	t.text = slices.Replace(t.text, from, to, with...)
	t.caret = from + len(with)
	t.anchor = from + len(with)
	return true
}
