package owngame

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
)

// Apply implements [sim.Steered].
func (r *Run) Apply(c sim.Change) (err error) {
	switch {
	case c.Input != nil:
		if !r.hold(c.Input.Data) {
			return nil
		}
	case c.Poke != nil:
		err = poke(r.crowd, c.Poke)
	case c.Reload != nil:
		err = r.reload(c.Reload)
	default:
		err = r.set(c.Set)
	}
	if err == nil {
		c.Tick = r.now
		r.history = append(r.history, c)
	}
	return err
}

// hold reports whether the input is a change. Until a person has given any, the timeline or the bot plays.
func (r *Run) hold(input string) bool {
	if input == "" && !r.isPlayed {
		return false
	}
	input = cmp.Or(input, noInput)
	changed := input != r.held || !r.isPlayed
	r.held = input
	r.isPlayed = true
	return changed
}

func (r *Run) set(text string) error {
	given, err := r.given.with(text)
	if err != nil {
		return err
	}
	set := slices.Concat(r.game.settingsAfter(r.nextEntry), given)
	if err := r.game.accepts(set); err != nil {
		return err
	}
	if err := r.enforce(r.game, set); err != nil {
		return err
	}
	r.given = given
	return nil
}

func (r *Run) reload(other sim.Game) error {
	next, ok := other.(*Game)
	if !ok {
		return fmt.Errorf("%s cannot go on as a %T", r.game.rules.Name, other)
	}
	before := r.game
	passed := sort.Search(len(next.timeline), func(i int) bool { return next.timeline[i].at >= r.now })
	if err := r.enforce(next, next.settingsAfter(passed)); err != nil {
		return err
	}
	r.given = nil
	r.nextEntry = passed
	if !bytes.Equal(before.sources[before.path], next.sources[next.path]) { // the checks may be others
		r.ledger.Reset()
	}
	return nil
}

// enforce puts the run under a game and some settings. After an error nothing has changed.
func (r *Run) enforce(g *Game, set settings) error {
	params := g.wide(set)
	view, err := g.checks.View(r.crowd, params)
	if err != nil {
		return err
	}
	if err := g.enforce(r.crowd, set, g.version); err != nil {
		return err
	}
	r.game = g
	r.settings = set
	r.params = params
	r.ledger.View = view
	return nil
}

// History implements [sim.Steered].
func (r *Run) History() []sim.Change { return slices.Clip(r.history) }

// Follow implements [sim.Steered].
func (r *Run) Follow(history []sim.Change) error {
	r.script = history
	if r.Done() {
		return r.follow()
	}
	return nil
}

func (r *Run) follow() error {
	for ; len(r.script) > 0 && r.script[0].Tick <= r.now; r.script = r.script[1:] {
		if err := r.Apply(r.script[0]); err != nil {
			return err
		}
	}
	return nil
}

// Began implements [sim.Steered].
func (r *Run) Began() (sim.Game, sim.Start) { return r.origin, r.start }

// Params implements [sim.Rewindable].
func (r *Run) Params() []ai.Param { return r.game.paramsUnder(r.settings) }
