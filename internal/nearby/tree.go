// Package nearby finds who is near whom, at a cost that does not grow with the square
// of the crowd, however it is spread or piled.
package nearby

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Point is something to be found.
type Point struct {
	Pos    gmath.Vec // never negative
	ID     int32
	Team   int32 // 0 or more
	Hidden bool
}

// Tree is a k-d tree whose boxes can follow their points for a while without being
// sorted again. Its answers are exact however stale its order is.
type Tree struct {
	// Points may be moved, hidden and added to between queries; call Update afterwards.
	Points  []Point
	roots   []root
	boxes   int     // in all the roots
	sorted  int     // how many points there were at the last sort
	snug    float64 // the least sprawl since then
	rumours []rumour
}

// root is a tree of its own. While teams are few each has one, so that a search for
// enemies never looks at friends.
type root struct {
	points   []Point
	boxes    []box // box i has the children 2i and 2i+1
	firstBox int   // among those of all roots
}

type box struct {
	low, high gmath.Vec
	firstID   int32
	team      int32 // of all its points, or mixed or empty
}

const (
	leafSize = 16
	mixed    = -1
	empty    = -2
)

func (b *box) join(left, right *box) {
	b.low = gmath.Vec{X: least(left.low.X, right.low.X), Y: least(left.low.Y, right.low.Y)}
	b.high = gmath.Vec{X: greatest(left.high.X, right.high.X), Y: greatest(left.high.Y, right.high.Y)}
	b.firstID = min(left.firstID, right.firstID)
	b.team = left.team
	switch {
	case left.team == empty:
		b.team = right.team
	case right.team != left.team && right.team != empty:
		b.team = mixed
	}
}

// Floats that are not negative are in the order of their bits, which compare with no
// branch and no care for NaN.
func least(a, b float64) float64 {
	return math.Float64frombits(min(math.Float64bits(a), math.Float64bits(b)))
}

func greatest(a, b float64) float64 {
	return math.Float64frombits(max(math.Float64bits(a), math.Float64bits(b)))
}

func (b *box) fit(points []Point) {
	far := math.Float64bits(math.MaxFloat64)
	lowX := far
	lowY := far
	highX := uint64(0)
	highY := uint64(0)
	firstID := int32(math.MaxInt32)
	lowTeam := int32(math.MaxInt32)
	highTeam := int32(empty)
	for i := range points {
		if p := &points[i]; !p.Hidden {
			const noSign = math.MaxInt64 // -0 would sort last
			x, y := math.Float64bits(p.Pos.X)&noSign, math.Float64bits(p.Pos.Y)&noSign
			lowX = min(lowX, x)
			lowY = min(lowY, y)
			highX = max(highX, x)
			highY = max(highY, y)
			firstID = min(firstID, p.ID)
			lowTeam = min(lowTeam, p.Team)
			highTeam = max(highTeam, p.Team)
		}
	}
	b.low.X = math.Float64frombits(lowX)
	b.low.Y = math.Float64frombits(lowY)
	b.high.X = math.Float64frombits(highX)
	b.high.Y = math.Float64frombits(highY)
	b.firstID = firstID
	b.team = highTeam
	if lowTeam < highTeam {
		b.team = mixed
	}
}

func (b *box) distSquared(p gmath.Vec) float64 {
	nearest := gmath.Vec{X: least(greatest(math.Abs(p.X), b.low.X), b.high.X), Y: least(greatest(math.Abs(p.Y), b.low.Y), b.high.Y)}
	return geom.DistSquared(p, nearest)
}

// Update fits the boxes to where the points are now, and orders the points afresh if
// they have strayed so far that the boxes have grown loose.
func (t *Tree) Update() (reordered bool) {
	t.rumours = t.rumours[:0]
	fresh := len(t.Points) != t.sorted
	if fresh {
		t.plant()
	}
	if sprawl := t.refit(); !fresh && sprawl <= t.snug*1.25 {
		t.snug = min(t.snug, sprawl)
		return false
	}
	for _, r := range t.roots {
		split(r.points)
	}
	t.sorted, t.snug = len(t.Points), t.refit()
	return true
}

func (t *Tree) plant() {
	const fewTeams = 8
	byTeam := !slices.ContainsFunc(t.Points, func(p Point) bool { return p.Team >= fewTeams })
	t.roots = nil
	t.boxes = 0
	if byTeam {
		slices.SortFunc(t.Points, func(a, b Point) int { return int(a.Team - b.Team) })
	}
	for rest := t.Points; len(rest) > 0; {
		count := slices.IndexFunc(rest, func(p Point) bool { return p.Team != rest[0].Team })
		if count < 0 || !byTeam {
			count = len(rest)
		}
		size := 2
		for size*leafSize < 2*count {
			size *= 2
		}
		t.roots = append(t.roots, root{rest[:count], make([]box, size), t.boxes})
		t.boxes += size
		rest = rest[count:]
	}
}

func (t *Tree) refit() (sprawl float64) {
	for i := range t.roots {
		sprawl += t.roots[i].refit(1, t.roots[i].points)
	}
	return sprawl
}

func split(points []Point) {
	if len(points) <= leafSize {
		return
	}
	var b box
	b.fit(points)
	if b.team == empty {
		return
	}
	half := len(points) / 2
	partition(points, half, b.high.Y-b.low.Y > b.high.X-b.low.X)
	split(points[:half])
	split(points[half:])
}

// partition is quickselect: it puts the k least before the rest.
func partition(points []Point, k int, byY bool) {
	key := func(i int) float64 {
		if byY {
			return points[i].Pos.Y
		}
		return points[i].Pos.X
	}
	for low, high := 0, len(points)-1; low < high; {
		i := low
		j := high
		pivot := key((low + high) / 2)
		for i <= j {
			for key(i) < pivot {
				i++
			}
			for key(j) > pivot {
				j--
			}
			if i <= j {
				points[i], points[j] = points[j], points[i]
				i++
				j--
			}
		}
		if k <= j {
			high = j
			continue
		}
		if k < i {
			return
		}
		low = i
	}
}

// refit returns the sum of the leaves' widths and heights.
func (r *root) refit(i int, points []Point) (sprawl float64) {
	b := &r.boxes[i]
	if len(points) > leafSize {
		sprawl = r.refit(2*i, points[:len(points)/2]) + r.refit(2*i+1, points[len(points)/2:])
		b.join(&r.boxes[2*i], &r.boxes[2*i+1])
		return sprawl
	}
	b.fit(points)
	if b.team == empty {
		return 0
	}
	return b.high.X - b.low.X + b.high.Y - b.low.Y
}
