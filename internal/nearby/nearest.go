package nearby

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// Query asks for the nearest point, the one of lowest ID on a tie.
type Query struct {
	From   gmath.Vec
	Radius float64
	// Team is the only one wanted or, with Others, the only one not wanted.
	Team   int32
	Others bool
	// Spares, if it is given, may say that Accept would refuse every point of a team.
	Spares func(team int32) bool
	// Accept, if it is given, is asked about each point that would be the nearest so far.
	Accept func(id int32) bool
	// RulesOut, if it is given, may say that Accept would refuse every point in a box.
	// It is asked only once Accept has refused a few.
	RulesOut func(box gmath.Rect) bool
}

type best struct {
	distSquared float64
	id          int32
	refused     int32
}

func (b *best) losesTo(distSquared float64, id int32) bool {
	return distSquared < b.distSquared || distSquared == b.distSquared && id < b.id
}

// Nearest returns the ID of the nearest point, or -1.
func (t *Tree) Nearest(q *Query) int32 {
	found := best{distSquared: float64(q.Radius * q.Radius), id: math.MaxInt32}
	for i := range t.roots {
		r := &t.roots[i]
		if team := r.boxes[1].team; q.Spares != nil && team >= 0 && q.Spares(team) {
			continue
		}
		r.nearest(1, r.points, r.boxes[1].distSquared(q.From), q, &found)
	}
	if found.id == math.MaxInt32 {
		return -1
	}
	return found.id
}

func (r *root) nearest(i int, points []Point, gap float64, q *Query, found *best) {
	b := &r.boxes[i]
	if b.team == empty || b.team != mixed && (b.team == q.Team) == q.Others || !found.losesTo(gap, b.firstID) {
		return
	}
	if found.refused >= leafSize/2 && q.RulesOut != nil && q.RulesOut(gmath.Rect{Min: b.low, Max: b.high}) {
		return
	}
	if len(points) <= leafSize {
		for j := range points {
			p := &points[j]
			if p.Hidden || (p.Team == q.Team) == q.Others {
				continue
			}
			switch d := geom.DistSquared(p.Pos, q.From); {
			case !found.losesTo(d, p.ID):
			case q.Accept == nil || q.Accept(p.ID):
				found.distSquared = d
				found.id = p.ID
			default:
				found.refused++
			}
		}
		return
	}
	near, far := 2*i, 2*i+1
	nearPoints := points[:len(points)/2]
	farPoints := points[len(points)/2:]
	nearGap := r.boxes[near].distSquared(q.From)
	farGap := r.boxes[far].distSquared(q.From)
	if (&best{distSquared: nearGap, id: r.boxes[near].firstID}).losesTo(farGap, r.boxes[far].firstID) {
		near, far, nearPoints, farPoints, nearGap, farGap = far, near, farPoints, nearPoints, farGap, nearGap
	}
	r.nearest(near, nearPoints, nearGap, q, found)
	if farGap <= found.distSquared {
		r.nearest(far, farPoints, farGap, q, found)
	}
}
