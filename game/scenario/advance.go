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
	if until <= now || r.observer.Restless || r.Over() || len(r.script) > 0 {
		return nil
	}
	if r.nextEntry < len(r.timeline) {
		until = min(until, r.timeline[r.nextEntry].at)
	}
	for i := range r.expects {
		if r.verdicts[i].Settled {
			continue
		}
		first, last := r.expects[i].span(r.Duration)
		until = min(until, last)
		if first >= now {
			until = min(until, first)
		}
	}
	for i := range r.metrics {
		switch t := &r.tallies[i]; {
		case r.metrics[i].kind == metricTime && t.Held:
			t.Value += float64(until - now)
		case r.metrics[i].kind == metricMean:
			for range until - now { // a product would round differently
				t.Value += t.latest
			}
		}
	}
	r.World.SkipTo(until)
	return nil
}
