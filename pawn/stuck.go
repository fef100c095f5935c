package pawn

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn/geom"
)

// effort is a pawn's trying to walk away from one place. No result depends on it.
// It is part of the snapshot format, so its fields keep their names.
type effort struct {
	From gmath.Vec
	// Since is its first tick, and Until the one after its latest; 0 if it has never tried.
	Since, Until ai.Tick
	// ExcusedAt is the latest tick on which it had good reason to get nowhere.
	ExcusedAt ai.Tick
}

// longestPause lets a walk that fails and starts again count as one.
const longestPause = 3

// WatchWalkers starts what [Stage.Stuck] needs.
func (s *Stage) WatchWalkers() { s.watchesWalkers = true }

func (s *Stage) noteEffort(a ai.Actor) {
	const patience = 2 * ai.TicksPerSecond
	s.efforts = resized(s.efforts, len(s.Pawns))
	e, at := &s.efforts[a], s.Pawns[a].Pos
	waited, isQueueing := s.Queue(a)
	if s.Now > e.Until+longestPause || e.Until == 0 || geom.Dist(at, e.From) > s.Traits(a).Radius || isQueueing && waited < patience {
		*e = effort{From: at, Since: s.Now}
	}
	e.Until = s.Now + 1
}

// Stuck returns how long a pawn has been trying to walk without getting its own radius away. Waiting in a queue that moves is not that.
func (s *Stage) Stuck(a ai.Actor) ai.Duration {
	if int(a) >= len(s.efforts) {
		return 0
	}
	e, p := &s.efforts[a], &s.Pawns[a]
	if e.Until == 0 || s.Now > e.Until+longestPause || !p.Alive() || geom.Dist(p.Pos, e.From) > s.Traits(a).Radius {
		return 0
	}
	return ai.Duration(s.Now - e.Since)
}

// Unexcused is how much of [Stage.Stuck] has come since the pawn last had an excuse, given whether it has one now.
func (s *Stage) Unexcused(a ai.Actor, hasExcuse bool) ai.Duration {
	stuck := s.Stuck(a)
	if stuck == 0 {
		return 0
	}
	if hasExcuse {
		s.efforts[a].ExcusedAt = s.Now
	}
	return min(stuck, ai.Duration(s.Now-s.efforts[a].ExcusedAt))
}

// Pace returns the length of the latest step that a pawn has wanted to take.
func (p *Pawn) Pace() float64 { return p.step.Stride }
