package explore

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Result is what a search, or one shard of it, has found.
type Result struct {
	Ticks    int64
	Plays    int
	Seeds    uint64
	Findings []*Finding
	// Unreached is the nodes, states and transitions that no play came to.
	Unreached []Miss
	// Untested is the invariants whose time, or whose after, never came.
	Untested []source.Pos
	// GoalFault is the first error in working out the goal, or "".
	GoalFault string
	Spots     []Spot
}

// Miss is a part that was not reached.
type Miss struct {
	Pos  source.Pos
	Name string
	// IsInner is set if what it is in was not reached either.
	IsInner bool
}

// Spot is a place where something has happened to the player.
type Spot struct {
	At   gmath.Vec
	What Happening
}

// Happening is what has happened at a spot.
type Happening uint8

// The happenings.
const (
	Visited Happening = iota
	FirstSeen
	Died
)

// spots keeps each once, up to a limit.
type spots struct {
	all   []Spot
	known map[Spot]bool
}

func (s *spots) add(more ...Spot) {
	const most = 200_000
	if s.known == nil {
		s.known = map[Spot]bool{}
	}
	for _, spot := range more {
		if !s.known[spot] && len(s.all) < most {
			s.known[spot] = true
			s.all = append(s.all, spot)
		}
	}
}

// noteSpot returns whether the player has been seen by now.
func (w *worker) noteSpot(j *job, wasSeen bool) bool {
	step := w.view.Cell / 2
	if step == 0 {
		return wasSeen
	}
	spot := Spot{At: gmath.Vec{X: (math.Floor(w.view.At.X/step) + 0.5) * step, Y: (math.Floor(w.view.At.Y/step) + 0.5) * step}}
	switch {
	case w.view.Harm >= 1:
		spot.What = Died
	case !wasSeen && w.player.IsSeen():
		spot.What = FirstSeen
	}
	if !w.spots.known[spot] {
		j.spots = append(j.spots, spot)
	}
	return wasSeen || spot.What == FirstSeen
}

func (s *search) result() *Result {
	r := &Result{Ticks: s.ticks, Plays: s.plays, Seeds: s.seeds, Findings: sorted(s.found), Unreached: s.unreached(), Spots: s.spots.all}
	if s.Seed != nil {
		r.Seeds = 1
	}
	if s.goalFault != nil {
		r.GoalFault = s.goalFault.Error()
	}
	for _, written := range s.workers[0].invariants {
		if !slices.ContainsFunc(s.workers, func(w *worker) bool { return w.tested[written.Pos] }) {
			r.Untested = append(r.Untested, written.Pos)
		}
	}
	return r
}

func sorted(found map[string]*Finding) []*Finding {
	return slices.SortedFunc(maps.Values(found), func(a, b *Finding) int {
		return cmp.Or(slices.Index(Kinds, a.Kind)-slices.Index(Kinds, b.Kind), len(a.Key)-len(b.Key), cmp.Compare(a.Key, b.Key))
	})
}

// unreached knows a part by where it is written, as several programs may have it.
func (s *search) unreached() (misses []Miss) {
	type place struct {
		source.Pos
		kind  outline.PartKind
		title string // as Go has no columns
	}
	placeOf := func(p *outline.Part) place {
		if p.Pos.Column == 0 && p.Parent != nil {
			return place{p.Pos, p.Kind, p.Title()}
		}
		return place{Pos: p.Pos, kind: p.Kind}
	}
	reached := map[place]bool{}
	for _, w := range s.workers {
		for program, b := range w.brains {
			for _, p := range program.Outline().Parts {
				reached[placeOf(p)] = reached[placeOf(p)] || b.reached[p.ID]
			}
		}
	}
	isMissed := func(p *outline.Part) bool {
		return (p.Kind == outline.NodePart || p.Kind == outline.StatePart || p.Kind == outline.TransitionPart) && !reached[placeOf(p)]
	}
	listed := map[place]bool{}
	for _, program := range s.game.Programs() {
		for _, p := range program.Outline().Parts {
			if isMissed(p) && !listed[placeOf(p)] {
				listed[placeOf(p)] = true
				misses = append(misses, Miss{p.Pos, p.Title(), isMissed(p.Parent)})
			}
		}
	}
	return misses
}

// Merge returns what some shards have found together, with the shortest play for each bug.
func Merge(parts ...*Result) *Result {
	all := &Result{Unreached: slices.Clone(parts[0].Unreached), Untested: slices.Clone(parts[0].Untested), Seeds: 1}
	found := map[string]*Finding{}
	var places spots
	for _, part := range parts {
		all.Ticks += part.Ticks
		all.Plays += part.Plays
		all.Seeds += max(part.Seeds, 1) - 1 // each begins with the game's own
		places.add(part.Spots...)
		all.GoalFault = cmp.Or(all.GoalFault, part.GoalFault)
		all.Untested = slices.DeleteFunc(all.Untested, func(pos source.Pos) bool { return !slices.Contains(part.Untested, pos) })
		for _, f := range part.Findings {
			if old := found[f.Key]; old == nil || cmp.Or(len(f.Moves)-len(old.Moves), int(f.Duration-old.Duration)) < 0 {
				found[f.Key] = f
			}
		}
		all.Unreached = slices.DeleteFunc(all.Unreached, func(m Miss) bool {
			i := slices.IndexFunc(part.Unreached, func(other Miss) bool { return other.Pos == m.Pos && other.Name == m.Name })
			return i < 0
		})
		for i, m := range all.Unreached {
			all.Unreached[i].IsInner = m.IsInner && slices.Contains(part.Unreached, m)
		}
	}
	all.Findings = sorted(found)
	all.Spots = places.all
	return all
}

// Faults returns how many of the findings are.
func (r *Result) Faults() (count int) {
	for _, f := range r.Findings {
		if f.Kind != Goal {
			count++
		}
	}
	return count
}
