// Package picture draws a run of Arena's own game as a PNG, with no window.
package picture

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/quasilyte/gmath"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/pawn"
)

// Picture draws a map, and the pawns' trails on it as they walk.
type Picture struct {
	world  *game.World
	image  *image.RGBA
	scale  float64 // pixels a unit
	trails []trail // by actor
	marks  int     // in the legend
}

// trail is how far a pawn's has got.
type trail struct {
	who  inspect.Identity
	last gmath.Vec
}

const (
	pictureSide = 1400
	mostNamed   = 24
)

var (
	floorInk = color.RGBA{R: 0x2b, G: 0x34, B: 0x46, A: 0xff}
	wallInk  = color.RGBA{R: 0x59, G: 0x66, B: 0x80, A: 0xff}
	waterInk = color.RGBA{R: 0x1f, G: 0x4e, B: 0x79, A: 0xff}
	doorInk  = color.RGBA{R: 0xb0, G: 0x7d, B: 0x48, A: 0xff}
	darkInk  = color.NRGBA{R: 0x0f, G: 0x13, B: 0x1a, A: 0xff}
)

// New begins a picture of a world. Call Note after each tick.
func New(w *game.World) *Picture {
	m := w.Stage.Fixtures.Floor
	p := &Picture{world: w, scale: pictureSide / max(m.Size.X, m.Size.Y)}
	p.image = image.NewRGBA(image.Rect(0, 0, max(1, int(m.Size.X*p.scale)), max(1, int(m.Size.Y*p.scale))))
	draw.Draw(p.image, p.image.Rect, image.NewUniform(floorInk), image.Point{}, draw.Src)
	for y := 0; y < p.image.Rect.Dy() && m.Columns > 0; y++ {
		for x := range p.image.Rect.Dx() {
			tile := p.scale * m.Cell
			column, row := int((float64(x)+0.5)/tile), int((float64(y)+0.5)/tile)
			if m.Sight().Wall(column, row) {
				p.image.SetRGBA(x, y, wallInk)
			} else if m.Wall(column, row) {
				p.image.SetRGBA(x, y, waterInk)
			}
		}
	}
	p.Note()
	return p
}

func (p *Picture) place(a ai.Actor) gmath.Vec { return p.world.Stage.Pawns[a].Pos.Mulf(p.scale) }

// ink lightens a pawn's colour, so that a dark one shows on the floor.
func (p *Picture) ink(a ai.Actor, opacity uint8) color.NRGBA {
	c := p.world.Stage.Pawns[a].Color.NRGBA()
	return color.NRGBA{R: c.R/4*3 + 60, G: c.G/4*3 + 60, B: c.B/4*3 + 60, A: opacity}
}

// Note extends the trails.
func (p *Picture) Note() {
	width := 1.1
	opacity := uint8(0x90)
	crowd := p.world.Crowd
	if crowd.Len() > mostNamed {
		width = 0.5
		opacity = 0x30
	}
	p.trails = append(p.trails, make([]trail, max(0, len(p.world.Stage.Pawns)-len(p.trails)))...)
	for a := range crowd.Actors() {
		t := &p.trails[a]
		if who := (inspect.Agent{Crowd: crowd, Actor: a}).Identity(); who != t.who {
			*t = trail{who, p.place(a)}
			p.markStart(a)
		}
		from := t.last
		way := p.place(a).Sub(from)
		steps := math.Floor(way.Len())
		for step := 1.0; step <= steps; step++ {
			t.last = from.Add(way.Mulf(step / steps))
			p.disc(t.last, width, p.ink(a, opacity))
		}
	}
}

func (p *Picture) markStart(a ai.Actor) {
	if p.world.Crowd.Len() <= mostNamed && p.world.Stage.Traits(a).Look != pawn.Hidden {
		p.disc(p.place(a), 4, p.ink(a, 0xc0))
	}
}

// drawDoors draws those that are shut.
func (p *Picture) drawDoors() {
	stage := p.world.Stage
	for i, door := range stage.Fixtures.Doors {
		for _, tile := range door.Tiles {
			if box := stage.Map.Box(tile); stage.Door(i) != pawn.DoorOpen {
				pixels := image.Rect(int(box.Min.X*p.scale), int(box.Min.Y*p.scale), int(box.Max.X*p.scale), int(box.Max.Y*p.scale))
				draw.Draw(p.image, pixels, image.NewUniform(doorInk), image.Point{}, draw.Src)
			}
		}
	}
}

func (p *Picture) disc(center gmath.Vec, radius float64, ink color.NRGBA) {
	box := image.Rect(int(center.X-radius-0.5), int(center.Y-radius-0.5), int(center.X+radius+1.5), int(center.Y+radius+1.5)).Intersect(p.image.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			cover := gmath.Clamp(radius+0.5-center.DistanceTo(gmath.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}), 0, 1) * float64(ink.A) / 255
			pixel := p.image.Pix[p.image.PixOffset(x, y):]
			for channel, value := range [...]uint8{ink.R, ink.G, ink.B} {
				pixel[channel] = uint8(gmath.Lerp(float64(pixel[channel]), float64(value), cover) + 0.5)
			}
		}
	}
}

// WritePNG draws the pawns where they are now, the dead as rings, and writes the picture.
func (p *Picture) WritePNG(out io.Writer) error {
	stage := p.world.Stage
	p.drawDoors()
	for a := range ai.Actor(len(stage.Pawns)) {
		body := &stage.Pawns[a]
		at := p.place(a)
		radius := max(1.5, stage.Traits(a).Radius*p.scale)
		if body.Gone || stage.Traits(a).Look == pawn.Hidden {
			continue
		}
		if stage.Traits(a).Look == pawn.Pad {
			p.disc(at, radius, p.ink(a, 0x50))
			continue
		}
		p.disc(at, radius+1, darkInk)
		p.disc(at, radius, p.ink(a, 0xff))
		if !body.Alive() {
			p.disc(at, radius*0.75, darkInk)
		} else if radius > 4 {
			p.disc(at.Add(body.Facing.Mulf(radius*0.55)), radius*0.3, darkInk)
		}
		if len(stage.Pawns) <= mostNamed {
			p.label(p.world.Crowd.Name(a), at.Add(gmath.Vec{Y: radius + 14}))
		}
	}
	return png.Encode(out, p.image)
}

func (p *Picture) label(text string, at gmath.Vec) {
	pen := font.Drawer{Dst: p.image, Src: image.White, Face: bitmapfont.Face}
	pen.Dot = fixed.P(int(at.X)-pen.MeasureString(text).Round()/2, int(at.Y))
	pen.DrawString(text)
}
