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
	// Points may be changed between queries; call Update afterwards.
	Points  []Point
	boxes   []box   // box i has the children 2i and 2i+1
	sorted  int     // how many points there were at the last sort
	snug    float64 // the least sprawl since then
	rumours []rumour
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
	switch b.firstID, b.team = min(left.firstID, right.firstID), left.team; {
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
	lowX, lowY, highX, highY := far, far, uint64(0), uint64(0)
	firstID, lowTeam, highTeam := int32(math.MaxInt32), int32(math.MaxInt32), int32(empty)
	for i := range points {
		if p := &points[i]; !p.Hidden {
			const noSign = math.MaxInt64 // -0 would sort last
			x, y := math.Float64bits(p.Pos.X)&noSign, math.Float64bits(p.Pos.Y)&noSign
			lowX, lowY, highX, highY = min(lowX, x), min(lowY, y), max(highX, x), max(highY, y)
			firstID, lowTeam, highTeam = min(firstID, p.ID), min(lowTeam, p.Team), max(highTeam, p.Team)
		}
	}
	b.low.X, b.low.Y = math.Float64frombits(lowX), math.Float64frombits(lowY)
	b.high.X, b.high.Y = math.Float64frombits(highX), math.Float64frombits(highY)
	if b.firstID, b.team = firstID, highTeam; lowTeam < highTeam {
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
	size := 2
	for size*leafSize < 2*len(t.Points) {
		size *= 2
	}
	if len(t.boxes) < size {
		t.boxes = make([]box, size)
	}
	if sprawl := t.refit(1, t.Points); len(t.Points) != t.sorted || sprawl > t.snug*1.25 {
		const fewTeams = 8
		split(t.Points, !slices.ContainsFunc(t.Points, func(p Point) bool { return p.Team >= fewTeams }))
		t.sorted, t.snug, reordered = len(t.Points), t.refit(1, t.Points), true
	} else {
		t.snug = min(t.snug, sprawl)
	}
	return reordered
}

// split keeps teams apart if they are few, so that a search for enemies never looks at friends.
func split(points []Point, byTeam bool) {
	if len(points) <= leafSize {
		return
	}
	var b box
	if b.fit(points); b.team == empty {
		return
	}
	half := len(points) / 2
	switch {
	case byTeam && b.team == mixed:
		partition(points, half, teamAxis)
	case b.high.Y-b.low.Y > b.high.X-b.low.X:
		partition(points, half, yAxis)
	default:
		partition(points, half, xAxis)
	}
	split(points[:half], byTeam)
	split(points[half:], byTeam)
}

type axis uint8

const (
	xAxis axis = iota
	yAxis
	teamAxis
)

// partition is quickselect: it puts the k least before the rest.
func partition(points []Point, k int, by axis) {
	key := func(i int) float64 {
		switch p := &points[i]; by {
		case xAxis:
			return p.Pos.X
		case yAxis:
			return p.Pos.Y
		default: // a team that is cut in two is cut along a line
			return float64(float64(p.Team)*2e9) + p.Pos.Y
		}
	}
	for low, high := 0, len(points)-1; low < high; {
		i, j, pivot := low, high, key((low+high)/2)
		for i <= j {
			for key(i) < pivot {
				i++
			}
			for key(j) > pivot {
				j--
			}
			if i <= j {
				points[i], points[j] = points[j], points[i]
				i, j = i+1, j-1
			}
		}
		if k <= j {
			high = j
		} else if low = i; k < i {
			return
		}
	}
}

// refit returns the sum of the leaves' widths and heights.
func (t *Tree) refit(i int, points []Point) (sprawl float64) {
	b := &t.boxes[i]
	if len(points) > leafSize {
		sprawl = t.refit(2*i, points[:len(points)/2]) + t.refit(2*i+1, points[len(points)/2:])
		b.join(&t.boxes[2*i], &t.boxes[2*i+1])
	} else if b.fit(points); b.team != empty {
		sprawl = b.high.X - b.low.X + b.high.Y - b.low.Y
	}
	return sprawl
}

// Spread visits the points no farther than a radius from a place, in no set order. It
// may pass over those for which visit has returned true under the same key, since the
// last Update. So a crowd that all tell each other one thing costs little.
func (t *Tree) Spread(center gmath.Vec, radius float64, key uint64, visit func(id int32) (done bool)) {
	i := slices.IndexFunc(t.rumours, func(r rumour) bool { return r.key == key })
	if i < 0 {
		const mostKept = 16
		i = min(len(t.rumours), mostKept-1)
		t.rumours = slices.Grow(t.rumours[:i], 1)[:i+1]
		t.rumours[i] = rumour{key, append(t.rumours[i].told[:0], make([]uint32, len(t.boxes))...)}
	}
	t.spread(1, t.Points, center, float64(radius*radius), t.rumours[i].told, visit)
}

// rumour has, for each box, a bit for each point or child that is done.
type rumour struct {
	key  uint64
	told []uint32
}

func (t *Tree) spread(i int, points []Point, center gmath.Vec, limit float64, told []uint32, visit func(int32) bool) (done bool) {
	const allTold = math.MaxUint32
	switch b := &t.boxes[i]; {
	case b.team == empty || told[i] == allTold:
		return true
	case b.distSquared(center) > limit:
		return false
	case len(points) > leafSize:
		left := t.spread(2*i, points[:len(points)/2], center, limit, told, visit)
		done = t.spread(2*i+1, points[len(points)/2:], center, limit, told, visit) && left
	default:
		for j, p := range points {
			if told[i]>>j&1 == 0 && (p.Hidden || geom.DistSquared(p.Pos, center) <= limit && visit(p.ID)) {
				told[i] |= 1 << j
			}
		}
		done = told[i] == 1<<len(points)-1
	}
	if done {
		told[i] = allTold
	}
	return done
}
