package dicegame

import (
	"errors"
	"fmt"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// Run is a game under way.
type Run struct {
	origin, game    *Game
	start           sim.Start
	crowd           *ai.Crowd
	held            sim.Input
	history, script []sim.Change
}

var (
	_ sim.Rewindable = (*Run)(nil)
	_ sim.Judge      = (*Run)(nil)
)

// Begin implements [sim.Game].
func (g *Game) Begin(start sim.Start) (sim.Run, error) {
	r := &Run{origin: g, game: g, start: start}
	return r, r.seat()
}

func (r *Run) seat() error {
	r.crowd = ai.NewCrowd(r.start.Seed, nil)
	for _, name := range players {
		_, err := r.crowd.Add(ai.Spawn{Name: name, Program: r.game.brain})
		if err != nil {
			return err
		}
	}
	return r.crowd.SetParams(r.game.settings())
}

func (g *Game) settings() ai.Params {
	settings := ai.Params{}
	for _, p := range g.params {
		settings.Put(p)
	}
	return settings
}

// Crowd implements [sim.Run].
func (r *Run) Crowd() *ai.Crowd { return r.crowd }

// Now implements [sim.Run].
func (r *Run) Now() ai.Tick { return r.crowd.Now() }

// Tick implements [sim.Run].
func (r *Run) Tick() error {
	for len(r.script) > 0 && r.script[0].Tick <= r.crowd.Now() {
		err := r.Apply(r.script[0])
		if err != nil {
			return err
		}
		r.script = r.script[1:]
	}
	if r.held.Keys != 0 {
		err := r.crowd.Send(ai.EventNamed("nudge"), ai.None, 0)
		if err != nil {
			return err
		}
	}
	return r.crowd.Tick()
}

func (r *Run) best() (score int64) {
	for a := range ai.Actor(len(players)) {
		score = max(score, r.crowd.Blackboard(a).Get("Score").Int)
	}
	return score
}

// Over implements [sim.Run].
func (r *Run) Over() bool { return r.best() >= Goal }

// Done implements [sim.Run].
func (r *Run) Done() bool { return r.Over() || r.crowd.Now() >= ai.Tick(r.start.Duration) }

// Values implements [sim.Run].
func (r *Run) Values() []sim.Value { return []sim.Value{{Name: "won", Value: ai.ValueOf(r.Over())}} }

// Metrics implements [sim.Run].
func (r *Run) Metrics() ([]sim.Metric, error) {
	return []sim.Metric{{Name: "ticks", Value: float64(r.crowd.Now())}, {Name: "best", Value: float64(r.best())}}, nil
}

// Failures implements [sim.Judge]. The one expectation is that somebody wins.
func (r *Run) Failures() ([]*sim.Failure, error) {
	if r.Over() {
		return nil, nil
	}
	return []*sim.Failure{{
		Pos:         source.Pos{File: r.game.path},
		Expectation: "somebody wins",
		Reason:      "nobody did",
		Seed:        r.start.Seed,
		Tick:        r.crowd.Now(),
	}}, nil
}

// Apply implements [sim.Steered].
func (r *Run) Apply(c sim.Change) (err error) {
	switch {
	case c.Input != nil:
		if r.held == *c.Input {
			return nil
		}
		r.held = *c.Input
	case c.Poke != nil:
		err = r.poke(c.Poke)
	case c.Reload != nil:
		err = r.become(c.Reload)
	default:
		err = r.set(c.Set)
	}
	if err == nil {
		c.Tick = r.crowd.Now()
		r.history = append(slices.Clip(r.history), c) // saved states share the list
	}
	return err
}

func (r *Run) poke(p *sim.Poke) error {
	player := slices.Index(players, p.Pawn)
	if player < 0 {
		return fmt.Errorf("there is no player %s", p.Pawn)
	}
	value, err := ai.ParseValue(p.Value)
	if err != nil {
		return err
	}
	return r.crowd.Blackboard(ai.Actor(player)).Set(p.Key, value)
}

func (r *Run) set(setting string) error {
	next, err := r.game.Vary(setting)
	if err != nil {
		return err
	}
	return r.become(next)
}

func (r *Run) become(other sim.Game) error {
	next, ok := other.(*Game)
	if !ok {
		return fmt.Errorf("a %T is not a game of dice", other)
	}
	err := r.crowd.SetParams(next.settings())
	if err == nil && next.brain != r.game.brain {
		err = r.crowd.Reload(r.game.brain, next.brain)
	}
	if err != nil {
		return errors.Join(err, r.crowd.SetParams(r.game.settings()))
	}
	r.game = next
	return nil
}

// History implements [sim.Steered].
func (r *Run) History() []sim.Change { return r.history }

// Follow implements [sim.Steered].
func (r *Run) Follow(history []sim.Change) error {
	r.script = history
	return nil
}

// Began implements [sim.Steered].
func (r *Run) Began() (sim.Game, sim.Start) { return r.origin, r.start }

// Params implements [sim.Rewindable].
func (r *Run) Params() []ai.Param { return r.game.Params() }

type state struct {
	run   Run // but for its crowd
	crowd ai.Snapshot
}

// SaveState implements [sim.Saver].
func (r *Run) SaveState() (sim.State, error) {
	saved := &state{run: *r}
	r.crowd.Save(&saved.crowd)
	return saved, nil
}

// LoadState implements [sim.Saver]. It always returns a new run.
func (*Run) LoadState(from sim.State) (sim.Run, error) {
	saved, ok := from.(*state)
	if !ok {
		return nil, fmt.Errorf("a %T is not the state of a game of dice", from)
	}
	r := saved.run
	err := r.seat()
	if err != nil {
		return nil, err
	}
	restore, err := r.crowd.Prepare(&saved.crowd)
	if err != nil {
		return nil, err
	}
	restore()
	return &r, nil
}

// Bare hides all but what package sim requires of a game and of its runs.
type Bare struct{ sim.Game }

// Vary implements [sim.Game].
func (b Bare) Vary(set ...string) (sim.Game, error) {
	varied, err := b.Game.Vary(set...)
	return Bare{varied}, err
}

// Begin implements [sim.Game].
func (b Bare) Begin(start sim.Start) (sim.Run, error) {
	run, err := b.Game.Begin(start)
	return struct{ sim.Run }{run}, err
}
