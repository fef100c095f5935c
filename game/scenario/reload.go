package scenario

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

// Reload gives the pawns the brains of a scenario that was loaded again, between
// ticks. Only pawns whose brains have changed start afresh. The pawns and groups
// must be the same as before; after an error nothing has changed.
func (r *Run) Reload(next *Scenario) error {
	if !r.sameCast(next) {
		return source.Errorf(source.Pos{File: next.Path}, "the pawns have changed, so the scenario must be started again")
	}
	programs := map[ai.Actor]*ai.Program{}
	for _, sp := range next.spawns {
		if first := sp.role.First; sp.role.Count > 0 && r.World.Crowd.Program(first).Fingerprint() != sp.Brain.Fingerprint() {
			programs[first] = sp.Brain
		}
	}
	err := r.World.Crowd.ReloadAll(func(first ai.Actor) *ai.Program { return programs[first] })
	if err == nil {
		r.remember(Change{Reload: next})
	}
	return err
}

func (s *Scenario) sameCast(other *Scenario) bool {
	if len(s.spawns) != len(other.spawns) {
		return false
	}
	for i, sp := range s.spawns {
		if o := other.spawns[i]; source.Name(sp.Name) != source.Name(o.Name) || sp.role.Count != o.role.Count {
			return false
		}
	}
	return true
}
