package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/window/paint"
)

// menu lists the built-in scenarios, and the one that the window was opened with.
type menu struct {
	entries []menuEntry
	chosen  int
	cursor  *gmath.Vec // where the mouse was; it chooses only by moving
}

type menuEntry struct {
	name, description string
	loaded            *scenario.Scenario // nil but for the one that the window was opened with
}

func newMenu(opened, current *scenario.Scenario) *menu {
	m := &menu{}
	own := menuEntry{opened.Name, opened.Description, opened}
	if !sim.IsBuiltin(opened.Path) {
		m.entries = append(m.entries, own)
	}
	for _, name := range scenario.Builtins() {
		entry := menuEntry{name: name, description: scenario.DescribeBuiltin(name)}
		if name == opened.Name && sim.IsBuiltin(opened.Path) {
			entry = own // with its settings
		}
		m.entries = append(m.entries, entry)
	}
	m.chosen = max(0, slices.IndexFunc(m.entries, func(e menuEntry) bool { return e.name == current.Name }))
	return m
}

func (m *menu) box(size gmath.Vec, i int) gmath.Rect {
	const heading, footing = 90, 50
	width := min(760, size.X-2*padding)
	pitch := min(64, (size.Y-heading-footing)/float64(len(m.entries)))
	top := heading + (size.Y-heading-footing-pitch*float64(len(m.entries)))/2
	return paint.Box((size.X-width)/2, top+pitch*float64(i), width, pitch-6)
}

// update returns the entry that is picked, if one is.
func (m *menu) update(size, cursor gmath.Vec) *menuEntry {
	count := len(m.entries)
	if justPressed(ebiten.KeyDown, ebiten.StandardGamepadButtonLeftBottom) || inpututil.IsKeyJustPressed(ebiten.KeyS) {
		m.chosen = (m.chosen + 1) % count
	}
	if justPressed(ebiten.KeyUp, ebiten.StandardGamepadButtonLeftTop) || inpututil.IsKeyJustPressed(ebiten.KeyW) {
		m.chosen = (m.chosen + count - 1) % count
	}
	picked := justPressed(ebiten.KeyEnter, ebiten.StandardGamepadButtonRightBottom)
	clicked := inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	for i := range m.entries {
		if m.box(size, i).Contains(cursor) && (clicked || m.cursor != nil && *m.cursor != cursor) {
			m.chosen = i
			picked = picked || clicked
		}
	}
	m.cursor = &cursor
	if picked {
		return &m.entries[m.chosen]
	}
	return nil
}

func (m *menu) draw(c paint.Canvas, size gmath.Vec) {
	c.Fill(gmath.Rect{Max: size}, paint.Fade(paint.Backdrop, 0.96))
	first := m.box(size, 0)
	last := m.box(size, len(m.entries)-1)
	c.Text("Arena", first.Min.Sub(paint.At(0, 40)), paint.Title, paint.Ink)
	for i, e := range m.entries {
		box := m.box(size, i)
		fill := paint.Panel
		border := paint.Card
		ink := paint.Faint
		if i == m.chosen {
			fill = paint.Card
			border = paint.Accent
			ink = paint.Ink
		}
		c.Framed(box, 8, fill, border)
		middle := box.Center().Y
		c.Text(c.Fit(e.name, paint.Heading, 112), paint.At(box.Min.X+padding, middle), paint.Heading, paint.Ink)
		lines := c.Wrap(e.description, paint.Regular, box.Width()-150, max(1, int(box.Height()/20)))
		for n, line := range lines {
			c.Text(line, paint.At(box.Min.X+136, middle+(float64(n)-float64(len(lines)-1)/2)*18), paint.Regular, ink)
		}
	}
	at := paint.At(last.Min.X, last.Max.Y+26)
	for _, control := range [][2]string{{"Up / Down", "choose"}, {"Enter", "play"}, {"Esc", "back"}} {
		at.X += c.Keycap(control[0], control[1], at) + 16
	}
}
