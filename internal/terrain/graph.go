package terrain

import (
	"math"
	"sync"
	"sync/atomic"
)

// graph is a floor plan with lengths for one size of body, which keeps away from each corner by an offset.
//
// Lengths are whole numbers and ties go to the first corner, so there is one right answer to each search.
// Landmarks and trees therefore only save time, and each is made once searches have spent about what it costs.
type graph struct {
	*floorPlan
	offset int

	spent     atomic.Int64 // corners that searches have gone through
	landmarks atomic.Pointer[[]distances]

	sync.Mutex
	goals     map[point]*goal
	treeNodes int
}

// goal is what is known of the ways to one point.
type goal struct {
	spent atomic.Int64
	once  sync.Once
	tree  atomic.Pointer[[]node]
}

// graphs holds a map's, by the size of body.
type graphs struct {
	narrow [3]atomic.Pointer[graph]

	sync.Mutex
	wide  map[int]*graph
	plans map[int]*floorPlan
}

func (m *Map) graph(radius float64) *graph {
	const rounding = math.Pi / 4 // a square of this share of a radius is as long round as the circle
	const sizes = 5              // to a tile
	all := &m.graphs
	size := int(min(radius/m.Cell*sizes, sizes) + 0.5)
	size = min(size, len(all.narrow)-1)
	if known := all.narrow[size].Load(); known != nil && radius <= m.Cell/2 {
		return known
	}
	gap := widestGap(radius, m.Cell)
	all.Lock()
	defer all.Unlock()
	if gap == 0 {
		all.narrow[size].CompareAndSwap(nil, &graph{floorPlan: m.floorPlan(0), offset: int(math.Floor(rounding*fine/sizes)) * size})
		return all.narrow[size].Load()
	}
	if all.wide[gap] == nil {
		all.wide[gap] = &graph{floorPlan: m.floorPlan(gap), offset: int(rounding * fine / 2 * math.Sqrt(float64(gap)+0.5))}
	}
	return all.wide[gap]
}

func (m *Map) floorPlan(gap int) *floorPlan {
	const mostTilesKept = 256 << 20
	all := &m.graphs
	if known := all.plans[gap]; known != nil {
		return known
	}
	if all.plans == nil || len(all.plans)*m.Columns*m.Rows > mostTilesKept {
		all.plans = map[int]*floorPlan{}
		all.wide = map[int]*graph{}
	}
	all.plans[gap] = newFloorPlan(m, gap)
	if m.gates != nil {
		m.gates.handOn(gap, all.plans[gap])
	}
	return all.plans[gap]
}

// bend returns where a path rounds a corner.
func (g *graph) bend(c corner) point {
	return point{c.x()*fine + c.outX()*g.offset, c.y()*fine + c.outY()*g.offset}
}

// straight rounds down, so that it is never more than the lengths of any way between.
func straight(a, b point) uint32 {
	dx, dy := a.x-b.x, a.y-b.y
	return uint32(math.Sqrt(float64(dx*dx + dy*dy)))
}

func length(a, b point) uint32 { return straight(a, b) + 1 }

func (g *graph) goal(at point) *goal {
	const mostGoals, mostTreeNodes = 4096, 1 << 20
	g.Lock()
	defer g.Unlock()
	if known := g.goals[at]; known != nil {
		return known
	}
	if g.goals == nil || len(g.goals) > mostGoals || g.treeNodes > max(mostTreeNodes, 4*len(g.list)) {
		g.goals = map[point]*goal{}
		g.treeNodes = 0
	}
	g.goals[at] = new(goal)
	return g.goals[at]
}

// charge notes what a search has cost, and makes what would have saved it.
func (g *graph) charge(s *search, to *goal, corners int64) {
	if to.spent.Add(corners) > int64(len(g.list))/2 {
		to.once.Do(func() {
			to.tree.Store(new(s.tree(s.to)))
			g.Lock()
			defer g.Unlock()
			g.treeNodes += len(g.list)
		})
	}
	price := int64(len(g.list)) * landmarkCount / 4
	if spent := g.spent.Add(corners); spent > price && spent-corners <= price && len(g.list) <= mostCornersForLandmarks {
		g.landmarks.Store(new(s.placeLandmarks()))
	}
}
