package nearby

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Spread visits the points no farther than a radius from a place, in no set order. It
// may pass over those for which visit has returned true under the same key, since the
// last Update. So a crowd that all tell each other one thing costs little.
func (t *Tree) Spread(center gmath.Vec, radius float64, key uint64, visit func(id int32) (done bool)) {
	i := slices.IndexFunc(t.rumours, func(r rumour) bool { return r.key == key })
	if i < 0 {
		const mostKept = 16
		i = min(len(t.rumours), mostKept-1)
		t.rumours = slices.Grow(t.rumours[:i], 1)[:i+1]
		t.rumours[i] = rumour{key, append(t.rumours[i].told[:0], make([]uint32, t.boxes)...)}
	}
	for j := range t.roots {
		r := &t.roots[j]
		r.spread(1, r.points, center, float64(radius*radius), t.rumours[i].told[r.firstBox:], visit)
	}
}

// rumour has, for each box, a bit for each point or child that is done.
type rumour struct {
	key  uint64
	told []uint32
}

func (r *root) spread(i int, points []Point, center gmath.Vec, limit float64, told []uint32, visit func(int32) bool) (done bool) {
	const allTold = math.MaxUint32
	switch b := &r.boxes[i]; {
	case b.team == empty || told[i] == allTold:
		return true
	case b.distSquared(center) > limit:
		return false
	case len(points) > leafSize:
		left := r.spread(2*i, points[:len(points)/2], center, limit, told, visit)
		done = r.spread(2*i+1, points[len(points)/2:], center, limit, told, visit) && left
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
