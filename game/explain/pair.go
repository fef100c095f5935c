package explain

import (
	"fmt"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
)

// pairDoers matches those that have done anything on the latest tick, in a game whose agents come and go.
func pairDoers(x, y *watched) (twins [][2]ai.Actor) {
	places := map[inspect.Identity]int{}
	for side, run := range [...]*watched{x, y} {
		for a, sum := range run.sums {
			if sum.who == (inspect.Identity{}) {
				continue
			}
			if _, met := places[sum.who]; !met {
				places[sum.who] = len(twins)
				twins = append(twins, [2]ai.Actor{ai.None, ai.None})
			}
			twins[places[sum.who]][side] = ai.Actor(a)
		}
	}
	return twins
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
