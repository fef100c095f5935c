package window

import (
	"image/color"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/pawn"
)

// figure is a pawn as it appears on this frame: a round robot with a visor on the
// side that it faces. In a jump it rises and grows, and its shadow stays below.
type figure struct {
	*pawn.Pawn
	ground, center gmath.Vec
	radius         float64 // on the ground, in points
	rise           float64 // from 0, to 1 at the top of an ordinary jump
	ink            color.NRGBA
	look           pawn.Look
	seconds        float64
}

var white = pawn.White.NRGBA()

// displayed lightens a colour, the darker the more: pure blue is lost on a dark floor.
func displayed(c pawn.Color) color.NRGBA {
	ink := c.NRGBA()
	lightness := (0.3*float64(ink.R) + 0.6*float64(ink.G) + 0.1*float64(ink.B)) / 255
	return paint.Mix(ink, color.NRGBA{R: 210, G: 240, B: 255, A: 255}, max(0.1, 0.46-0.85*lightness))
}

// inkOf is displayed, and remembers a few colours, as a crowd has few.
func (a *arena) inkOf(c pawn.Color) color.NRGBA {
	known := &a.inks[uint32(c)*0x9e3779b1>>28]
	if known.of != c || known.ink.A == 0 {
		known.of = c
		known.ink = displayed(c)
	}
	return known.ink
}

func (a *arena) figure(cam *camera, actor ai.Actor) figure {
	const ordinaryJump, smallest = 184, 1.5
	stage := a.run.World.Stage
	p := &stage.Pawns[actor]
	height := p.Height(stage.Now)
	f := figure{
		Pawn: p, ground: cam.toScreen(p.Pos), radius: max(smallest, stage.Traits(actor).Radius*cam.scale*1.15),
		rise: min(height/ordinaryJump, 2), ink: a.inkOf(p.Color),
		look: stage.Traits(actor).Look, seconds: stage.Now.Seconds(),
	}
	if !p.Alive() {
		f.ink = paint.Mix(f.ink, paint.Border, 0.6)
	}
	f.center = f.ground.Sub(paint.At(0, f.radius*0.2+height*cam.scale*0.75))
	return f
}

// tiny reports whether details would be under a pixel or two.
func (f figure) tiny() bool { return f.radius < 4 }

func (f figure) size() float64 { return f.radius * (1 + 0.22*f.rise) }

// drawBelow draws what lies on the floor.
func (f figure) drawBelow(c paint.Canvas, selected bool) {
	if selected {
		c.Ring(f.ground, f.radius*1.25+4, 2, paint.Accent)
	}
	switch {
	case f.look == pawn.Pad:
		pulse := math.Mod(f.seconds/1.5, 1)
		c.Stamp(paint.Disc, f.ground, f.radius, paint.Fade(f.ink, 0.22))
		c.Ring(f.ground, f.radius, 2.5, f.ink)
		c.Ring(f.ground, f.radius*(1-pulse), 2, paint.Fade(f.ink, 1-pulse))
	case f.look == pawn.Gem:
		c.Stamp(paint.Shadow, f.ground, f.radius*1.5, paint.Fade(f.ink, 0.18))
	case f.look == pawn.Prop || f.look == pawn.Hidden:
	case !f.tiny() && f.Alive():
		f.drawShadow(c)
	}
}

func (f *figure) drawShadow(c paint.Stamper) {
	c.Stamp(paint.Shadow, f.ground.Add(paint.At(0, f.radius*0.15)), f.radius*(1.2-0.25*f.rise), color.NRGBA{A: uint8(150 - 30*f.rise)})
}

// draw draws the pawn itself, with limbs unless their swing is NaN.
func (f figure) draw(c paint.Canvas, swing float64) {
	switch {
	case f.look == pawn.Pad:
	case f.tiny():
		c.Stamp(paint.Disc, f.center, f.size(), f.ink)
	case f.look == pawn.Hidden:
		c.Stamp(paint.Hoop, f.ground, f.radius*0.6, paint.Fade(f.ink, 0.5))
	case f.look == pawn.Prop:
		box := paint.Grow(gmath.Rect{Min: f.ground, Max: f.ground}, f.radius*0.9)
		c.Framed(box, f.radius/4, paint.Mix(f.ink, paint.Floor, 0.55), f.ink)
	case f.look == pawn.Gem:
		c.Stamp(paint.Gem, f.center.Add(paint.At(0, f.radius*0.15*math.Sin(3*f.seconds))), f.size(), f.ink)
	case !f.Alive():
		c.Stamp(paint.Body, f.ground, f.radius*0.9, f.ink)
		for _, side := range []float64{-1, 1} {
			c.Stamp(paint.Cross, f.ground.Add(paint.At(side*0.3*f.radius, 0)), f.radius*0.25, paint.Backdrop)
		}
	case f.look == pawn.Turret:
		c.Rounded(paint.Box(f.ground.X-f.radius, f.ground.Y-f.radius, 2*f.radius, 2*f.radius), f.radius/3, paint.Mix(f.ink, paint.Backdrop, 0.6))
		c.Turned(paint.Barrel, f.center, f.Facing, f.size()*1.6, white)
		c.Stamp(paint.Body, f.center, f.size()*0.75, f.ink)
		c.Stamp(paint.Shine, f.center, f.size()*0.75, paint.Fade(white, 0.55))
	default:
		if !math.IsNaN(swing) {
			f.drawLimbs(c, swing)
		}
		c.Stamp(paint.Body, f.center, f.size(), f.ink)
		c.Stamp(paint.Shine, f.center, f.size(), paint.Fade(white, 0.55))
		c.Turned(paint.Face, f.center, f.Facing, f.size(), white)
	}
}

// stride follows how far a pawn has walked, to swing its limbs by.
type stride struct {
	last         gmath.Vec
	at           ai.Tick
	phase, swing float64
}

func (a *arena) stride(actor ai.Actor) float64 {
	stage := a.run.World.Stage
	pos := stage.Pawns[actor].Pos
	if a.strides == nil || len(a.strides) > 4*mostDetailed {
		a.strides = map[ai.Actor]*stride{}
	}
	if a.strides[actor] == nil {
		a.strides[actor] = &stride{last: pos}
	}
	s := a.strides[actor]
	if s.at != stage.Now {
		walked := pos.DistanceTo(s.last)
		s.last = pos
		s.at = stage.Now
		s.phase += walked / 28
		s.swing = gmath.Lerp(s.swing, min(walked, 1), 0.25)
	}
	return math.Sin(s.phase) * s.swing
}

func (f figure) drawLimbs(c paint.Canvas, swing float64) {
	across := gmath.Vec{X: -f.Facing.Y, Y: f.Facing.X}
	dark := paint.Mix(f.ink, paint.Backdrop, 0.45)
	ball := func(ahead, aside, size float64, ink color.NRGBA) {
		c.Stamp(paint.Body, f.center.Add(f.Facing.Mulf(ahead).Add(across.Mulf(aside)).Mulf(f.size())), f.size()*size, ink)
	}
	if f.look == pawn.Hound {
		ball(-1.9, 0.35*math.Sin(14*f.seconds), 0.26, dark)
		for _, side := range []float64{-1, 1} {
			ball(-1+0.4*swing*side, 0.7*side, 0.3, dark)
		}
		ball(-1, 0, 0.8, f.ink)
		ball(1, 0, 0.36, dark)
		ball(-0.1, 0.95, 0.42, dark)
		ball(-0.1, -0.95, 0.42, dark)
		return
	}
	for _, side := range []float64{-1, 1} {
		ball(0.25+0.75*swing*side, 0.45*side, 0.36, dark)
		ball(0.2-0.4*swing*side, (1.02+0.2*f.rise)*side, 0.3, f.ink)
	}
}
