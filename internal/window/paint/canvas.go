// Package paint is the window's look: its colours, type, shapes and sprites. It
// draws in points, which are pixels on an ordinary screen and more on a dense one.
package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"github.com/quasilyte/gmath"
)

// The palette. Statuses differ in lightness and have glyphs, so colour is never
// the only sign.
var (
	Backdrop = rgb(0x0f131a)
	Panel    = rgb(0x171c26)
	Card     = rgb(0x212836)
	Border   = rgb(0x364055)
	Floor    = rgb(0x2b3446)
	Grid     = rgb(0x333d52)
	WallTop  = rgb(0x4d5a75)
	Water    = rgb(0x1f4e79)
	WallSide = rgb(0x1a202c)
	Ink      = rgb(0xeef2f8)
	Faint    = rgb(0x97a3b8)
	Accent   = rgb(0x6cc6ff)
	Good     = rgb(0x5fe3a1)
	Busy     = rgb(0xffd166)
	Bad      = rgb(0xff7a6b)
	Cut      = rgb(0xc9a6ff)
)

func rgb(code uint32) color.NRGBA {
	return color.NRGBA{R: uint8(code >> 16), G: uint8(code >> 8), B: uint8(code), A: 0xff}
}

// Fade multiplies a colour's opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * gmath.Clamp(opacity, 0, 1))
	return c
}

// Mix goes a share of the way from one colour to another.
func Mix(from, to color.NRGBA, share float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(gmath.Lerp(float64(a), float64(b), gmath.Clamp(share, 0, 1))) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}

// Canvas is an image to draw on.
type Canvas struct {
	Image *ebiten.Image
	Scale float64 // pixels a point
}

// Clip returns a canvas that draws only inside a rectangle.
func (c Canvas) Clip(r gmath.Rect) Canvas {
	x0, y0, x1, y1 := c.snap(r)
	c.Image = c.Image.SubImage(image.Rect(int(x0), int(y0), int(x1), int(y1))).(*ebiten.Image)
	return c
}

// Bounds returns the rectangle that the canvas draws in.
func (c Canvas) Bounds() gmath.Rect {
	b := c.Image.Bounds()
	return gmath.Rect{Min: At(float64(b.Min.X), float64(b.Min.Y)).Divf(c.Scale), Max: At(float64(b.Max.X), float64(b.Max.Y)).Divf(c.Scale)}
}

func (c Canvas) pixels(points float64) float32 { return float32(points * c.Scale) }

// snap puts a rectangle's edges on whole pixels, which keeps them sharp.
func (c Canvas) snap(r gmath.Rect) (x0, y0, x1, y1 float32) {
	whole := func(points float64) float32 { return float32(math.Round(points * c.Scale)) }
	return whole(r.Min.X), whole(r.Min.Y), whole(r.Max.X), whole(r.Max.Y)
}

// Fill fills a rectangle.
func (c Canvas) Fill(r gmath.Rect, ink color.NRGBA) {
	x0, y0, x1, y1 := c.snap(r)
	vector.FillRect(c.Image, x0, y0, x1-x0, y1-y0, ink, false)
}

// Rounded fills a rectangle with round corners.
func (c Canvas) Rounded(r gmath.Rect, radius float64, ink color.NRGBA) {
	x0, y0, x1, y1 := c.snap(r)
	corner := min(float32(math.Round(radius*c.Scale)), float32(int(x1-x0)/2), float32(int(y1-y0)/2))
	vector.FillRect(c.Image, x0+corner, y0, x1-x0-2*corner, y1-y0, ink, false)
	vector.FillRect(c.Image, x0, y0+corner, corner, y1-y0-2*corner, ink, false)
	vector.FillRect(c.Image, x1-corner, y0+corner, corner, y1-y0-2*corner, ink, false)
	for i, center := range [][2]float32{{x1 - corner, y1 - corner}, {x0 + corner, y1 - corner}, {x0 + corner, y0 + corner}, {x1 - corner, y0 + corner}} {
		quarter := quarterDisc(int(corner))
		op := ebiten.DrawImageOptions{}
		op.GeoM.Rotate(float64(i) * math.Pi / 2)
		op.GeoM.Translate(float64(center[0]), float64(center[1]))
		op.ColorScale.ScaleWithColor(ink)
		c.Image.DrawImage(quarter, &op)
	}
}

// Framed is [Canvas.Rounded] with a border.
func (c Canvas) Framed(r gmath.Rect, radius float64, fill, border color.NRGBA) {
	const width = 1
	c.Rounded(r, radius, border)
	c.Rounded(gmath.Rect{Min: r.Min.Add(At(width, width)), Max: r.Max.Sub(At(width, width))}, radius-width, fill)
}

// Stretch draws an image over a rectangle with a tint, its pixels as sharp squares.
func (c Canvas) Stretch(picture *ebiten.Image, r gmath.Rect, tint color.NRGBA) {
	op := ebiten.DrawImageOptions{}
	op.GeoM.Scale(r.Width()/float64(picture.Bounds().Dx()), r.Height()/float64(picture.Bounds().Dy()))
	op.GeoM.Translate(r.Min.X, r.Min.Y)
	op.GeoM.Scale(c.Scale, c.Scale)
	op.ColorScale.ScaleWithColor(tint)
	c.Image.DrawImage(picture, &op)
}

// Line draws a line with smooth edges.
func (c Canvas) Line(from, to gmath.Vec, width float64, ink color.NRGBA) {
	way := to.Sub(from)
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	op.GeoM.Translate(0, -2)
	op.GeoM.Scale(way.Len(), width/2)
	op.GeoM.Rotate(float64(way.Angle()))
	op.GeoM.Translate(from.X, from.Y)
	op.GeoM.Scale(c.Scale, c.Scale)
	op.ColorScale.ScaleWithColor(ink)
	c.Image.DrawImage(stroke(), &op)
}

// Dashed draws a broken line.
func (c Canvas) Dashed(from, to gmath.Vec, width float64, ink color.NRGBA) {
	const pitch, longest = 12, 3000
	way := to.Sub(from).Normalized()
	length := min(to.DistanceTo(from), longest)
	for d := 0.0; d < length; d += pitch {
		c.Line(from.Add(way.Mulf(d)), from.Add(way.Mulf(min(d+pitch/2, length))), width, ink)
	}
}

// Curve draws a cubic Bézier curve.
func (c Canvas) Curve(from, pull, push, to gmath.Vec, width float64, ink color.NRGBA) {
	const steps = 16
	for i, last := 1.0, from; i <= steps; i++ {
		t, u := i/steps, 1-i/steps
		next := from.Mulf(u * u * u).Add(pull.Mulf(3 * u * u * t)).Add(push.Mulf(3 * u * t * t)).Add(to.Mulf(t * t * t))
		c.Line(last, next, width, ink)
		last = next
	}
}

// Arc draws part of a circle, clockwise from an angle in radians.
func (c Canvas) Arc(center gmath.Vec, radius, from, sweep, width float64, ink color.NRGBA) {
	steps := int(gmath.Clamp(math.Sqrt(radius*c.Scale)*sweep*1.2, 4, 256))
	point := func(i int) gmath.Vec {
		return center.Add(gmath.RadToVec(gmath.Rad(from + sweep*float64(i)/float64(steps))).Mulf(radius))
	}
	for i := range steps {
		c.Line(point(i), point(i+1), width, ink)
	}
}

// Ring draws a circle's edge.
func (c Canvas) Ring(center gmath.Vec, radius, width float64, ink color.NRGBA) {
	c.Arc(center, radius, 0, 2*math.Pi, width, ink)
}

// Fan fills the shape that a centre makes with a run of points round it, shading
// from one colour at the centre to another at the given distance.
func (c Canvas) Fan(center gmath.Vec, rim []gmath.Vec, reach float64, inner, outer color.NRGBA) {
	vertices := make([]ebiten.Vertex, 0, len(rim)+1)
	indices := make([]uint32, 0, 3*len(rim))
	for i, p := range append([]gmath.Vec{center}, rim...) {
		ink := Mix(inner, outer, p.DistanceTo(center)/reach)
		vertices = append(vertices, ebiten.Vertex{
			DstX: c.pixels(p.X), DstY: c.pixels(p.Y), SrcX: 1.5, SrcY: 2,
			ColorR: float32(ink.R) / 255, ColorG: float32(ink.G) / 255, ColorB: float32(ink.B) / 255, ColorA: float32(ink.A) / 255,
		})
		if i >= 2 {
			indices = append(indices, 0, uint32(i-1), uint32(i))
		}
	}
	c.Image.DrawTriangles32(vertices, indices, stroke(), nil)
}
