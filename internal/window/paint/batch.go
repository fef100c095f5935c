package paint

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"
)

// Stamper draws sprites: a [Canvas] at once, and a [Batch] later.
type Stamper interface {
	Stamp(sprite Sprite, center gmath.Vec, radius float64, tint color.NRGBA)
	Turned(sprite Sprite, center, facing gmath.Vec, radius float64, tint color.NRGBA)
}

// Batch collects a crowd's sprites, to draw all of a kind in one call. Kinds lie over
// each other in the order that they were first used. The zero value is empty.
type Batch struct {
	layers  []layer
	indices []uint32
}

type layer struct {
	sprite   Sprite
	vertices []ebiten.Vertex
}

// Stamp is [Canvas.Stamp].
func (b *Batch) Stamp(sprite Sprite, center gmath.Vec, radius float64, tint color.NRGBA) {
	b.Turned(sprite, center, At(1, 0), radius, tint)
}

// Turned is [Canvas.Turned].
func (b *Batch) Turned(sprite Sprite, center, facing gmath.Vec, radius float64, tint color.NRGBA) {
	i := 0
	for i < len(b.layers) && b.layers[i].sprite != sprite {
		i++
	}
	if i == len(b.layers) {
		b.layers = append(b.layers, layer{sprite: sprite})
	}
	x := float32(center.X)
	y := float32(center.Y)
	dx := float32(facing.X * radius)
	dy := float32(facing.Y * radius)
	v := ebiten.Vertex{ColorR: float32(tint.R) / 255, ColorG: float32(tint.G) / 255, ColorB: float32(tint.B) / 255, ColorA: float32(tint.A) / 255}
	l := &b.layers[i]
	l.vertices = append(l.vertices, v, v, v, v)
	quad := l.vertices[len(l.vertices)-4:]
	quad[0].DstX = x - dx + dy
	quad[0].DstY = y - dy - dx
	quad[1].DstX = x + dx + dy
	quad[1].DstY = y + dy - dx
	quad[1].SrcX = smallSpriteSize
	quad[2].DstX = x - dx - dy
	quad[2].DstY = y - dy + dx
	quad[2].SrcY = smallSpriteSize
	quad[3].DstX = x + dx - dy
	quad[3].DstY = y + dy + dx
	quad[3].SrcX = smallSpriteSize
	quad[3].SrcY = smallSpriteSize
}

// Draw draws what has been collected, and empties the batch.
func (b *Batch) Draw(c Canvas) {
	for i, l := range b.layers {
		for first := uint32(len(b.indices) / 6 * 4); int(first) < len(l.vertices); first += 4 {
			b.indices = append(b.indices, first, first+1, first+2, first+1, first+2, first+3)
		}
		for j := 0; c.Scale != 1 && j < len(l.vertices); j++ {
			l.vertices[j].DstX *= float32(c.Scale)
			l.vertices[j].DstY *= float32(c.Scale)
		}
		options := ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
		c.Image.DrawTriangles32(l.vertices, b.indices[:len(l.vertices)/4*6], l.sprite.small(), &options)
		b.layers[i].vertices = l.vertices[:0]
	}
}
