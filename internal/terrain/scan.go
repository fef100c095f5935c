package terrain

import "math"

// Searches work in whole numbers, with this many to a tile.
const fine = 256

// point is a place in those units.
type point struct{ x, y int }

// scanner finds the corners that can be seen from a point, and that a path from there could bend round. It
// leaves out any that is exactly behind another. Slopes are quotients of small whole numbers, so equal ones have equal bits.
type scanner struct {
	*floorPlan
	from  point
	found []corner
	// reach is the tiles that the answer depends on.
	reach      box
	open, next []wedge
}

// wedge is the directions between two slopes, each in columns a row.
type wedge struct{ low, high float64 }

// box is the tiles from one to another.
type box struct{ left, top, right, bottom int16 }

func (b *box) include(x, y int) {
	*b = box{min(b.left, int16(x)), min(b.top, int16(y)), max(b.right, int16(x)), max(b.bottom, int16(y))}
}

func (b box) meets(other box) bool {
	return b.left <= other.right && other.left <= b.right && b.top <= other.bottom && other.top <= b.bottom
}

var noBox = box{math.MaxInt16, math.MaxInt16, -1, -1}

func (s *scanner) begin(plan *floorPlan, from point) {
	s.floorPlan = plan
	s.from = from
	s.found = s.found[:0]
	s.reach = noBox
}

// fromPoint is for one that is on no line of the grid.
func (s *scanner) fromPoint(plan *floorPlan, from point) []corner {
	s.begin(plan, from)
	all := wedge{math.Inf(-1), math.Inf(1)}
	s.half(all, from.x/fine, from.y/fine, 1)
	s.half(all, from.x/fine, from.y/fine, -1)
	return s.found
}

// fromCorner looks only in the directions that graze it.
func (s *scanner) fromCorner(plan *floorPlan, c corner) []corner {
	x, y := c.x(), c.y()
	s.begin(plan, point{x * fine, y * fine})
	right, left := wedge{0, math.Inf(1)}, wedge{math.Inf(-1), 0}
	if c.grazes(1, 1) {
		s.half(right, x, y, 1)
		s.half(left, x-1, y-1, -1)
	} else {
		s.half(left, x-1, y, 1)
		s.half(right, x, y-1, -1)
	}
	s.alongRow(x, y)
	s.alongColumn(x, y, 1)
	s.alongColumn(x, y, -1)
	return s.found
}

// half goes up or down from a tile, a row at a time.
func (s *scanner) half(first wedge, x, y, down int) {
	s.open = append(s.open[:0], first)
	near := 0.0
	for ; len(s.open) > 0 && uint(y) < uint(s.walls.rows); y += down {
		line := y + max(down, 0)
		far := float64((line*fine - s.from.y) * down)
		row := s.walls.row(y)
		s.next = s.next[:0]
		left, right := x, x // of all the wedges, which are in order
		for i, w := range s.open {
			from, to := x, x
			if near > 0 {
				from, to = s.columns(w, near)
				farFrom, farTo := s.columns(w, far)
				if i == 0 {
					left = min(from, farFrom)
				}
				right = max(to, farTo)
				if s.isPlain(min(from, farFrom), right, y, line) {
					s.next = append(s.next, w)
					continue
				}
			}
			for from = row.nextClear(from); from <= to; {
				end := row.nextSet(from)
				start := row.lastSet(from) + 1
				if near == 0 {
					left = start
					right = end
				}
				s.cross(w, start, end, line, near, far)
				from = row.nextClear(end)
			}
		}
		if near == 0 && first.low == 0 {
			left = x
		} else if near == 0 && first.high == 0 {
			right = x
		}
		s.reach.include(left-1, y-1)
		s.reach.include(right+1, y+1)
		s.open, s.next = s.next, s.open
		near = far
	}
}

// columns returns those that a wedge covers at a distance, and perhaps one more each way.
func (s *scanner) columns(w wedge, distance float64) (from, to int) {
	x := float64(s.from.x)
	return max(0, int(x+float64(w.low*distance)-1)/fine), min(s.walls.columns-1, int(x+float64(w.high*distance)+1)/fine)
}

// isPlain reports whether a few tiles of a row are all floor with no corner on a line beside them, as most are.
func (s *scanner) isPlain(from, to, y, line int) bool {
	if from>>6 != (to+1)>>6 {
		return false
	}
	word := s.walls.words[y*s.stride+from>>6] | s.marks[line*s.stride+from>>6]
	return word>>(from&63)<<(63-(to+1-from)&63) == 0
}

// cross takes a wedge through one run of floor, to a line of the grid.
func (s *scanner) cross(w wedge, from, to, line int, near, far float64) {
	left, right := float64(from*fine-s.from.x), float64(to*fine-s.from.x)
	if near > 0 {
		w = w.within(left/near, right/near)
	}
	beyond := w.within(left/far, right/far)
	if w.low >= w.high || beyond.low > beyond.high {
		return
	}
	from = max(from, int(float64(s.from.x)+float64(beyond.low*far)+fine-2)/fine)
	to = min(to, int(float64(s.from.x)+float64(beyond.high*far)+1)/fine)
	if from <= to {
		for _, c := range s.between(from, to, line) {
			dx := c.x()*fine - s.from.x
			if slope := float64(dx) / far; w.low < slope && slope < w.high && c.grazes(dx, line*fine-s.from.y) {
				s.found = append(s.found, c)
			}
		}
	}
	if beyond.low < beyond.high {
		s.next = append(s.next, beyond)
	}
}

func (w wedge) within(low, high float64) wedge {
	if low > w.low {
		w.low = low
	}
	if high < w.high {
		w.high = high
	}
	return w
}

// alongRow looks both ways along the grid's line, for as long as the tiles on its two sides stay the same.
func (s *scanner) alongRow(x, y int) {
	for _, way := range [2]int{1, -1} {
		behind := min(way, 0)
		above, below := s.walls.has(x+behind, y-1), s.walls.has(x+behind, y)
		end := x + way
		for s.walls.has(end+behind, y-1) == above && s.walls.has(end+behind, y) == below {
			end += way
		}
		s.endAt(end, y)
	}
}

func (s *scanner) alongColumn(x, y, way int) {
	behind := min(way, 0)
	left, right := s.walls.has(x-1, y+behind), s.walls.has(x, y+behind)
	end := y + way
	for s.walls.has(x-1, end+behind) == left && s.walls.has(x, end+behind) == right {
		end += way
	}
	s.endAt(x, end)
}

func (s *scanner) endAt(x, y int) {
	s.reach.include(x-1, y-1)
	s.reach.include(x, y)
	if s.has(x, y) {
		s.found = append(s.found, s.list[s.rank(x, y)])
	}
}
