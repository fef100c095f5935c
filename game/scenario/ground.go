package scenario

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn"
)

func (b *builder) buildMap() {
	decl := b.files.doc.Map
	size := fixedAny(b.fixed, decl.Size, gmath.Vec{X: 4000, Y: 4000})
	if !(size.X > 0 && size.Y > 0 && size.X <= MaxExtent && size.Y <= MaxExtent) {
		b.Errorf(decl.Size.Pos, "a map's width and height are above 0 and at most %d", int(MaxExtent))
		size = gmath.Vec{X: MaxExtent, Y: MaxExtent}
	}
	b.Map = pawn.OpenGround(size.X, size.Y)
}
