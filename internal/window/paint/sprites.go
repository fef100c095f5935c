package paint

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"
	"golang.org/x/image/draw"
)

// Sprite is a picture, drawn from a formula, that spans -1 to 1 both ways and faces +x.
type Sprite = *sprite

// The small image is for a batch, where working out which size to use would take longest.
type sprite struct{ large, small func() *ebiten.Image }

const spriteSize, smallSpriteSize = 256, 32

// shade is a grey from 0 to 1, and how much of the pixel it covers.
type shade struct{ grey, cover float64 }

func newSprite(at func(p gmath.Vec) shade) Sprite {
	large := sync.OnceValue(func() *image.NRGBA {
		return render(spriteSize, spriteSize, func(x, y float64) shade { return at(At(x, y).Mulf(2.0 / spriteSize).Sub(At(1, 1))) })
	})
	return &sprite{
		large: sync.OnceValue(func() *ebiten.Image { return ebiten.NewImageFromImage(large()) }),
		small: sync.OnceValue(func() *ebiten.Image {
			small := image.NewRGBA(image.Rect(0, 0, smallSpriteSize, smallSpriteSize))
			draw.BiLinear.Scale(small, small.Rect, large(), large().Rect, draw.Src, nil)
			return ebiten.NewImageFromImage(small)
		}),
	}
}

func render(width, height int, at func(x, y float64) shade) *image.NRGBA {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			s := at(float64(x)+0.5, float64(y)+0.5)
			grey := uint8(255 * gmath.Clamp(s.grey, 0, 1))
			pixels.SetNRGBA(x, y, color.NRGBA{R: grey, G: grey, B: grey, A: uint8(255 * gmath.Clamp(s.cover, 0, 1))})
		}
	}
	return pixels
}

// inside turns a distance outside a shape into cover, with a soft edge.
func inside(distance float64) float64 { return gmath.Clamp(0.5-distance*spriteSize/4, 0, 1) }

func capsule(p, a, b gmath.Vec, radius float64) float64 {
	along := gmath.Clamp(p.Sub(a).Dot(b.Sub(a))/b.Sub(a).LenSquared(), 0, 1)
	return p.DistanceTo(a.LinearInterpolate(b, along)) - radius
}

func strokes(radius float64, ends ...float64) Sprite {
	return newSprite(func(p gmath.Vec) shade {
		nearest := math.Inf(1)
		for i := 0; i < len(ends); i += 4 {
			nearest = min(nearest, capsule(p, At(ends[i], ends[i+1]), At(ends[i+2], ends[i+3]), radius))
		}
		return shade{1, inside(nearest)}
	})
}

// The sprites. All but the faces are white, to be tinted.
var (
	Disc   = newSprite(func(p gmath.Vec) shade { return shade{1, inside(p.Len() - 0.98)} })
	Hoop   = newSprite(func(p gmath.Vec) shade { return shade{1, inside(math.Abs(p.Len()-0.8) - 0.16)} })
	Shadow = newSprite(func(p gmath.Vec) shade { return shade{1, (1 - p.Len()) * 3.2} })
	Body   = newSprite(func(p gmath.Vec) shade {
		lit := 1.04 - 0.3*math.Pow(p.DistanceTo(At(-0.25, -0.4)), 2)
		return shade{gmath.Lerp(0.2, lit, inside(p.Len()-0.89)), inside(p.Len() - 0.98)}
	})
	Shine = newSprite(func(p gmath.Vec) shade {
		return shade{1, inside(capsule(p, At(-0.52, -0.36), At(-0.26, -0.6), 0.1))}
	})
	Face = newSprite(func(p gmath.Vec) shade {
		p.Y = math.Abs(p.Y)
		visor := capsule(p, At(0.56, 0), At(0.44, 0.36), 0.29)
		eye := capsule(p, At(0.47, 0.25), At(0.6, 0.25), 0.115)
		return shade{gmath.Lerp(0.07, 1, inside(eye)), inside(visor)}
	})
	Gem = newSprite(func(p gmath.Vec) shade {
		edge := max(math.Abs(p.X)*0.78+p.Y*0.62-0.56, math.Abs(p.X)*0.75-p.Y*0.66-0.82, -0.68-p.Y)
		facet := 0.82 - 0.2*math.Round(p.X/(0.95-p.Y)*2)
		if p.Y < -0.2 {
			facet += 0.22
		}
		return shade{facet, inside(edge)}
	})
	Barrel = newSprite(func(p gmath.Vec) shade {
		edge := capsule(p, At(0, 0), At(0.75, 0), 0.21)
		return shade{gmath.Lerp(0.2, 0.95-2*math.Abs(p.Y), inside(edge+0.05)), inside(edge)}
	})
	Tick    = strokes(0.17, -0.65, 0.05, -0.2, 0.5, -0.2, 0.5, 0.68, -0.5)
	Cross   = strokes(0.17, -0.52, -0.52, 0.52, 0.52, -0.52, 0.52, 0.52, -0.52)
	Dash    = strokes(0.17, -0.55, 0, 0.55, 0)
	Chevron = strokes(0.2, -0.3, -0.58, 0.35, 0, 0.35, 0, -0.3, 0.58)
	Plus    = strokes(0.15, -0.55, 0, 0.55, 0, 0, -0.55, 0, 0.55)
	Bolt    = strokes(0.16, 0.3, -0.8, -0.42, 0.08, -0.42, 0.08, 0.42, -0.08, 0.42, -0.08, -0.3, 0.8)
	Pause   = strokes(0.2, -0.36, -0.55, -0.36, 0.55, 0.36, -0.55, 0.36, 0.55)
	Arrow   = strokes(0.14, -0.7, 0, 0.65, 0, 0.15, -0.5, 0.68, 0, 0.15, 0.5, 0.68, 0)
	Step    = strokes(0.16, -0.55, -0.55, 0.05, 0, 0.05, 0, -0.55, 0.55, 0.55, -0.55, 0.55, 0.55)
	Skip    = strokes(0.15, -0.8, -0.5, -0.35, 0, -0.35, 0, -0.8, 0.5, -0.2, -0.5, 0.25, 0, 0.25, 0, -0.2, 0.5, 0.72, -0.5, 0.72, 0.5)
	Clock   = newSprite(func(p gmath.Vec) shade {
		input := min(capsule(p, At(0, 0), At(0, -0.42), 0.11), capsule(p, At(0, 0), At(0.32, 0.15), 0.11))
		return shade{1, inside(min(input, math.Abs(p.Len()-0.83)-0.12))}
	})
	Play = newSprite(func(p gmath.Vec) shade {
		return shade{1, inside(max(-0.55-p.X, math.Abs(p.Y)*0.87+p.X*0.5-0.38))}
	})
)

// stroke is white between two clear rows, which filtering makes a smooth line of.
// Its neighbours to the left and right keep a line's ends from fading.
var stroke = sync.OnceValue(func() *ebiten.Image {
	wide := ebiten.NewImageFromImage(render(3, 4, func(_, y float64) shade { return shade{1, 3 - 2*math.Abs(y-2)} }))
	return wide.SubImage(image.Rect(1, 0, 2, 4)).(*ebiten.Image)
})

var quarterDiscs = map[int]*ebiten.Image{}

func quarterDisc(radius int) *ebiten.Image {
	if quarterDiscs[radius] == nil {
		quarterDiscs[radius] = ebiten.NewImageFromImage(render(max(radius, 1), max(radius, 1), func(x, y float64) shade {
			return shade{1, float64(radius) + 0.5 - math.Hypot(x, y)}
		}))
	}
	return quarterDiscs[radius]
}

// Stamp draws a sprite with a tint.
func (c Canvas) Stamp(sprite Sprite, center gmath.Vec, radius float64, tint color.NRGBA) {
	c.Turned(sprite, center, At(1, 0), radius, tint)
}

// Turned is [Canvas.Stamp] with the sprite facing a direction of length 1.
func (c Canvas) Turned(sprite Sprite, center, facing gmath.Vec, radius float64, tint color.NRGBA) {
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	across := facing.Mulf(2 * radius * c.Scale / spriteSize)
	op.GeoM.SetElement(0, 0, across.X)
	op.GeoM.SetElement(1, 0, across.Y)
	op.GeoM.SetElement(0, 1, -across.Y)
	op.GeoM.SetElement(1, 1, across.X)
	op.GeoM.Translate(center.X*c.Scale-(across.X-across.Y)*spriteSize/2, center.Y*c.Scale-(across.X+across.Y)*spriteSize/2)
	alpha := float32(tint.A) / 255
	op.ColorScale.Scale(float32(tint.R)/255*alpha, float32(tint.G)/255*alpha, float32(tint.B)/255*alpha, alpha)
	c.Image.DrawImage(sprite.large(), &op)
}
