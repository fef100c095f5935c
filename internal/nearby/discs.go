package nearby

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Disc is something round that a line can meet.
type Disc struct {
	Pos      gmath.Vec
	Radius   float64
	ID, Team int32
}

// Discs finds the first that a line meets. Each is listed in every square of a grid that it could overlap.
type Discs struct {
	// All is to be filled in the order of the IDs; call Update afterwards.
	All []Disc

	low           gmath.Vec
	side, perUnit float64
	columns, rows int
	starts        []int32 // by square, and one more
	listed        []int32
}

// Update makes the grid.
func (d *Discs) Update() {
	const squaresEach = 6
	d.low = gmath.Vec{X: math.Inf(1), Y: math.Inf(1)}
	high, widest := d.low.Neg(), 0.0
	for i := range d.All {
		disc := &d.All[i]
		d.low = gmath.Vec{X: min(d.low.X, disc.Pos.X-disc.Radius), Y: min(d.low.Y, disc.Pos.Y-disc.Radius)}
		high = gmath.Vec{X: max(high.X, disc.Pos.X+disc.Radius), Y: max(high.Y, disc.Pos.Y+disc.Radius)}
		widest = max(widest, disc.Radius)
	}
	if len(d.All) == 0 {
		return
	}
	size, squares := high.Sub(d.low), float64(squaresEach*len(d.All))
	d.side = max(2*widest, math.Sqrt(float64(size.X*size.Y)/squares), max(size.X, size.Y, 1)/squares)
	d.perUnit = 1 / d.side
	d.columns = int(size.X*d.perUnit) + 1
	d.rows = int(size.Y*d.perUnit) + 1
	d.starts = append(d.starts[:0], make([]int32, d.columns*d.rows+1)...)
	d.eachSquare(func(square, _ int) { d.starts[square]++ })
	for i := 1; i < len(d.starts); i++ {
		d.starts[i] += d.starts[i-1]
	}
	total := int(d.starts[len(d.starts)-1])
	d.listed = slices.Grow(d.listed[:0], total)[:total]
	d.eachSquare(func(square, disc int) {
		d.starts[square]--
		d.listed[d.starts[square]] = int32(disc)
	})
}

func (d *Discs) eachSquare(visit func(square, disc int)) {
	for i := range d.All {
		disc := &d.All[i]
		left, right := d.span(disc.Pos.X-disc.Radius, disc.Pos.X+disc.Radius, d.low.X, d.columns)
		top, bottom := d.span(disc.Pos.Y-disc.Radius, disc.Pos.Y+disc.Radius, d.low.Y, d.rows)
		for y := top; y <= bottom; y++ {
			for x := left; x <= right; x++ {
				visit(y*d.columns+x, i)
			}
		}
	}
}

// span returns the columns or the rows between two coordinates. The last is before the first if they are off the grid.
func (d *Discs) span(a, b, low float64, count int) (first, last int) {
	if a > b {
		a, b = b, a
	}
	a = float64((a - low) * d.perUnit)
	b = float64((b - low) * d.perUnit)
	if b < 0 || a >= float64(count) {
		return 0, -1
	}
	if a > 0 {
		first = int(a)
	}
	if b < float64(count) {
		return first, int(b)
	}
	return first, count - 1
}

// Line is a stretch of a ray.
type Line struct {
	From, Heading gmath.Vec // the second of length 1
	Length        float64
}

// Entry returns how far along its ray the line first touches a circle, or infinity. One that begins inside does so at once.
func (l *Line) Entry(center gmath.Vec, radius float64) float64 {
	way := center.Sub(l.From)
	ahead, aside := geom.Dot(way, l.Heading), geom.Cross(way, l.Heading)
	spare := float64(radius*radius) - float64(aside*aside)
	if spare < 0 || ahead < 0 && float64(ahead*ahead) > spare {
		return math.Inf(1)
	}
	return max(0, ahead-math.Sqrt(spare))
}

// First returns the ID of the first disc on a line whose team is wanted, the lowest on a tie, and how far along it is. The ID is -1 if there is none.
func (d *Discs) First(l *Line, wants func(team int32) bool) (id int32, distance float64) {
	id, distance = math.MaxInt32, l.Length
	try := func(disc *Disc) {
		if entry := l.Entry(disc.Pos, disc.Radius); (entry < distance || entry == distance && disc.ID < id) && wants(disc.Team) {
			id = disc.ID
			distance = entry
		}
	}
	isLong := len(d.All) == 0 || l.Length > float64(d.side*float64(len(d.All)))
	for i := 0; isLong && i < len(d.All); i++ {
		try(&d.All[i])
	}
	for done, from := 0.0, l.From; !isLong && done <= distance; done += d.side {
		to := l.From.Add(geom.Scale(l.Heading, min(done+d.side, l.Length)))
		left, right := d.span(from.X, to.X, d.low.X, d.columns)
		top, bottom := d.span(from.Y, to.Y, d.low.Y, d.rows)
		for y := top; y <= bottom && left <= right; y++ {
			for _, i := range d.listed[d.starts[y*d.columns+left]:d.starts[y*d.columns+right+1]] {
				try(&d.All[i])
			}
		}
		from = to
	}
	if id == math.MaxInt32 {
		return -1, distance
	}
	return id, distance
}
