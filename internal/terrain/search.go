package terrain

import (
	"math"
	"sync"
)

// search is A* over corners. It goes from the goal to the start, so each corner learns its way on.
type search struct {
	*graph
	scanner  scanner
	from, to point
	exits    []exit

	visits []visit
	stamp  uint32
	queue  heap
	// best is the shortest whole way so far, and first its first corner.
	best     uint64
	first    uint32
	expanded int
}

// node is a corner's way to the goal. Its cost is 0 if it has none.
type node struct{ cost, next uint32 }

// visit is a corner in one search.
type visit struct {
	node
	stamp    uint32
	estimate uint32
	exit     uint32 // the length to the start, if that can be seen
	isClosed bool
}

// exit is a corner that the start sees.
type exit struct{ id, cost uint32 }

const (
	noCorner = math.MaxUint32
	idBits   = 25
	unit     = 256 // of an estimator's weight
)

var searches = sync.Pool{New: func() any { return new(search) }}

// find writes the first corners of the shortest way between two points that do not see each other. It
// returns their count, which is one more than there is room for if the way goes on, and its whole length.
func (g *graph) find(from, to point, corners []corner) (count int, cost uint64) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.graph = g
	s.from = from
	s.to = to
	s.exits = s.exits[:0]
	for _, c := range s.scanner.fromPoint(g.floorPlan, from) {
		s.exits = append(s.exits, exit{uint32(g.id(c)), length(from, g.bend(c))})
	}
	if g.isVast && s.hurry() {
		return s.read(corners, nil), s.best
	}
	goal := g.goal(to)
	if tree := goal.tree.Load(); tree != nil {
		s.begin()
		for _, x := range s.exits {
			if cost := (*tree)[x.id].cost; cost > 0 {
				s.arrive(x.id, uint64(cost)+uint64(x.cost))
			}
		}
		return s.read(corners, *tree), s.best
	}
	e := estimator{start: from, weight: unit}
	if table := g.landmarks.Load(); table != nil {
		e.useLandmarks(*table, s.exits)
	}
	s.aim(&e)
	s.spread(&e, math.MaxInt)
	count, cost = s.read(corners, nil), s.best
	g.charge(s, goal, int64(s.expanded))
	return count, cost
}

// hurry is for a vast map, where scattered walls leave countless ways that are nearly as short as the
// best. It leans more and more towards the start, and reports whether that has soon led there.
func (s *search) hurry() bool {
	const mostWeight, patience = unit * 5 / 4, 24
	e := estimator{start: s.from, weight: unit + unit/64}
	s.aim(&e)
	tiles := int(straight(s.from, s.to) / fine)
	for limit := patience; !s.spread(&e, limit); limit += patience + tiles/4 {
		if e.weight >= mostWeight {
			return s.spread(&e, limit+4*tiles)
		}
		e.weight += (e.weight - unit) / 2
		s.reweigh(&e)
	}
	return true
}

func (s *search) reweigh(e *estimator) {
	keys := s.queue
	s.queue = keys[:0]
	for _, key := range keys {
		if id := uint32(key & (1<<idBits - 1)); !s.visits[id].isClosed {
			s.enqueue(id, e)
		}
	}
}

func (s *search) begin() {
	s.stamp++
	if len(s.visits) < len(s.list) || s.stamp == 0 {
		s.visits = make([]visit, len(s.list))
		s.stamp = 1
	}
	s.queue = s.queue[:0]
	s.best = math.MaxUint64
	s.first = noCorner
	s.expanded = 0
}

func (s *search) aim(e *estimator) {
	s.begin()
	for _, x := range s.exits {
		s.visits[x.id] = visit{node{math.MaxUint32, noCorner}, s.stamp, e.estimate(x.id, s.bend(s.list[x.id])), x.cost, false}
	}
	s.seed(s.to, e)
}

func (s *search) seed(goal point, e *estimator) {
	for _, c := range s.scanner.fromPoint(s.floorPlan, goal) {
		s.offer(uint32(s.id(c)), s.bend(c), length(goal, s.bend(c)), noCorner, e)
	}
}

// offer tells a corner of a way to the goal.
func (s *search) offer(id uint32, at point, cost, next uint32, e *estimator) {
	switch v := &s.visits[id]; {
	case v.stamp != s.stamp:
		*v = visit{node: node{cost, next}, stamp: s.stamp, estimate: e.estimate(id, at)}
	case cost < v.cost && !v.isClosed:
		v.node = node{cost, next}
	case cost == v.cost:
		v.next = min(v.next, next)
		return
	default:
		return
	}
	s.enqueue(id, e)
}

func (s *search) enqueue(id uint32, e *estimator) {
	v := &s.visits[id]
	key := uint64(v.cost)
	if e != nil {
		key += uint64(v.estimate) * e.weight / unit
	}
	if key <= s.best {
		s.queue.push(key<<idBits | uint64(id))
	}
}

// spread reports whether the search has ended within a limit on the corners that it goes through. It goes
// on through those that tie with the best, as the first of them must win whatever the estimates are.
func (s *search) spread(e *estimator, limit int) bool {
	for len(s.queue) > 0 && s.queue[0]>>idBits <= s.best {
		if s.expanded >= limit {
			return false
		}
		id := uint32(s.queue.pop() & (1<<idBits - 1))
		v := &s.visits[id]
		if v.isClosed {
			continue
		}
		v.isClosed = true
		s.expanded++
		if v.exit > 0 {
			s.arrive(id, uint64(v.cost)+uint64(v.exit))
		}
		from, cost := s.bend(s.list[id]), v.cost
		for _, c := range s.viewFrom(id, &s.scanner) {
			next := uint32(s.id(c))
			if known := &s.visits[next]; known.stamp != s.stamp || known.cost > cost {
				at := s.bend(c)
				s.offer(next, at, cost+length(from, at), id, e)
			}
		}
	}
	return true
}

func (s *search) arrive(id uint32, cost uint64) {
	if cost < s.best || cost == s.best && id < s.first {
		s.best = cost
		s.first = id
	}
}

// read follows the way in a tree or, given none, in the search itself.
func (s *search) read(corners []corner, tree []node) (count int) {
	for id := s.first; id != noCorner && count <= len(corners); count++ {
		if count < len(corners) {
			corners[count] = s.list[id]
		}
		if tree != nil {
			id = tree[id].next
		} else {
			id = s.visits[id].next
		}
	}
	return count
}

func (s *search) costOf(id int) uint32 {
	if s.visits[id].stamp != s.stamp {
		return 0
	}
	return s.visits[id].cost
}

// tree returns every corner's way to a goal.
func (s *search) tree(goal point) []node {
	s.begin()
	s.seed(goal, nil)
	s.spread(nil, math.MaxInt)
	nodes := make([]node, len(s.list))
	for id := range nodes {
		nodes[id] = node{s.costOf(id), s.visits[id].next}
	}
	return nodes
}
