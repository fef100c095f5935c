package paint

import "github.com/quasilyte/gmath"

// At makes a point.
func At(x, y float64) gmath.Vec { return gmath.Vec{X: x, Y: y} }

// Box makes a rectangle from its top left corner and its size.
func Box(x, y, width, height float64) gmath.Rect {
	return gmath.Rect{Min: At(x, y), Max: At(x+width, y+height)}
}

// Grow moves a rectangle's edges outwards.
func Grow(r gmath.Rect, by float64) gmath.Rect {
	return gmath.Rect{Min: r.Min.Sub(At(by, by)), Max: r.Max.Add(At(by, by))}
}

// Within returns the part of a rectangle that is inside another.
func Within(r, outer gmath.Rect) gmath.Rect {
	low := At(max(r.Min.X, outer.Min.X), max(r.Min.Y, outer.Min.Y))
	return gmath.Rect{Min: low, Max: At(max(low.X, min(r.Max.X, outer.Max.X)), max(low.Y, min(r.Max.Y, outer.Max.Y)))}
}

// CutLeft takes a strip off a rectangle, and returns it. So do the three after it.
func CutLeft(r *gmath.Rect, width float64) gmath.Rect {
	r.Min.X += width
	return Box(r.Min.X-width, r.Min.Y, width, r.Height())
}

func CutRight(r *gmath.Rect, width float64) gmath.Rect {
	r.Max.X -= width
	return Box(r.Max.X, r.Min.Y, width, r.Height())
}

func CutTop(r *gmath.Rect, height float64) gmath.Rect {
	r.Min.Y += height
	return Box(r.Min.X, r.Min.Y-height, r.Width(), height)
}

func CutBottom(r *gmath.Rect, height float64) gmath.Rect {
	r.Max.Y -= height
	return Box(r.Min.X, r.Max.Y, r.Width(), height)
}
