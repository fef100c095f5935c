// Package widget is the few controls that the window needs. Drawing a control also says
// where it is and what it does; the next input then goes to what was last drawn. So only
// [UI.Update] changes anything.
package widget

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/window/paint"
)

// Region is a part of the window that answers the mouse. Any of its functions may be nil.
type Region struct {
	ID    string
	Box   gmath.Rect
	Tip   string
	Shape ebiten.CursorShapeType

	Press func()
	// Click is a press and a release with no drag between.
	Click func()
	// Drag is called with each move, and once more when the button is let go.
	Drag  func(by gmath.Vec, done bool)
	Wheel func(by float64)
}

// UI is the controls of a window. The zero value has none.
type UI struct {
	// Cursor is where the mouse is, in the window's points.
	Cursor gmath.Vec

	scale   float64
	regions []Region
	hovered string
	since   time.Time // that it has been hovered
	stirred time.Time

	held      *Region
	dragging  bool
	pressedAt gmath.Vec

	typing    *typing
	fields    []Field // those drawn, for Tab
	menu      *menu
	complaint complaint
	scrolls   map[string]float64
}

// Begin forgets the controls of the last frame.
func (u *UI) Begin(c paint.Canvas) {
	u.scale = c.Scale
	u.regions = u.regions[:0]
	u.fields = u.fields[:0]
}

// Add puts a region over those before it, and reports whether the mouse is on it.
func (u *UI) Add(c paint.Canvas, r Region) (hot bool) {
	box := paint.Within(r.Box, c.Bounds())
	zoom := c.Scale / u.scale
	r.Box = (gmath.Rect{Min: box.Min.Mulf(zoom), Max: box.Max.Mulf(zoom)})
	if !r.Box.IsEmpty() {
		u.regions = append(u.regions, r)
	}
	return r.ID != "" && (u.hovered == r.ID && !u.dragging || u.Holds(r.ID))
}

// Cover keeps the mouse from all that has been drawn so far. A press on it calls dismiss.
func (u *UI) Cover(c paint.Canvas, dismiss func()) {
	u.Add(c, Region{Box: c.Bounds(), Press: dismiss, Wheel: func(float64) {}})
}

// Find returns where a region was last drawn.
func (u *UI) Find(id string) (gmath.Rect, bool) {
	i := slices.IndexFunc(u.regions, func(r Region) bool { return r.ID == id })
	if i < 0 {
		return gmath.Rect{}, false
	}
	return u.regions[i].Box, true
}

// Holds reports whether the button went down on a region and is still down.
func (u *UI) Holds(id string) bool { return u.held != nil && u.held.ID == id }

// Resting reports whether the mouse has been left alone for a while.
func (u *UI) Resting() bool { return time.Since(u.stirred) > 1500*time.Millisecond }

// TakesKeys reports whether the keyboard is a control's, and so not the game's.
func (u *UI) TakesKeys() bool { return u.typing != nil || u.menu != nil }

func (u *UI) under(test func(*Region) bool) Region {
	for _, r := range slices.Backward(u.regions) {
		if r.Box.Contains(u.Cursor) && test(&r) {
			return r
		}
	}
	return Region{}
}

// IDAt returns that of the topmost region at a point.
func (u *UI) IDAt(point gmath.Vec) string {
	for _, r := range slices.Backward(u.regions) {
		if r.Box.Contains(point) {
			return r.ID
		}
	}
	return ""
}

// Update passes the tick's input on.
func (u *UI) Update(cursor gmath.Vec) {
	moved := cursor.Sub(u.Cursor)
	u.Cursor = cursor
	if !moved.IsZero() {
		u.stirred = time.Now()
	}
	top := u.under(func(r *Region) bool { return r.ID != "" || r.Press != nil })
	if top.ID != u.hovered {
		u.hovered = top.ID
		u.since = time.Now()
	}
	if u.held == nil {
		ebiten.SetCursorShape(top.Shape)
	}
	if _, by := ebiten.Wheel(); by != 0 {
		if r := u.under(func(r *Region) bool { return r.Wheel != nil }); r.Wheel != nil {
			r.Wheel(gmath.Clamp(by, -3, 3))
		}
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		u.press(top)
	}
	if u.held != nil {
		u.hold(moved)
	}
	if u.menu != nil && inpututil.IsKeyJustPressed(ebiten.KeyEscape) {
		u.menu = nil
	} else if u.typing != nil {
		u.takeTyping()
	}
}

func (u *UI) press(r Region) {
	u.complaint = complaint{}
	if u.typing != nil && u.typing.ID != r.ID {
		u.Blur()
	}
	u.held = &r
	u.dragging = false
	u.pressedAt = u.Cursor
	if r.Press != nil {
		r.Press()
	}
}

func (u *UI) hold(moved gmath.Vec) {
	const slack = 4
	r := u.held
	done := !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	if !u.dragging && r.Drag != nil && (r.Click == nil || u.Cursor.DistanceTo(u.pressedAt) > slack) {
		u.dragging, moved = true, u.Cursor.Sub(u.pressedAt)
	}
	dragged := u.dragging
	if done {
		u.held = nil
		u.dragging = false
	}
	if dragged && (done || !moved.IsZero()) {
		r.Drag(moved, done)
	} else if done && r.Click != nil && paint.Grow(r.Box, slack).Contains(u.Cursor) {
		r.Click()
	}
}

// Repeats reports whether a key has just gone down, or has been held long enough to repeat.
func Repeats(key ebiten.Key) bool {
	const delay, every = 24, 2
	held := inpututil.KeyPressDuration(key)
	return inpututil.IsKeyJustPressed(key) || held > delay && held%every == 0
}

// Command reports whether Ctrl is down, or a Mac's ⌘. With Alt it is AltGr, which types.
func Command() bool {
	return ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta)
}
