package scenario

import (
	"slices"

	"github.com/btarena/arena/ai"
)

// Change is something done to a run from outside, before a tick. It has one of the
// last four fields. The scenario, the seed and the changes decide a whole run.
type Change struct {
	Tick   ai.Tick
	Hands  *Hands
	Set    string
	Reload *Scenario
	Poke   *Poke
}

// History lists what [Run.Hold], [Run.Set], [Run.Reload] and [Run.Poke] have done, in order.
func (r *Run) History() []Change { return slices.Clip(r.history) }

func (r *Run) remember(c Change) {
	c.Tick = r.World.Now()
	r.history = append(r.history, c)
}

func reloadsIn(history []Change) (scenarios []*Scenario) {
	for _, c := range history {
		if c.Reload != nil {
			scenarios = append(scenarios, c.Reload)
		}
	}
	return scenarios
}

// Follow makes a run that has not begun do again what another's history lists.
func (r *Run) Follow(history []Change) error {
	r.script = history
	if r.Done() {
		return r.follow()
	}
	return nil
}

func (r *Run) follow() error {
	for ; len(r.script) > 0 && r.script[0].Tick <= r.World.Now(); r.script = r.script[1:] {
		if err := r.Apply(r.script[0]); err != nil {
			return err
		}
	}
	return nil
}

// Apply makes a change now, whatever its Tick.
func (r *Run) Apply(c Change) error {
	switch {
	case c.Hands != nil:
		r.Hold(*c.Hands)
		return nil
	case c.Reload != nil:
		return r.Reload(c.Reload)
	case c.Poke != nil:
		return r.Poke(*c.Poke)
	}
	return r.Set(c.Set)
}
