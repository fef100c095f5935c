package picture

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/quasilyte/gmath"
)

// Mark is a way to draw places, with its line in the legend.
type Mark struct {
	name   string
	ink    color.NRGBA
	radius float64
}

// The marks for what has happened to a player.
var (
	Visited   = Mark{"got here", color.NRGBA{R: 0x4f, G: 0xc3, B: 0x9a, A: 0x60}, 9}
	FirstSeen = Mark{"was first seen", color.NRGBA{R: 0xff, G: 0xd5, B: 0x4a, A: 0xff}, 5}
	Died      = Mark{"died", color.NRGBA{R: 0xff, G: 0x4d, B: 0x4d, A: 0xff}, 3}
)

// Mark draws places over what is there.
func (p *Picture) Mark(mark Mark, places []gmath.Vec) {
	const legendWidth = 130
	for _, place := range places {
		p.disc(place.Mulf(p.scale), mark.radius, mark.ink)
	}
	at := gmath.Vec{X: 16 + float64(legendWidth*p.marks), Y: 14}
	p.marks++
	plate := image.Rect(int(at.X)-16, 0, int(at.X)-16+legendWidth, 28)
	draw.Draw(p.image, plate, image.NewUniform(darkInk), image.Point{}, draw.Src)
	p.disc(at, mark.radius, mark.ink)
	p.label(mark.name, at.Add(gmath.Vec{X: 14 + 3*float64(len(mark.name)), Y: 4}))
}
