package window

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/pawn"
)

func (a *arena) drawGround(c paint.Canvas, cam *camera) {
	size := a.run.World.Stage.Map.Size
	floor := gmath.Rect{Min: cam.toScreen(gmath.Vec{}), Max: cam.toScreen(size)}
	c.Rounded(paint.Within(paint.Grow(floor, 5), paint.Grow(cam.area, 20)), 8, paint.Border)
	floor = paint.Within(floor, cam.area)
	c.Fill(floor, paint.Floor)
	step := 100 * math.Pow(5, max(0, math.Ceil(math.Log(0.16/cam.scale)/math.Log(5))))
	view := paint.Within(cam.visible(0), gmath.Rect{Max: size})
	for x := (math.Floor(view.Min.X/step) + 1) * step; x < view.Max.X; x += step {
		c.Fill(paint.Box(cam.toScreen(paint.At(x, 0)).X, floor.Min.Y, 1, floor.Height()), paint.Grid)
	}
	for y := (math.Floor(view.Min.Y/step) + 1) * step; y < view.Max.Y; y += step {
		c.Fill(paint.Box(floor.Min.X, cam.toScreen(paint.At(0, y)).Y, floor.Width(), 1), paint.Grid)
	}
	a.drawWater(c, cam)
}

// drawWater draws it under the walls too, which then cover it.
func (a *arena) drawWater(c paint.Canvas, cam *camera) {
	m := a.run.World.Stage.Fixtures.Floor
	if m == m.Sight() {
		return
	}
	if a.water == nil {
		a.water = wallsOf(m)
	}
	c.Stretch(a.water, gmath.Rect{Min: cam.toScreen(gmath.Vec{}), Max: cam.toScreen(m.Size)}, paint.Water)
}

func wallsOf(m *pawn.Map) *ebiten.Image {
	pixels := image.NewAlpha(image.Rect(0, 0, m.Columns, m.Rows))
	for i := range pixels.Pix {
		if m.Wall(i%m.Columns, i/m.Columns) {
			pixels.Pix[i] = 0xff
		}
	}
	return ebiten.NewImageFromImage(pixels)
}

// drawWalls draws the tiles three times, as a shadow, a side and a top.
func (a *arena) drawWalls(c paint.Canvas, cam *camera) {
	m := a.run.World.Stage.Fixtures.Floor
	if m.Columns == 0 {
		return
	}
	if a.walls == nil {
		a.walls = wallsOf(m.Sight())
	}
	height := wallHeight(m)
	for _, layer := range []struct {
		offset gmath.Vec
		ink    color.NRGBA
	}{{paint.At(0, height*0.6), color.NRGBA{A: 50}}, {paint.At(0, 0), paint.WallSide}, {paint.At(0, -height), paint.WallTop}} {
		c.Stretch(a.walls, gmath.Rect{Min: cam.toScreen(layer.offset), Max: cam.toScreen(m.Size.Add(layer.offset))}, layer.ink)
	}
}

func wallHeight(m *pawn.Map) float64 { return min(m.Cell/4, 22) }
