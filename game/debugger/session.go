package debugger

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/own"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/owngame"
)

// Session is a game that the debugger runs, and so can take back and record.
type Session[W, I any] struct {
	*View
	game    own.Game[W, I]
	rules   *owngame.Rules
	watches bool     // the person's input is not used
	pending []string // the input for the steps of the next tick
}

// Start begins a game under an overlay that a key opens and closes.
func Start[W, I any](launch *own.Launch[W, I], key ebiten.Key) (_ *Session[W, I], err error) {
	loaded := launch.Loaded
	if loaded == nil {
		loaded, err = launch.Game.Open("")
		if err != nil {
			return nil, err
		}
	}
	var bench *workbench.Workbench
	switch game := loaded.(type) {
	case *recording.Recording:
		bench, err = workbench.Replay(game, 1)
	case *owngame.Game:
		bench, err = workbench.New(game, workbench.Options{Seed: launch.Seed})
	default:
		err = fmt.Errorf("debugger.Start: a %T is not from own.Game.Open", loaded)
	}
	if err != nil {
		return nil, err
	}
	if !bench.Scenario().(*owngame.Game).HasWorld() {
		return nil, errors.New("a test of one brain has no world to show")
	}
	s := &Session[W, I]{View: &View{key: key}, game: launch.Game, rules: launch.Game.Rules(), watches: launch.Watch}
	s.show(bench)
	if bench.End() > 0 { // a recording
		s.replays = true
		s.setOpen(true)
	}
	return s, nil
}

// World returns the world at the moment that is shown. Going back may replace it, so ask on each frame.
func (s *Session[W, I]) World() W { return s.game.WorldOf(s.panels.Bench.Run()) }

// Update is to be called from the game's own, in place of ticking the world, as many times a second
// as the game's Rate. An error from the game's Tick opens the overlay at that moment, and is not
// returned unless it is [ebiten.Termination].
func (s *Session[W, I]) Update(input I) error {
	if err := s.update(); err != nil {
		return err
	}
	if err := s.take(input); err != nil {
		return err
	}
	if s.rules.TurnBased {
		s.advanceByTurns()
	} else {
		s.advance()
	}
	bench := s.panels.Bench
	if s.open {
		s.work()
	}
	fault := bench.Fault()
	if errors.Is(fault, ebiten.Termination) {
		return ebiten.Termination
	}
	if fault != nil || bench.Run().Over() {
		s.setOpen(true)
	}
	return nil
}

func (s *Session[W, I]) take(input I) error {
	if s.watches {
		s.pending = append(s.pending, "")
		return nil
	}
	if s.HasInput() {
		input = *new(I)
	}
	text, err := json.Marshal(&input)
	if err != nil {
		return fmt.Errorf("the input cannot be recorded: %w", err)
	}
	s.pending = append(s.pending, string(text))
	return nil
}

// advance runs each tick whose steps have their input. That is one on each call, unless the game has its own rate.
func (s *Session[W, I]) advance() {
	bench := s.panels.Bench
	for range (ai.TicksPerSecond + s.rules.Rate - 1) / s.rules.Rate {
		before := bench.Now()
		steps := s.rules.Steps(before)
		if len(s.pending) < steps {
			return
		}
		input := owngame.Input(s.pending[:min(max(steps, 1), len(s.pending))])
		s.pending = slices.Delete(s.pending, 0, steps)
		if s.open {
			s.panels.Advance(input)
		} else {
			bench.Step(input)
		}
		if bench.Now() == before {
			s.pending = s.pending[:0]
			return
		}
	}
}

// advanceByTurns waits for the person, unless the turns to come are recorded or the bot's.
func (s *Session[W, I]) advanceByTurns() {
	bench := s.panels.Bench
	input := owngame.Input(s.pending)
	s.pending = s.pending[:0]
	none, _ := json.Marshal(new(I)) // take has just done as much
	switch {
	case s.watches || bench.Now() < bench.End():
		s.panels.Advance(input)
	case input.Data != string(none):
		s.panels.Turn(input)
	}
}

func (s *Session[W, I]) work() {
	budget := time.Second / time.Duration(4*s.rules.Rate)
	if s.panels.Paused {
		budget *= 3
	}
	s.panels.Bench.Work(budget)
}
