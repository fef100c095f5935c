package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn/geom"
)

func init() {
	extensions = append(extensions, ai.NewTask("patrol", "Walks one round of some points, from the nearest. Fails if one cannot be reached.", &patrol{}))
}

type patrol struct {
	Points ai.Expr[[]gmath.Vec] `key:",main,required" doc:"Such as [[100, 100], [900, 100]]"`
	Within ai.Expr[float64]     `default:"5" min:"0" doc:"How near to each is near enough"`
	Gait[round]
}

type round struct {
	journey
	first, visited int32
}

func (t *patrol) Start(c *ai.Context, r *round) ai.Status {
	r.pace, r.within = t.pace(c), max(0, t.Within.Get(c))
	points := t.Points.Get(c)
	from := Pawn(c).Pos
	for i, point := range points {
		if geom.DistSquared(from, point) < geom.DistSquared(from, points[r.first]) {
			r.first = int32(i)
		}
	}
	return t.Update(c, r)
}

func (t *patrol) Update(c *ai.Context, r *round) ai.Status {
	for points := t.Points.Get(c); int(r.visited) < len(points); r.visited++ {
		point := points[int(r.first+r.visited)%len(points)]
		if result := r.walk(c, point, 0, r.within, r.pace.stride(c)); result != ai.Success {
			return result
		}
		r.route = route{}
	}
	return ai.Success
}
