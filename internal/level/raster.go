package level

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// stepCost is what a row or a crossing costs, against filling one tile.
const stepCost = 8

// raster turns shapes into walls.
type raster struct {
	level *Level
	steps budget
}

// draw walls the tiles whose middles are in a shape, and all that a thin one runs through.
// It reports false once the shapes have been too much work.
func (r *raster) draw(s shape) bool {
	switch s.kind {
	case polyline:
		for i := range len(s.corners) - 1 {
			r.trace(s.edge(i))
		}
	case ellipse:
		r.drawEllipse(s)
	default:
		r.drawPolygon(s)
	}
	return r.steps >= 0
}

func (r *raster) drawPolygon(s shape) {
	r.fillPolygon(s)
	if !s.isThin() {
		return
	}
	flat := s.area() == 0
	for i := range s.corners {
		from, to := s.edge(i)
		if flat || !onGridLine(from, to) { // the far side of such an edge is not in the shape
			r.trace(from, to)
		}
	}
}

func onGridLine(a, b gmath.Vec) bool {
	return a.X == b.X && a.X == math.Floor(a.X) || a.Y == b.Y && a.Y == math.Floor(a.Y)
}

func (r *raster) fillPolygon(s shape) {
	bounds := s.bounds()
	first, end := middles(bounds.Min.Y, bounds.Max.Y, r.level.Rows)
	var crossings []float64
	for row := first; row < end && r.steps.spend(len(s.corners)+stepCost); row++ {
		y := float64(row) + 0.5
		crossings = crossings[:0]
		for i := range s.corners {
			if from, to := s.edge(i); (from.Y <= y) != (to.Y <= y) {
				crossings = append(crossings, xAt(from, to, y))
			}
		}
		r.steps.spend(len(crossings) * stepCost)
		slices.Sort(crossings)
		for pair := range slices.Chunk(crossings, 2) {
			r.fillBetween(row, pair[0], pair[1])
		}
	}
}

func (r *raster) drawEllipse(s shape) {
	center := s.center()
	u, v := s.axes()
	if s.isThin() {
		r.trace(center.Sub(u), center.Add(u))
		r.trace(center.Sub(v), center.Add(v))
	}
	xs := gmath.Vec{X: u.X, Y: v.X}
	ys := gmath.Vec{X: u.Y, Y: v.Y}
	reach := geom.Len(ys)
	first, end := middles(center.Y-reach, center.Y+reach, r.level.Rows)
	for row := first; row < end && r.steps.spend(stepCost); row++ {
		// The ellipse is a circle that is stretched and sheared, so each chord is the circle's, scaled and moved.
		height := (float64(row) + 0.5 - center.Y) / reach
		middle := center.X + float64(height*geom.Dot(xs, ys))/reach
		chord := math.Sqrt(max(0, 1-float64(height*height)))
		half := float64(chord*math.Abs(geom.Cross(u, v))) / reach
		r.fillBetween(row, middle-half, middle+half)
	}
}

// trace walls the tiles that a line runs through. Along a grid line, those are to its right or below.
func (r *raster) trace(a, b gmath.Vec) {
	if a == b {
		return
	}
	if a.Y > b.Y {
		a, b = b, a
	}
	first, end := touched(a.Y, b.Y, r.level.Rows)
	for row := first; row < end && r.steps.spend(stepCost); row++ {
		enters, leaves := a.X, b.X
		if top := float64(row); a.Y < top {
			enters = xAt(a, b, top)
		}
		if bottom := float64(row + 1); b.Y > bottom {
			leaves = xAt(a, b, bottom)
		}
		left, right := touched(min(enters, leaves), max(enters, leaves), r.level.Columns)
		r.fill(row, left, right)
	}
}

// xAt returns where a line that is not level crosses a height.
func xAt(a, b gmath.Vec, y float64) float64 { return a.X + float64((y-a.Y)*(b.X-a.X))/(b.Y-a.Y) }

// middles returns the range of the tiles on the map whose middles are from low up to high.
func middles(low, high float64, count int) (first, end int) {
	return max(ceil(low-0.5), 0), min(ceil(high-0.5), count)
}

// touched returns the range of the tiles on the map that hold any of low up to high.
func touched(low, high float64, count int) (first, end int) {
	return max(floor(low), 0), min(max(ceil(high), floor(low)+1), count)
}

func (r *raster) fillBetween(row int, left, right float64) {
	first, end := middles(left, right, r.level.Columns)
	r.fill(row, first, end)
}

func (r *raster) fill(row, first, end int) {
	if first >= end || !r.steps.spend(end-first) {
		return
	}
	tiles := r.level.Walls[row*r.level.Columns:][first:end]
	for i := range tiles {
		tiles[i] = true
	}
}
