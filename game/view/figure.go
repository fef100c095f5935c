package view

import (
	"image/color"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/view/paint"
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
}

var white = pawn.White.NRGBA()

// displayed lightens a colour, the darker the more: pure blue is lost on a dark floor.
func displayed(c pawn.Color) color.NRGBA {
	ink := c.NRGBA()
	lightness := (0.3*float64(ink.R) + 0.6*float64(ink.G) + 0.1*float64(ink.B)) / 255
	return paint.Mix(ink, color.NRGBA{R: 210, G: 240, B: 255, A: 255}, max(0.1, 0.46-0.85*lightness))
}

func (a *arena) figure(cam *camera, actor ai.Actor) figure {
	const ordinaryJump, smallest = 184, 1.5
	stage := a.run.World.Stage
	p := &stage.Pawns[actor]
	height := p.Height(stage.Now)
	f := figure{
		Pawn: p, ground: cam.toScreen(p.Pos), radius: max(smallest, stage.Traits(actor).Radius*cam.scale*1.15),
		rise: min(height/ordinaryJump, 2), ink: displayed(p.Color),
	}
	f.center = f.ground.Sub(paint.At(0, f.radius*0.2+height*cam.scale*0.75))
	return f
}

// tiny reports whether details would be under a pixel or two.
func (f figure) tiny() bool { return f.radius < 4 }

func (f figure) size() float64 { return f.radius * (1 + 0.22*f.rise) }

func (f figure) drawShadow(c paint.Canvas, selected bool) {
	if selected {
		c.Ring(f.ground, f.radius*1.25+4, 2, paint.Accent)
	}
	if !f.tiny() {
		c.Stamp(paint.Shadow, f.ground.Add(paint.At(0, f.radius*0.15)), f.radius*(1.2-0.25*f.rise), color.NRGBA{A: uint8(150 - 30*f.rise)})
	}
}

func (f figure) drawBody(c paint.Canvas) {
	if f.tiny() {
		c.Stamp(paint.Disc, f.center, f.size(), f.ink)
		return
	}
	c.Stamp(paint.Body, f.center, f.size(), f.ink)
	c.Stamp(paint.Shine, f.center, f.size(), paint.Fade(white, 0.55))
	c.Turned(paint.Face, f.center, f.Facing, f.size(), white)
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
		s.last, s.at, s.phase, s.swing = pos, stage.Now, s.phase+walked/28, gmath.Lerp(s.swing, min(walked, 1), 0.25)
	}
	return math.Sin(s.phase) * s.swing
}

func (f figure) drawFeet(c paint.Canvas, swing float64) {
	across := gmath.Vec{X: -f.Facing.Y, Y: f.Facing.X}
	for _, side := range []float64{-1, 1} {
		foot := f.Facing.Mulf(0.25 + 0.6*swing*side).Add(across.Mulf(0.45 * side)).Add(paint.At(0, 0.3))
		c.Stamp(paint.Body, f.center.Add(foot.Mulf(f.size())), f.size()*0.36, paint.Mix(f.ink, paint.Backdrop, 0.45))
		hand := f.Facing.Mulf(0.2 - 0.4*swing*side).Add(across.Mulf((1.02 + 0.2*f.rise) * side))
		c.Stamp(paint.Body, f.center.Add(hand.Mulf(f.size())), f.size()*0.3, f.ink)
	}
}
