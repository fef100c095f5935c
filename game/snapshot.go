package game

import (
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
	restoreCrowd, err := host.CrowdOf(w.Crowd).PrepareSame((*host.Snapshot)(&from.Crowd))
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
