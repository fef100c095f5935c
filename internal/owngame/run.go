package owngame

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
)

// Run is a game under way.
type Run struct {
	progress
	origin  *Game
	start   sim.Start
	crowd   *ai.Crowd
	threads int // as the game has left them, as its tasks may not be fit for more
	world   World
	params  ai.Params // the game's own, as they are now
	ledger  checks.Ledger
	script  []sim.Change
	values  []float64
}

// progress is the part of a run that saving just copies.
type progress struct {
	game      *Game
	now       ai.Tick
	settings  settings // all that are in force
	given     settings // those of them that Apply has made
	nextEntry int
	held      string // the input for each step, a line each
	isPlayed  bool   // by a person, who then has the only say
	outcome   checks.Outcome
	history   []sim.Change
}

var (
	_ sim.Rewindable = (*Run)(nil)
	_ sim.Hasher     = (*Run)(nil)
	_ sim.Judge      = (*Run)(nil)
	_ sim.Roller     = (*Run)(nil)
)

// Begin implements [sim.Game].
func (g *Game) Begin(start sim.Start) (sim.Run, error) {
	if g.alone == nil && g.rules.Start == nil {
		return nil, source.Errorf(source.Pos{File: cmp.Or(g.path, g.rules.Name)}, "the game has no Start, so only a test file that names a brain can run")
	}
	r, err := g.begin(start)
	if err != nil {
		return nil, err
	}
	r.ledger.View, err = g.checks.View(r.crowd, r.params)
	r.ledger.Reset()
	return r, err
}

func (g *Game) begin(start sim.Start) (*Run, error) {
	r := &Run{origin: g, start: start, progress: progress{game: g, settings: g.settingsAfter(0)}}
	r.params = g.wide(r.settings)
	err := r.guard(func() (err error) {
		if g.alone != nil {
			r.world, err = newSolitude(r)
		} else {
			r.world, err = g.rules.Start(r)
		}
		if err == nil && r.crowd == nil {
			err = errors.New("it has not called Setup.NewCrowd")
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("the game cannot start: %w", err)
	}
	r.threads = r.crowd.Threads
	return r, nil
}

// Seed returns the run's.
func (r *Run) Seed() uint64 { return r.start.Seed }

// World returns what Start gave.
func (r *Run) World() World { return r.world }

// NewCrowd is own.Setup's. Like the two after it, it panics on a mistake, which stops the run with an error.
func (r *Run) NewCrowd(world any) *ai.Crowd {
	if r.crowd != nil {
		panic(misuse("Setup.NewCrowd is called once for each world"))
	}
	r.crowd = ai.NewCrowd(r.start.Seed, world)
	if err := r.game.enforce(r.crowd, r.settings, r.game.version); err != nil {
		panic(misuse(err.Error()))
	}
	return r.crowd
}

// Brain is own.Setup's.
func (r *Run) Brain(name string) *ai.Program {
	p, err := r.game.Brain(name)
	if err != nil {
		panic(misuse("Setup.Brain: " + err.Error()))
	}
	return p
}

// Param is own.Setup's.
func (r *Run) Param(name string) float64 {
	p, declared := r.params[source.Name(name)]
	if !declared {
		hint := source.Hint(name, source.Names(r.game.rules.Params, func(p ai.Param) string { return p.Name.Value }))
		panic(misuse("Setup.Param: the game has no parameter called " + name + hint))
	}
	if r.world == nil {
		r.game.rules.shaping.Store(source.Name(name), nil)
	}
	return p.Value.Float
}

// Crowd implements [sim.Run].
func (r *Run) Crowd() *ai.Crowd { return r.crowd }

// Now implements [sim.Run].
func (r *Run) Now() ai.Tick { return r.now }

// Tick implements [sim.Run]. Its error holds an *[ai.RunError].
func (r *Run) Tick() error {
	if err := r.guard(r.tick); err != nil || !r.Done() {
		return err
	}
	return r.follow() // what was done after the last tick
}

func (r *Run) tick() error {
	if err := r.follow(); err != nil {
		return err
	}
	if err := r.followTimeline(); err != nil {
		return err
	}
	if rules := r.game.rules; rules.TurnBased && !rules.HasBot && r.held == "" && r.game.alone == nil {
		return errors.New("nobody takes the turns: give the game a Bot, or this run a timeline with input")
	}
	r.crowd.Threads = r.threads
	steps := 1
	if r.game.alone == nil {
		steps = r.game.rules.Steps(r.now)
	}
	for rest := r.held; steps > 0; steps-- {
		input, more, _ := strings.Cut(rest, "\n")
		rest = cmp.Or(more, input)
		if err := r.world.Step(input); err != nil {
			return err
		}
		r.noteOutcome()
		if r.Over() {
			break
		}
	}
	r.threads = r.crowd.Threads
	return r.observe()
}

func (r *Run) noteOutcome() {
	outcome := r.world.Outcome()
	r.outcome.Won = r.outcome.Won || outcome.Won && r.game.ownEnds.Won
	r.outcome.Lost = r.outcome.Lost || outcome.Lost && r.game.ownEnds.Lost
}

// Over implements [sim.Run]. What becomes of a person who has won or lost is the game's business.
func (r *Run) Over() bool { return r.outcome != checks.Outcome{} && !r.isPlayed }

// Done implements [sim.Run].
func (r *Run) Done() bool { return r.Over() || r.now >= ai.Tick(r.start.Duration) }

// Rolled implements [sim.Roller]. What a world does with its seed is not known.
func (r *Run) Rolled() bool { return r.game.alone == nil || host.CrowdOf(r.crowd).Rolled() }
