package terrain

import (
	"math"
	"sync"
	"sync/atomic"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn/geom"
)

// cacheBytes bounds the fields that are kept. One that is dropped is worked out again.
const cacheBytes = 128 << 20

// paths caches what searching has found.
type paths struct {
	sync.Mutex
	narrow   func() *lattice // for all bodies that fit in a tile
	lattices map[float64]*lattice
	fields   map[fieldKey]*field
	bytes    *atomic.Int64
}

type fieldKey struct {
	lattice *lattice
	goal    node
}

func (m *Map) lattice(radius float64) *lattice {
	if radius <= m.Cell/2 {
		return m.paths.narrow()
	}
	m.paths.Lock()
	defer m.paths.Unlock()
	if m.paths.lattices[radius] == nil {
		const mostTilesKept = 8 << 20
		if m.paths.lattices == nil || len(m.paths.lattices) > max(4, mostTilesKept/len(m.walls)) {
			m.paths.lattices = map[float64]*lattice{}
		}
		m.paths.lattices[radius] = newLattice(m, radius)
	}
	return m.paths.lattices[radius]
}

func (p *paths) field(l *lattice, goal node) *field {
	p.Lock()
	defer p.Unlock()
	key := fieldKey{l, goal}
	if p.fields[key] == nil {
		if p.fields == nil || p.bytes.Load() > cacheBytes {
			p.fields = map[fieldKey]*field{}
			p.bytes = new(atomic.Int64)
		}
		p.fields[key] = newField(l, goal, p.bytes)
	}
	return p.fields[key]
}

// Approach returns the place nearest a target that a body can walk to, if that is
// within a distance of the target. Where the body fits, it is the target itself.
func (m *Map) Approach(from, target gmath.Vec, radius, within float64) (gmath.Vec, bool) {
	if m.walls == nil {
		place := m.Clamp(target, radius)
		return place, place == target || geom.Dist(place, target) <= within
	}
	l := m.lattice(radius)
	start, attached := l.attach(m, from, radius)
	if m.Fits(target, radius) {
		end, ok := l.attach(m, target, radius)
		if ok && attached && l.regionOf(start) == l.regionOf(end) || m.Clear(from, target, radius) {
			return target, true
		}
	}
	const farthest = 256 // steps of the lattice that are searched
	best := target
	least := math.Inf(1)
	for steps, most := int16(2), int16(min(farthest, math.Ceil(within/l.pitch)+2)); attached && least > within; steps = min(2*steps, most) {
		for n := range l.around(target, steps) {
			if l.regionOf(n) != l.regionOf(start) || geom.Dist(l.place(n), target) > least+float64(2*l.pitch) {
				continue
			}
			place := m.Slide(l.place(n), target.Sub(l.place(n)), radius)
			if d := geom.Dist(place, target); d < least {
				best = place
				least = d
			}
		}
		if steps == most {
			break
		}
	}
	return best, least <= within
}
