package terrain

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// field is the way to one goal from everywhere, shared by all who go there. It is
// Dijkstra's search outwards from the goal, run only as far as anyone has asked.
// The search always goes in the same order, so how far it has gone changes no path.
type field struct {
	sync.Mutex
	lattice  *lattice
	pages    []*page
	across   int           // pages in a row
	bytes    *atomic.Int64 // of the whole cache
	unbilled int64

	// Steps have only two lengths, so a plain queue for each stays in order.
	queues [2]queue
}

const (
	pageSide  = 16
	pageBytes = pageSide * pageSide * 5

	// Their ratio is the square root of two, to one part in 80,000.
	straightCost, diagonalCost = 169, 239

	settled = 8 // in a way: the search has passed this node
)

type page struct {
	cost [pageSide * pageSide]uint32 // from the goal, plus one; zero if not reached
	way  [pageSide * pageSide]uint8  // the direction towards the goal
}

type queue struct {
	items []queued
	head  int
}

type queued struct {
	cost uint32
	node node
}

func newField(l *lattice, goal node, bytes *atomic.Int64) *field {
	f := &field{lattice: l, across: (l.columns + pageSide - 1) / pageSide, bytes: bytes}
	f.pages = make([]*page, f.across*((l.rows+pageSide-1)/pageSide))
	f.unbilled = 8*int64(len(f.pages)) + 4096
	p, i := f.at(goal)
	p.cost[i] = 1
	f.queues[0].items = []queued{{1, goal}}
	return f
}

func (f *field) at(n node) (*page, uint8) {
	x, y := uint(n.x), uint(n.y)
	p := &f.pages[y/pageSide*uint(f.across)+x/pageSide]
	if *p == nil {
		*p = new(page)
		f.unbilled += pageBytes
	}
	return *p, uint8(y%pageSide*pageSide + x%pageSide)
}

// settle searches on until it knows the way from a node, which must be in the goal's region.
func (f *field) settle(wanted node) {
	for home, slot := f.at(wanted); home.way[slot]&settled == 0; {
		next := f.pop()
		p, i := f.at(next.node)
		if p.way[i]&settled != 0 {
			continue
		}
		p.way[i] |= settled
		for exits := f.lattice.exits[f.lattice.index(next.node)]; exits != 0; exits &= exits - 1 {
			direction := bits.TrailingZeros8(exits) & 7
			diagonal := direction & 1
			neighbour := next.node.step(direction)
			cost := next.cost + uint32(straightCost+diagonal*(diagonalCost-straightCost))
			if p, i := f.at(neighbour); p.cost[i] == 0 || cost < p.cost[i] {
				p.cost[i] = cost
				p.way[i] = uint8(direction ^ 4)
				f.queues[diagonal].items = append(f.queues[diagonal].items, queued{cost, neighbour})
			}
		}
	}
}

func (f *field) pop() queued {
	q, other := &f.queues[0], &f.queues[1]
	if q.head == len(q.items) || other.head < len(other.items) && other.items[other.head].cost < q.items[q.head].cost {
		q = other
	}
	item := q.items[q.head]
	q.head++
	if q.head > 64 && q.head > len(q.items)/2 {
		q.items = q.items[:copy(q.items, q.items[q.head:])]
		q.head = 0
	}
	return item
}

// trail returns the first steps from a node towards the goal.
func (f *field) trail(from node) trail {
	f.Lock()
	defer f.Unlock()
	f.settle(from)
	f.bytes.Add(f.unbilled)
	f.unbilled = 0
	t := trail{from: from}
	p, i := f.at(from)
	for ; t.end < mostRuns && p.cost[i] != 1; t.end++ {
		way, steps := p.way[i], 0
		for ; steps < longestRun && p.way[i] == way && p.cost[i] != 1; steps++ {
			from = from.step(int(way &^ settled))
			p, i = f.at(from)
		}
		t.setRun(t.end, int(way&^settled), steps)
	}
	t.whole = p.cost[i] == 1
	return t
}
