package debugger

import (
	"cmp"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/window/paint"
)

// screen is how the overlay lies on the image that it is drawn in, and the game's picture in the overlay.
type screen struct {
	scale    float64     // pixels a point
	toPixels ebiten.GeoM // from the game's screen, as the cursor is given
	gameSize gmath.Vec
	picture  gmath.Rect // in points
	// copy holds the game's picture while the overlay is drawn over it.
	copy *ebiten.Image
	// final is the overlay at the window's own resolution, once the game is known to pass that on.
	final *ebiten.Image
}

func sizeOf(bounds image.Rectangle) gmath.Vec {
	return paint.At(float64(bounds.Dx()), float64(bounds.Dy()))
}

// scaleFor goes as near to the wanted scale as leaves room for all the panes or, if they could not then be read, for one.
func scaleFor(pixels gmath.Vec, wanted float64) float64 {
	const leastReadable = 0.8
	if all := min(pixels.X/900, pixels.Y/500); all >= leastReadable*min(wanted, 1) && all >= wanted/2 {
		return min(all, wanted)
	}
	return min(wanted, pixels.X/420, pixels.Y/240)
}

// sized returns an image of a size, using the old one if it fits.
func sized(old *ebiten.Image, bounds image.Rectangle) *ebiten.Image {
	if old != nil && old.Bounds().Size() == bounds.Size() {
		old.Clear()
		return old
	}
	if old != nil {
		old.Deallocate()
	}
	return ebiten.NewImage(bounds.Dx(), bounds.Dy())
}

func (s *screen) cursor() gmath.Vec {
	return paint.At(s.toPixels.Apply(ebiten.CursorPositionF())).Divf(cmp.Or(s.scale, 1))
}

// place fits the game's picture into an area.
func (s *screen) place(area gmath.Rect) {
	size := s.gameSize.Mulf(min(area.Width()/s.gameSize.X, area.Height()/s.gameSize.Y))
	s.picture = gmath.Rect{Min: area.Center().Sub(size.Divf(2)), Max: area.Center().Add(size.Divf(2))}
}

func (s *screen) zoom() float64 { return s.picture.Width() / s.gameSize.X }

func (s *screen) inGame(point gmath.Vec) gmath.Vec { return point.Sub(s.picture.Min).Divf(s.zoom()) }

func (s *screen) onOverlay(at gmath.Vec) gmath.Vec { return at.Mulf(s.zoom()).Add(s.picture.Min) }

func (s *screen) drawPicture(c paint.Canvas, game *ebiten.Image) {
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	if s.zoom()*c.Scale > 1 {
		op.Filter = ebiten.FilterPixelated
	}
	op.GeoM.Scale(s.zoom(), s.zoom())
	op.GeoM.Translate(s.picture.Min.X, s.picture.Min.Y)
	op.GeoM.Scale(c.Scale, c.Scale)
	c.Fill(s.picture, color.NRGBA{A: 0xff})
	c.Image.DrawImage(game, &op)
}
