package debugger

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/panel"
	"github.com/btarena/arena/internal/window/widget"
)

const pictureID = "game"

// Draw is to be called at the end of the game's own.
func (v *View) Draw(screen *ebiten.Image) {
	s := &v.screen
	if !v.open && !v.hasNews || s.final != nil {
		return
	}
	pixels := sizeOf(screen.Bounds())
	width, height := ebiten.WindowSize()
	wanted := 1.0
	if width > 0 && height > 0 { // a large screen is shrunk to fit its window
		wanted = max(1, pixels.X/float64(width), pixels.Y/float64(height))
	}
	s.scale = scaleFor(pixels, wanted)
	s.copy = sized(s.copy, screen.Bounds())
	s.copy.DrawImage(screen, nil)
	v.draw(paint.Canvas{Image: screen, Scale: s.scale}, s.copy)
}

// DrawFinalScreen draws the overlay at the window's resolution, and not the game's, which makes it
// sharp over a small Layout. A game that embeds its overlay in its own struct has this
// method of [ebiten.FinalScreenDrawer] by that alone.
func (v *View) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	s := &v.screen
	if !v.open {
		ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
	}
	if !v.open && !v.hasNews && s.final != nil {
		return
	}
	s.final = sized(s.final, screen.Bounds())
	s.toPixels = geoM
	s.scale = scaleFor(sizeOf(screen.Bounds()), ebiten.Monitor().DeviceScaleFactor())
	v.draw(paint.Canvas{Image: s.final, Scale: s.scale}, offscreen)
	screen.DrawImage(s.final, nil)
}

func (v *View) draw(c paint.Canvas, game *ebiten.Image) {
	if v.panels == nil {
		return
	}
	v.ui.Begin(c)
	area := c.Bounds()
	if !v.open {
		v.panels.DrawNews(c, area)
		return
	}
	c.Image.Fill(paint.Backdrop)
	bar := paint.CutTop(&area, 36)
	arena := v.panels.ArenaIn(area)
	v.screen.gameSize = sizeOf(game.Bounds())
	v.screen.place(arena)
	if !arena.IsEmpty() {
		v.drawGame(c.Clip(arena), arena, game)
	}
	v.drawBar(c, bar, panel.IsCramped(area))
	v.panels.Draw(c, area)
	if panel.IsCramped(area) {
		arena = area
	}
	v.panels.DrawNews(c, arena)
	v.panels.DrawQuestion(c)
	v.ui.End(c)
}

func (v *View) drawGame(c paint.Canvas, arena gmath.Rect, game *ebiten.Image) {
	bench := v.panels.Bench
	v.screen.drawPicture(c, game)
	v.ui.Add(c, widget.Region{ID: pictureID, Box: v.screen.picture, Press: func() { v.pickAt(v.ui.Cursor) }})
	if a := bench.Watched(); a != ai.None && v.Locate != nil {
		inner := paint.Grow(v.screen.picture, -4) // one that is off the screen is ringed at its edge
		at := v.screen.onOverlay(paint.At(v.Locate(a)))
		at = paint.At(gmath.Clamp(at.X, inner.Min.X, inner.Max.X), gmath.Clamp(at.Y, inner.Min.Y, inner.Max.Y))
		c.Ring(at, 13, 4, paint.Backdrop)
		c.Ring(at, 13, 2, paint.Accent)
	}
	if bench.Run().Over() {
		panel.DrawTag(c, arena, "The game is over. Drag the timeline back to see why.", paint.Busy)
	} else {
		v.panels.DrawHalt(c, arena, false)
	}
}

func (v *View) drawBar(c paint.Canvas, bar gmath.Rect, cramped bool) {
	bench := v.panels.Bench
	c.Fill(bar, paint.Panel)
	c.Fill(paint.Box(0, bar.Max.Y-1, bar.Width(), 1), paint.Border)
	row := paint.Box(10, bar.Center().Y-12, bar.Width()-20, 23)
	buttons := v.panels.FileButtons()
	if cramped {
		v.ui.Buttons(c, &row, v.panels.PaneButtons()...)
		v.ui.TrailingButtons(c, &row, buttons...)
		return
	}
	if !bench.Live() {
		buttons = append([]widget.Button{
			{Label: "Restart", Tip: "Begins the game again, with your changes", Click: func() { v.ui.Complain("Restart", bench.Restart()) }},
			{Label: "Record", Tip: "Writes the whole run to a file, for replay, why and diff", Click: v.panels.SaveRecording},
		}, buttons...)
	}
	v.ui.TrailingButtons(c, &row, buttons...)
	controls := [][2]string{{v.key.String(), "back to the game"}, {"P", "pause"}, {"F9", "breakpoint"}}
	if v.Pick != nil || v.Locate != nil {
		controls = append(controls, [2]string{"Click", "an agent or a node"})
	}
	for _, control := range controls {
		paint.CutLeft(&row, c.Keycap(control[0], control[1], paint.At(row.Min.X, row.Center().Y))+16)
	}
}
