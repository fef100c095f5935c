package scenario

import (
	"fmt"
	"slices"

	"github.com/btarena/arena/game/sim"
)

// History lists what [Run.Hold], [Run.Set], [Run.Reload] and [Run.Poke] have done, in order.
func (r *Run) History() []sim.Change { return slices.Clip(r.history) }

func (r *Run) remember(c sim.Change) {
	c.Tick = r.World.Now()
	r.history = append(r.history, c)
}

func reloadsIn(history []sim.Change) (scenarios []*Scenario) {
	for _, c := range history {
		if next, reloads := c.Reload.(*Scenario); reloads {
			scenarios = append(scenarios, next)
		}
	}
	return scenarios
}

// Follow makes a run that has not begun do again what another's history lists.
func (r *Run) Follow(history []sim.Change) error {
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
func (r *Run) Apply(c sim.Change) error {
	switch {
	case c.Input != nil:
		r.Hold(*c.Input)
		return nil
	case c.Reload != nil:
		next, ok := c.Reload.(*Scenario)
		if !ok {
			return fmt.Errorf("a scenario cannot go on as a %T", c.Reload)
		}
		return r.Reload(next)
	case c.Poke != nil:
		return r.Poke(*c.Poke)
	}
	return r.Set(c.Set)
}
