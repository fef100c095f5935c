package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/internal/digest"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions, ai.NewTask("patrol",
		"Walks one round of some points. It goes on from where it left off, and starts from the nearest only the first time or when its points change. Fails if one cannot be reached.", &patrol{}))
}

type patrol struct {
	Points ai.Expr[[]gmath.Vec] `key:",main,required" doc:"Such as [[100, 100], [900, 100]]"`
	Within ai.Expr[float64]     `default:"5" min:"0" doc:"How near to each is near enough"`
	Gait[round]

	bookmark host.Slot[bookmark]
}

// bookmark is how far the latest round has got.
type bookmark struct {
	points         uint64 // their hash, or zero if there has been none
	first, visited int32
}

type round struct {
	journey
	first, visited int32
}

func (t *patrol) Prepare(s *host.Scope) { t.bookmark = host.Memory[bookmark](s, "bookmark") }

func (t *patrol) Start(c *ai.Context, r *round) ai.Status {
	r.pace = t.pace(c)
	r.within = max(0, t.Within.Get(c))
	mark := t.bookmark.Of((*host.Context)(c))
	r.first = mark.first
	r.visited = mark.visited
	return t.Update(c, r)
}

func (t *patrol) Update(c *ai.Context, r *round) ai.Status {
	points := t.Points.Get(c)
	mark := t.bookmark.Of((*host.Context)(c))
	switch isSettingOut := r.next == (gmath.Vec{}); {
	case len(points) == 0:
	case mark.points == 0 && !isSettingOut: // it is from a snapshot that has no bookmark
		*mark = bookmark{hashOf(points), r.first, r.visited}
	case isSettingOut, r.point(points) != r.Waypoint && r.point(points) != r.target:
		r.compare(mark, points, Pawn(c).Pos)
	}
	for ; int(r.visited) < len(points); r.visited++ {
		if result := r.walk(c, &errand{target: r.point(points), reach: r.within, stride: r.pace.stride(c), acceptsCrowd: true}); result != ai.Success {
			return result
		}
		r.route = route{}
		mark.visited = (r.visited + 1) % int32(len(points))
	}
	return ai.Success
}

// compare begins a new round from the nearest point, if they are not those of the bookmark.
func (r *round) compare(mark *bookmark, points []gmath.Vec, from gmath.Vec) {
	hash := hashOf(points)
	if hash == mark.points {
		return
	}
	r.first = nearestOf(points, from)
	r.visited = 0
	*mark = bookmark{points: hash, first: r.first}
}

func (r *round) point(points []gmath.Vec) gmath.Vec {
	return points[int(uint32(r.first+r.visited))%len(points)]
}

func nearestOf(points []gmath.Vec, to gmath.Vec) (nearest int32) {
	for i, point := range points {
		if geom.DistSquared(to, point) < geom.DistSquared(to, points[nearest]) {
			nearest = int32(i)
		}
	}
	return nearest
}

func hashOf(points []gmath.Vec) uint64 {
	var d digest.Digest
	for _, point := range points {
		d.Add(digest.Bits(point.X))
		d.Add(digest.Bits(point.Y))
	}
	return uint64(d) | 1
}
