package explore

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
)

// mostBytes bounds an archive's states and features, by estimate.
const (
	mostBytes    = 256 << 20
	mostFeatures = 1 << 20
	entryBytes   = 100
)

// node is a moment of some play, to go on from.
type node struct {
	seed    uint64
	tick    ai.Tick
	state   sim.State // nil at the start, and in a game that cannot be saved
	history []sim.Change
	// cost is lower for one that has come sooner and with less harm.
	cost    ai.Tick
	wasSeen bool

	bytes int64
	users int
}

// replayed returns how many ticks it takes to return to it.
func (n *node) replayed() ai.Tick {
	if n.state == nil {
		return n.tick
	}
	return 0
}

// class is a sort of feature. Each gets a fixed share of the plays, however many there are of it.
type class uint8

const (
	aimClass   class = iota // a place, with some progress towards an aim
	factClass               // one thing about the world, anywhere
	pairClass               // a place, with one such thing
	wholeClass              // a place, with all of them
	classes
)

var shares = [classes]int{aimClass: 9, factClass: 4, pairClass: 5, wholeClass: 2}

// feature is something that a state has. Those of one group differ only in the place.
type feature struct {
	id, group uint64
	class     class
	// level is higher for a group that is nearer its aim.
	aim   int16
	level int16
}

// offer is a state, and the features for which it is the best so far.
type offer struct {
	node     *node
	features []feature
}

type entry struct {
	node  *node // nil once it has been dropped
	cost  ai.Tick
	picks int
}

type group struct {
	entries    []*entry
	picks      int
	aim, level int16
}

type archive struct {
	entries map[uint64]*entry
	groups  map[uint64]*group
	byClass [classes][]*group
	// highest is each aim's highest level.
	highest        map[int16]int16
	bytes, largest int64
}

func newArchive() *archive {
	return &archive{entries: map[uint64]*entry{}, groups: map[uint64]*group{}, highest: map[int16]int16{}}
}

// wants reports whether a state is the first with a feature, or clearly better than the one that is kept.
func (a *archive) wants(f feature, cost ai.Tick) bool {
	e := a.entries[f.id]
	return e == nil || e.node != nil && cost < e.cost-e.cost/16
}

func (a *archive) add(o offer) {
	for _, f := range o.features {
		if !a.wants(f, o.node.cost) {
			continue
		}
		e := a.entries[f.id]
		if e == nil {
			e = &entry{}
			a.entries[f.id] = e
			g := a.group(f)
			g.entries = append(g.entries, e)
			g.picks -= g.picks / 8 // it is getting somewhere
		}
		e.picks /= 2
		a.put(e, o.node)
	}
}

func (a *archive) group(f feature) *group {
	g := a.groups[f.group]
	if g == nil {
		g = &group{aim: f.aim, level: f.level}
		a.groups[f.group] = g
		a.highest[f.aim] = max(a.highest[f.aim], f.level)
	}
	if len(g.entries) == 0 {
		a.byClass[f.class] = append(a.byClass[f.class], g)
	}
	return g
}

// put gives an entry another node, or none.
func (a *archive) put(e *entry, n *node) {
	use := func(n *node, by int) {
		if n == nil {
			return
		}
		if n.users == 0 || n.users+by == 0 {
			a.bytes += int64(by) * n.bytes
		}
		n.users += by
		a.bytes += int64(by) * entryBytes
		a.largest = max(a.largest, n.bytes)
		e.cost = n.cost
	}
	use(e.node, -1)
	use(n, 1)
	e.node = n
}

// pick returns a state that has been tried less than most, or nil if there is none.
func (a *archive) pick(random *rand.Rand) *node {
	total := 0
	for class, share := range shares {
		total += share * min(1, len(a.byClass[class]))
	}
	if total == 0 {
		return nil
	}
	var groups []*group
	for class, roll := 0, random.IntN(total); roll >= 0; class++ {
		groups = a.byClass[class]
		roll -= shares[class] * min(1, len(groups))
	}
	g := tournament(random, groups, a.wear)
	e := tournament(random, g.entries, func(e *entry) int { return e.picks })
	g.picks++
	e.picks++
	return e.node
}

// wear is how often a group has been tried for its size, which counts for more the farther it is from its aim.
func (a *archive) wear(g *group) int {
	const precision, leastSize = 1024, 8
	return (1 + g.picks) * precision / (leastSize + len(g.entries)) << (2 * min(a.highest[g.aim]-g.level, 5))
}

// tournament returns the least worn of a few items, among which some are always of the newest.
func tournament[T any](random *rand.Rand, items []T, wear func(T) int) T {
	const rivals, newest = 12, 8
	best := items[len(items)-1-random.IntN(min(newest, len(items)))]
	for range rivals {
		if rival := items[random.IntN(len(items))]; wear(rival) < wear(best) {
			best = rival
		}
	}
	return best
}

// trim drops the states that have been tried most, if there are too many. Their features stay known while there is room.
func (a *archive) trim() {
	if a.bytes <= mostBytes && len(a.entries) <= mostFeatures {
		return
	}
	for kept := mostFeatures; a.bytes > mostBytes*3/4 || kept > mostFeatures/8; {
		kept = a.halveLargestClass()
	}
	if len(a.entries) > mostFeatures {
		maps.DeleteFunc(a.entries, func(_ uint64, e *entry) bool { return e.node == nil })
		maps.DeleteFunc(a.groups, func(_ uint64, g *group) bool { return len(g.entries) == 0 })
	}
}

// halveLargestClass returns how many entries it has left.
func (a *archive) halveLargestClass() int {
	var largest []*entry
	var class int
	for i, groups := range a.byClass {
		var all []*entry
		for _, g := range groups {
			all = append(all, g.entries...)
		}
		if len(all) >= len(largest) {
			largest = all
			class = i
		}
	}
	slices.SortStableFunc(largest, func(x, y *entry) int { return cmp.Compare(y.picks, x.picks) })
	for _, e := range largest[:(len(largest)+1)/2] {
		a.put(e, nil)
	}
	a.byClass[class] = slices.DeleteFunc(a.byClass[class], func(g *group) bool {
		g.entries = slices.DeleteFunc(g.entries, func(e *entry) bool { return e.node == nil })
		return len(g.entries) == 0
	})
	return len(largest) / 2
}
