package terrain

import (
	"math"
	"slices"
	"sync"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// escape is a search for a way out, over tiles or, on open ground, over a grid of places.
type escape struct {
	walls         *bitmap
	origin, pitch gmath.Vec
	size          point
	// The search keeps to a window of the grid.
	low     point
	columns int
	rows    int

	danger, cost []uint32 // by place, how far the threat and the body have to walk, plus one
	back         []int32
	queue        heap
}

var escapes = sync.Pool{New: func() any { return new(escape) }}

// Escape returns where a body should make for first, to get to a distance from a threat or else as far as it can. It
// goes only where it would get before the threat, or where that would have at least three quarters as far to come as now.
func (m *Map) Escape(from, threat gmath.Vec, radius, distance float64) (gmath.Vec, bool) {
	e := escapes.Get().(*escape)
	defer escapes.Put(e)
	ground := m
	start := from
	if m.Columns == 0 {
		e.layOut(m, radius, distance)
	} else {
		plan := m.graph(radius).floorPlan
		at, ok := m.attach(plan, from, radius)
		if !ok {
			return from, false
		}
		ground = plan.Map
		start = m.placeAt(at)
		e.walls = &plan.walls
		e.pitch = gmath.Vec{X: m.Cell, Y: m.Cell}
		e.origin = geom.Scale(e.pitch, 0.5)
	}
	for reach := 1.5 * distance; ; reach *= 2 {
		isLast := e.frame(start, reach)
		end, isSafe, isCut := e.search(start, threat, distance, &m.walls)
		if !isSafe && isCut && !isLast {
			continue
		}
		if !isSafe && geom.Dist(e.place(end), threat) < geom.Dist(from, threat)+max(radius, min(e.pitch.X, e.pitch.Y)/4) {
			return from, false
		}
		return e.firstLeg(ground, start, threat, end), true
	}
}

func (e *escape) layOut(m *Map, radius, distance float64) {
	const toTheDistance = 12
	room := m.Size.Sub(gmath.Vec{X: 2 * radius, Y: 2 * radius})
	pitch := max(min(distance, max(room.X, room.Y))/toTheDistance, m.slack)
	steps := func(room float64) float64 { return min(max(math.Ceil(room/pitch), 1), 1<<40) }
	e.walls = nil
	e.origin = gmath.Vec{X: radius, Y: radius}
	e.pitch = gmath.Vec{X: max(room.X/steps(room.X), m.slack), Y: max(room.Y/steps(room.Y), m.slack)}
	e.size = point{int(steps(room.X)) + 1, int(steps(room.Y)) + 1}
}

// frame sets the window round a place, and reports whether it is the largest.
func (e *escape) frame(center gmath.Vec, reach float64) (isLast bool) {
	const most = 96
	if e.walls != nil {
		e.size = point{e.walls.columns, e.walls.rows}
	}
	steps := int(min(reach/max(e.pitch.X, e.pitch.Y)+2, most))
	middle := e.nearest(center)
	e.low = point{max(middle.x-steps, 0), max(middle.y-steps, 0)}
	e.columns = min(middle.x+steps+1, e.size.x) - e.low.x
	e.rows = min(middle.y+steps+1, e.size.y) - e.low.y
	return steps == most
}

func (e *escape) nearest(p gmath.Vec) point {
	round := func(x float64, count int) int { return int(min(max(x+0.5, 0), float64(count-1))) }
	return point{round((p.X-e.origin.X)/e.pitch.X, e.size.x), round((p.Y-e.origin.Y)/e.pitch.Y, e.size.y)}
}

func (e *escape) index(p gmath.Vec) int {
	at := e.nearest(p)
	return min(max(at.y-e.low.y, 0), e.rows-1)*e.columns + min(max(at.x-e.low.x, 0), e.columns-1)
}

func (e *escape) place(i int) gmath.Vec {
	x, y := float64(e.low.x+i%e.columns), float64(e.low.y+i/e.columns)
	return e.origin.Add(gmath.Vec{X: float64(x * e.pitch.X), Y: float64(y * e.pitch.Y)})
}

// search returns the nearest safe place or else the farthest, and whether the window's edge has cut it short.
func (e *escape) search(from, threat gmath.Vec, distance float64, actual *bitmap) (end int, isSafe, isCut bool) {
	start := e.index(from)
	e.spread(&e.danger, e.index(threat), actual, func(_ int, cost uint32) bool {
		return e.danger[start] == 0 || cost <= e.danger[start]
	})
	now := e.danger[start]
	end = start
	farthest := 0.0
	e.spread(&e.cost, start, e.walls, func(i int, cost uint32) bool {
		if danger := e.danger[i]; isSafe || danger > 0 && danger < cost && danger < now-now/4 {
			return false
		}
		x, y := i%e.columns, i/e.columns
		isCut = isCut || x == 0 && e.low.x > 0 || y == 0 && e.low.y > 0 ||
			x == e.columns-1 && e.low.x+x < e.size.x-1 || y == e.rows-1 && e.low.y+y < e.size.y-1
		if gap := geom.Dist(e.place(i), threat); gap > farthest {
			end = i
			farthest = gap
			isSafe = gap >= distance
		}
		return !isSafe
	})
	return end, isSafe, isCut
}

// spread is Dijkstra's search in eight directions. It goes on from each place that passes a test.
func (e *escape) spread(into *[]uint32, start int, walls *bitmap, passes func(i int, cost uint32) bool) {
	const straight, diagonal = 12, 17
	count := e.columns * e.rows
	costs := slices.Grow((*into)[:0], count)[:count]
	*into = costs
	clear(costs)
	e.back = slices.Grow(e.back[:0], count)[:count]
	isOpen := func(x, y int) bool {
		return uint(x) < uint(e.columns) && uint(y) < uint(e.rows) && (e.walls == nil || !walls.has(e.low.x+x, e.low.y+y))
	}
	costs[start] = 1
	e.back[start] = -1
	for e.queue = append(e.queue[:0], 1<<32|uint64(start)); len(e.queue) > 0; {
		key := e.queue.pop()
		i, cost := int(uint32(key)), uint32(key>>32)
		if cost > costs[i] || !passes(i, cost) {
			continue
		}
		x, y := i%e.columns, i/e.columns
		for _, d := range [...]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
			next, total := i+d.y*e.columns+d.x, cost+uint32(straight+(diagonal-straight)*(d.x*d.y&1))
			if isOpen(x+d.x, y+d.y) && (costs[next] == 0 || total < costs[next]) && (d.x*d.y == 0 || isOpen(x+d.x, y) && isOpen(x, y+d.y)) {
				costs[next] = total
				e.back[next] = int32(i)
				e.queue.push(uint64(total)<<32 | uint64(next))
			}
		}
	}
}

// firstLeg returns the last place on the way that a straight line leads to, with no more risk than the way has.
func (e *escape) firstLeg(ground *Map, from, threat gmath.Vec, end int) gmath.Vec {
	least := geom.Dist(from, threat)
	for i := end; i >= 0; i = int(e.back[i]) {
		least = min(least, geom.Dist(e.place(i), threat))
	}
	i := end
	for ; e.back[i] >= 0 && e.back[e.back[i]] >= 0; i = int(e.back[i]) {
		if to := e.place(i); distanceToLine(threat, from, to) >= float64(0.9*least) && ground.Clear(from, to, 0) {
			break
		}
	}
	return e.place(i)
}

func distanceToLine(p, from, to gmath.Vec) float64 {
	line, offset := to.Sub(from), p.Sub(from)
	share := min(max(geom.Dot(line, offset)/geom.Dot(line, line), 0), 1)
	return geom.Dist(offset, geom.Scale(line, share))
}
