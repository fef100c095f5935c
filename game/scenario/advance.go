package scenario

import "github.com/btarena/arena/ai"

// Advance is [Run.Tick], and then passes over the ticks on which nothing could happen: no
// pawn thinks or moves, and nothing that is being checked or measured depends on the time.
// The result is that of running them.
func (r *Run) Advance() error {
	if err := r.Tick(); err != nil {
		return err
	}
	now := r.World.Now()
	until := min(r.World.StillUntil(), ai.Tick(r.Duration))
	if until <= now || r.checks.Program.Restless || r.Over() || len(r.script) > 0 {
		return nil
	}
	if r.nextEntry < len(r.timeline) {
		until = min(until, r.timeline[r.nextEntry].at)
	}
	r.World.SkipTo(r.ledger.Skip(r.moment(), until))
	return nil
}
