package agent

import (
	"math"
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Query puts the best item of a list into a key. Its tests and scores read the item at depth 0.
type Query struct {
	From List
	Item Term
	Into Assignment
	// Tests is the terms of where, as they are written. Quick is the cheap ones, with what can be told
	// cheaply of the others, and Slow is those others, the cheapest first.
	Tests       []Filter
	Quick, Slow []Filter
	// Score is nil if there is none. If it is costly, Ceiling is a cheap number that it cannot be above.
	Score, Ceiling func(*Context) float64
	ScoreText      string
	Top            Expr[value.Times]
	Room           int

	claim func(*Context) uint64 // nil unless it claims
}

// Filter is one test that an item must pass.
type Filter struct {
	Text  string
	Holds func(*Context) bool
}

// ranked is an item, by its place in the list.
type ranked struct {
	score float64
	index int
}

// compareRanks puts the better first.
func compareRanks(a, b ranked) int {
	switch {
	case a.score > b.score:
		return -1
	case a.score < b.score:
		return 1
	}
	return a.index - b.index
}

// survey is one run of a query.
type survey struct {
	*Query
	c           *Context
	first       memory.Block
	length, top int
	size        uintptr
}

// MakeClaims has the query pass over what others have claimed, and claim what it picks.
func (q *Query) MakeClaims() { q.claim = claimOn(q.Into.Key, q.Item) }

// Run runs the query.
func (q *Query) Run(c *Context) value.Status {
	s := survey{Query: q, c: c, size: q.From.Item.Size(), top: int(min(max(q.Top.Get(c), 1), math.MaxInt32))}
	s.first, s.length = q.From.Read(c)
	part := c.part
	best, fault := s.rankEagerly()
	c.part = part
	if fault != nil { // it may be of an item that a test, in the order written, would have ruled out
		best = s.rank(q.Tests, nil, nil)
	}
	winner := -1
	switch {
	case len(best) == 1:
		winner = best[0].index
	case len(best) > 1:
		winner = best[int(c.Random().Float()*float64(len(best)))].index
	}
	if c.tracing {
		s.trace(winner)
	}
	key := q.Into.Key
	if winner < 0 {
		key.Store(c, value.Zero(key.Type))
		return s.fail()
	}
	s.visit(winner)
	q.Into.Apply(c)
	if q.claim != nil && !c.IsDead() {
		c.crowd.claim(c.self, key.Claim.Of(c), q.claim(c))
	}
	return value.Success
}

func (s *survey) fail() value.Status {
	switch {
	case !s.c.tracing:
		return value.Failure
	case s.length == 0:
		return s.c.FailBecause("its list is empty")
	}
	return s.c.FailBecause("none of its %d candidates would do", s.length)
}

func (s *survey) visit(index int) { s.c.items[0] = s.first.Plus(uintptr(index) * s.size) }

func (s *survey) rankEagerly() (best []ranked, fault error) {
	defer s.c.Catch(&fault)
	return s.rank(s.Quick, s.Slow, s.Ceiling), nil
}

// rank returns the best few in order. It takes the items that pass the quick tests from the most
// promising down, and stops when none of the rest could be among them.
func (s *survey) rank(quick, slow []Filter, ceiling func(*Context) float64) []ranked {
	room := s.c.Room(s.Room)
	isExact := ceiling == nil
	if isExact {
		ceiling = s.Score
	}
	room.open = s.sift(room.open[:0], quick, ceiling)
	if isExact && slow == nil && s.top == 1 && len(room.open) > 0 {
		room.open[0] = slices.MinFunc(room.open, compareRanks)
		return room.open[:1]
	}
	slices.SortFunc(room.open, compareRanks)
	best := room.best[:0]
	for _, item := range room.open {
		if len(best) == s.top && compareRanks(item, best[s.top-1]) > 0 {
			break
		}
		s.visit(item.index)
		if s.failed(slow) != nil {
			continue
		}
		if !isExact {
			item.score = s.Score(s.c)
		}
		if place, _ := slices.BinarySearchFunc(best, item, compareRanks); place < s.top && isInReach(item.score) {
			best = slices.Insert(best[:min(len(best), s.top-1)], place, item)
		}
	}
	room.best = best
	return best
}

// isInReach is false of minus infinity, which is the score of a place that no path leads to.
func isInReach(score float64) bool { return score >= -math.MaxFloat64 }

func (s *survey) sift(open []ranked, tests []Filter, score func(*Context) float64) []ranked {
	for i := range s.length {
		s.visit(i)
		if s.failed(tests) != nil || s.holder() != value.None {
			continue
		}
		item := ranked{index: i}
		if score != nil {
			item.score = score(s.c)
		}
		if isInReach(item.score) {
			open = append(open, item)
		}
	}
	return open
}

// failed returns the first test that the item fails, or nil.
func (s *survey) failed(tests []Filter) *Filter {
	for i := range tests {
		if !tests[i].Holds(s.c) {
			return &tests[i]
		}
	}
	return nil
}

func (s *survey) holder() value.Actor {
	if s.claim == nil {
		return value.None
	}
	return s.c.rivalFor(s.claim(s.c))
}
