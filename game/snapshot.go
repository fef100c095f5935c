package game

import (
	"cmp"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/pawn"
)

// Snapshot is a world between ticks: every body, key, running node, timer, random
// stream and undelivered event. Its fields are exported for encoding only.
type Snapshot struct {
	Seed  uint64
	Crowd ai.Snapshot
	Stage pawn.Snapshot
}

// Save takes a snapshot, using again whatever memory the given one has.
func (w *World) Save(to *Snapshot) {
	to.Seed = w.Seed
	w.Crowd.Save(&to.Crowd)
	w.Stage.Save(&to.Stage)
}

// Prepare is as [ai.Crowd.Prepare], but the world must have the same map, spawns, brains
// and parameters as the one that was saved; scenario.Run sees to the last.
func (w *World) Prepare(from *Snapshot) (restore func(), err error) {
	restoreCrowd, err := w.prepareCrowd(from)
	if err != nil {
		return nil, err
	}
	if from.Crowd.Now() != from.Stage.Now() {
		return nil, ai.ErrDamaged
	}
	restoreStage, err := w.Stage.Prepare(&from.Stage)
	if err != nil {
		return nil, err
	}
	return func() {
		w.Seed = from.Seed
		w.fault = nil
		restoreCrowd()
		restoreStage()
	}, nil
}

func (w *World) prepareCrowd(from *Snapshot) (restore func(), err error) {
	crowd, saved := host.CrowdOf(w.Crowd), (*host.Snapshot)(&from.Crowd)
	if w.templates.all == nil {
		return crowd.PrepareSame(saved)
	}
	programs := crowd.Programs()
	for _, t := range w.templates.all {
		programs = append(programs, host.ProgramOf(cmp.Or(t.Brain, noBrain)))
	}
	restore, err = crowd.PrepareAmong(saved, programs)
	if err == nil && !from.hasBodies() {
		return nil, ai.ErrDamaged
	}
	return restore, err
}

// hasBodies reports whether the agents and the pawns are the same actors.
func (s *Snapshot) hasBodies() bool {
	agents := (*host.Snapshot)(&s.Crowd)
	if int(agents.End()) != s.Stage.Len() {
		return false
	}
	for a, has := range agents.Actors {
		if has != s.Stage.Has(a) {
			return false
		}
	}
	return true
}
