package explore

import (
	"context"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
)

// Move is an input, and how long it is held.
type Move struct {
	Input sim.Input
	Ticks ai.Tick
}

// movesOf returns a history of input as moves that last so long together.
func movesOf(history []sim.Change, idle sim.Input, duration ai.Duration) (moves []Move) {
	held, since := idle, ai.Tick(0)
	for _, c := range history {
		if c.Tick < ai.Tick(duration) {
			moves = append(moves, Move{held, c.Tick - since})
			held = *c.Input
			since = c.Tick
		}
	}
	return tidy(append(moves, Move{held, ai.Tick(duration) - since}), ai.Tick(duration))
}

// tidy joins moves that are alike, and cuts the play off after so many ticks.
func tidy(moves []Move, ticks ai.Tick) (joined []Move) {
	for _, m := range moves {
		m.Ticks = min(m.Ticks, ticks)
		ticks -= m.Ticks
		if last := len(joined) - 1; last >= 0 && joined[last].Input == m.Input {
			joined[last].Ticks += m.Ticks
		} else if m.Ticks > 0 {
			joined = append(joined, m)
		}
	}
	return joined
}

func lengthOf(moves []Move) (ticks ai.Tick) {
	for _, m := range moves {
		ticks += m.Ticks
	}
	return ticks
}

// shrinker takes things out of a finding's play for as long as it still shows the same bug.
type shrinker struct {
	*worker
	ctx     context.Context
	finding *Finding
	opening []Move // which stays
	moves   []Move // after it
	// marks has some moments of the play, so that a trial need not start from the beginning.
	marks []*node
	left  int64 // ticks
}

// replay plays moves from a node until the run shows a key. It calls onMove, if there is one, between moves.
func (w *worker) replay(from *node, moves []Move, f *Finding, onMove func()) (found sign, ok bool) {
	if w.goTo(from) != nil {
		return found, false
	}
	end := ai.Tick(0)
	for _, m := range moves {
		end += m.Ticks
		for w.run.Now() < end && !w.isEnded && !ok {
			if !w.player.Allows(m.Input) {
				return found, false
			}
			before := w.run.Now()
			hasReached := w.hold(m.Input, min(w.nextBeat(before), end), f.Kind == Goal)
			w.detect(hasReached, before, func(s sign) {
				if s.key == f.Key && !ok {
					found, ok = s, true
				}
			})
		}
		if ok || w.isEnded {
			break
		}
		if onMove != nil && end > from.tick {
			onMove()
		}
	}
	return found, ok
}

// try takes other moves if they show the bug, at most as late. They are the same as before up to an index.
func (s *shrinker) try(moves []Move, same int, seed uint64) bool {
	const markEvery = 2 * ai.TicksPerSecond
	if s.left <= 0 || s.ctx.Err() != nil {
		return false
	}
	parting := lengthOf(s.opening) + lengthOf(moves[:same])
	marks := slices.DeleteFunc(slices.Clone(s.marks), func(n *node) bool { return n.tick > parting || n.seed != seed })
	if len(marks) == 0 {
		marks = []*node{{seed: seed}}
	}
	from := marks[len(marks)-1]
	all := slices.Concat(s.opening, moves)
	if short := ai.Tick(s.finding.Duration) - lengthOf(all); short > 0 && len(moves) > 0 {
		all[len(all)-1].Ticks += short
	}
	found, ok := s.replay(from, all, s.finding, func() {
		if last := marks[len(marks)-1]; s.run.Now() < last.tick+markEvery || int64(len(marks))*last.bytes > mostBytes/widestRound {
			return
		}
		if n, err := s.save(); err == nil && n.state != nil {
			marks = append(marks, n)
		}
	})
	s.left -= int64(s.run.Now()-from.tick+1) * int64(max(s.run.Crowd().Len(), leastAgents))
	if !ok {
		return false
	}
	s.marks = marks
	s.moves = tidy(all[len(s.opening):], found.tick+1-lengthOf(s.opening))
	s.finding.Seed = seed
	s.finding.Duration = ai.Duration(found.tick + 1)
	s.finding.Moves = tidy(slices.Concat(s.opening, s.moves), found.tick+1)
	return true
}

// A finding may take so much work to shrink, as if there were always so many agents.
const shrinkWork, leastAgents = 15_000_000, 10

func (w *worker) shrink(ctx context.Context, f *Finding) {
	s := &shrinker{worker: w, ctx: ctx, finding: f, moves: slices.Clone(f.Moves), left: shrinkWork}
	if opening, isNeeded := w.player.Opening(); isNeeded {
		s.opening = []Move{{opening, 1}}
		s.moves[0].Ticks--
		s.moves = tidy(s.moves, ai.Never)
	}
	for hasShrunk := true; hasShrunk; {
		before := slices.Clone(f.Moves)
		if f.Seed == w.ownSeed() || !s.try(s.moves, 0, w.ownSeed()) {
			s.try(s.moves, 0, f.Seed) // for its marks
		}
		for size := len(s.moves); size > 0; size /= 2 {
			for end := len(s.moves); end > 0; end = min(end-size, len(s.moves)) {
				s.simplify(max(0, end-size), end)
			}
		}
		for i := len(s.moves) - 2; i >= 0; i = min(i-1, len(s.moves)-2) {
			s.shorten(i)
		}
		hasShrunk = !slices.Equal(before, f.Moves)
	}
}

// simplify tries to do without some moves, or to make one of them, or else to take something out of each.
func (s *shrinker) simplify(first, end int) {
	replace := func(with ...Move) bool {
		return !slices.Equal(with, s.moves[first:end]) && s.try(slices.Concat(s.moves[:first], with, s.moves[end:]), first, s.finding.Seed)
	}
	ticks := lengthOf(s.moves[first:end])
	if replace() || !s.game.About().TurnBased && replace(Move{s.player.Idle(), ticks}) {
		return
	}
	if first > 0 && replace(Move{s.moves[first-1].Input, ticks}) || end < len(s.moves) && replace(Move{s.moves[end].Input, ticks}) {
		return
	}
	for _, simpler := range s.player.Simplifications() {
		if end > len(s.moves) {
			return
		}
		moves := slices.Clone(s.moves[first:end])
		for i := range moves {
			moves[i].Input = simpler(moves[i].Input)
		}
		replace(moves...)
	}
}

// shorten takes as many beats off a move as it can.
func (s *shrinker) shorten(i int) {
	for cut := s.moves[i].Ticks / s.beat / 2; cut > 0 && i < len(s.moves)-1; {
		moves := slices.Clone(s.moves)
		moves[i].Ticks -= cut * s.beat
		if moves[i].Ticks < s.beat || !s.try(moves, i, s.finding.Seed) {
			cut /= 2
		}
	}
}
