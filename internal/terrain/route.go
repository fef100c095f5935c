package terrain

import "github.com/quasilyte/gmath"

// Route is the next stretch of a shortest way round walls. It holds no pointers, so a
// task can keep it, and it seldom needs the field that it came from.
type Route struct {
	// Waypoint is the place to go straight to.
	Waypoint gmath.Vec
	trail    trail
}

// trail is steps on a lattice.
type trail struct {
	from       node
	runs       [mostRuns / 8]uint64 // bytes, each a direction and up to 31 steps in it
	first, end uint8                // the runs that are left
	whole      bool                 // they reach the goal's node
}

const (
	mostRuns   = 32
	longestRun = 31
)

func (t *trail) run(i uint8) (direction, steps int) {
	run := uint8(t.runs[i/8] >> (i % 8 * 8))
	return int(run & 7), int(run >> 3)
}

func (t *trail) setRun(i uint8, direction, steps int) {
	t.runs[i/8] = t.runs[i/8]&^(0xff<<(i%8*8)) | uint64(steps<<3|direction)<<(i%8*8)
}

// after returns the trail that is left after some steps, or after all there are.
func (t trail) after(steps int) trail {
	for steps > 0 && t.first < t.end {
		direction, length := t.run(t.first)
		taken := min(steps, length)
		t.from = node{t.from.x + directions[direction].x*int16(taken), t.from.y + directions[direction].y*int16(taken)}
		steps -= taken
		if taken == length {
			t.first++
		} else {
			t.setRun(t.first, direction, length-taken)
		}
	}
	return t
}

// Plan begins a route to a goal that [Map.Approach] has given, and reports whether there is one.
func (m *Map) Plan(r *Route, from, goal gmath.Vec, radius float64) bool {
	*r = (Route{Waypoint: goal})
	if m.walls == nil || m.Clear(from, goal, radius) {
		return true
	}
	l := m.lattice(radius)
	start, startOK := l.attach(m, from, radius)
	end, endOK := l.attach(m, goal, radius)
	if !startOK || !endOK || l.regionOf(start) != l.regionOf(end) {
		return false
	}
	r.trail.from = start
	m.lookAhead(r, l, from, goal, radius)
	return true
}

// Advance moves a route's waypoint on, as far along the way as is in reach. It never
// moves back, so a walk is no longer than the way on the lattice.
func (m *Map) Advance(r *Route, from, goal gmath.Vec, radius float64) {
	if m.Clear(from, goal, radius) {
		*r = Route{Waypoint: goal}
	} else {
		m.lookAhead(r, m.lattice(radius), from, goal, radius)
	}
}

// lookAhead takes ever longer strides along the way, and then ever shorter.
func (m *Map) lookAhead(r *Route, l *lattice, from, goal gmath.Vec, radius float64) {
	for stride, growing := 4, true; stride > 0; {
		if r.trail.first == r.trail.end {
			if r.trail.whole {
				break
			}
			end, _ := l.attach(m, goal, radius) // Plan has found that it can be
			r.trail = m.paths.field(l, end).trail(r.trail.from)
		}
		next := r.trail.after(stride)
		inReach := m.Clear(from, l.place(next.from), radius)
		if inReach {
			r.trail = next
		}
		growing = growing && inReach
		if growing {
			stride *= 2
		} else {
			stride /= 2
		}
	}
	r.Waypoint = l.place(r.trail.from)
}
