package explain

import (
	"fmt"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
)

// pairAnew matches the agents of the latest tick, in a game whose agents come and go.
func pairAnew(x, y *watched, twins [][2]ai.Actor) [][2]ai.Actor {
	places := map[inspect.Identity]int{}
	for a := range ai.Actor(max(x.reach(), y.reach())) {
		who := [2]inspect.Identity{x.identity(a), y.identity(a)}
		if who[0] == who[1] && who[0] != (inspect.Identity{}) {
			twins = append(twins, [2]ai.Actor{a, a})
			continue
		}
		for side, one := range who {
			if one == (inspect.Identity{}) {
				continue
			}
			if _, met := places[one]; !met {
				places[one] = len(twins)
				twins = append(twins, [2]ai.Actor{ai.None, ai.None})
			}
			twins[places[one]][side] = a
		}
	}
	return twins
}

// reach is one more than the highest actor of the latest tick.
func (w *watched) reach() int {
	count := len(w.sums)
	for a := range w.Crowd().Actors() {
		count = max(count, int(a)+1)
	}
	return count
}

// pair matches pawns by name, and tells of the first that has no match.
func pair(x, y *watched, sides [2]Side) (twins [][2]ai.Actor, report string) {
	if x.spawns {
		return nil, ""
	}
	if host.CrowdOf(x.Crowd()).SameNames(host.CrowdOf(y.Crowd())) {
		for a := range ai.Actor(x.Crowd().Len()) {
			twins = append(twins, [2]ai.Actor{a, a})
		}
		return twins, ""
	}
	crowds := [2]*ai.Crowd{x.Crowd(), y.Crowd()}
	for side, own := range crowds {
		others := byName(crowds[1-side])
		for a := range ai.Actor(own.Len()) {
			twin, ok := others[source.Name(own.Name(a))]
			if ok && side == 0 {
				twins = append(twins, [2]ai.Actor{a, twin})
			} else if !ok && report == "" {
				report = fmt.Sprintf("Only %s has %s; the pawns that both have are compared.\n", sides[side].Name, own.Name(a))
			}
		}
	}
	return twins, report
}

func byName(crowd *ai.Crowd) map[string]ai.Actor {
	actors := make(map[string]ai.Actor, crowd.Len())
	for a := range ai.Actor(crowd.Len()) {
		actors[source.Name(crowd.Name(a))] = a
	}
	return actors
}
