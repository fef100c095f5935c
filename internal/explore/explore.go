// Package explore plays a game by itself, from saved states, in search of faults and of a goal.
//
// After each beat of a play it works out the state's features: where the player is and with what
// progress, what the brains have started and hold, and how near each comparison is to flipping. The
// archive keeps the best state for each feature, and plays go on from those that have been tried least.
package explore

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
)

// Explorable is a [sim.Game] that can be played. Its runs are [sim.Steered], and had best be a [sim.Saver].
type Explorable interface {
	Explorer() (Game, error)
}

// Game is what a search needs of a game.
type Game interface {
	sim.Game
	Programs() []*ai.Program
	// Horizon is how long a play lasts at most, unless the user says.
	Horizon() ai.Duration
	CanWin() bool
	// Caveat says what of the game a search cannot try, or is "".
	Caveat() string
	// TakeOver makes a run that has not begun pass over its timeline's input.
	TakeOver(sim.Run) Player
	// Test returns the text of a file, to be saved at a path, that has a play and its checks.
	Test(path string, f *Finding) ([]byte, error)
}

// Player is the search's hands and eyes in one run.
type Player interface {
	// Opening is an input for the first tick, if one is needed to take the game from a script.
	Opening() (sim.Input, bool)
	// Idle is no input.
	Idle() sim.Input
	// Tactic makes up a way to play for a while, which is asked for an input on each beat. Random is just any input.
	Tactic(*rand.Rand) func() sim.Input
	Random(*rand.Rand) sim.Input
	// Allows reports whether a player could give an input now.
	Allows(sim.Input) bool
	// Simplifications each take one thing out of an input.
	Simplifications() []func(sim.Input) sim.Input

	Checks() (*checks.Ledger, *checks.Moment, error)
	Probe(source.Code) (*checks.Probe, error)
	// HasEnded reports whether the game is won or lost.
	HasEnded() bool
	// Look fills in what it knows.
	Look(*View)
	// Actor is the player's, or None.
	Actor() ai.Actor
	// Stuck is how long an agent has been, unless that is the player's doing or its own pace.
	Stuck(ai.Actor) ai.Duration
	// IsSeen reports whether an enemy sees the player.
	IsSeen() bool
}

// View is the world beside its brains.
type View struct {
	// At is where the player is, and Cell how far apart two places are that count as different.
	At   gmath.Vec
	Cell float64
	// Harm is from 0, for a player who is whole, to 1.
	Harm float64
	// Numbers are any others that a play can change, in the same order each time.
	Numbers []float64
}

// Kind is a sort of finding.
type Kind string

// The kinds. All but Goal are faults.
const (
	Invariant Kind = "invariant"
	Error     Kind = "error"
	Stuck     Kind = "stuck"
	Flicker   Kind = "flicker"
	Goal      Kind = "goal"
)

// Kinds lists them, in the order of a report.
var Kinds = []Kind{Error, Invariant, Stuck, Flicker, Goal}

// KindNamed returns the kind that a user means.
func KindNamed(word string) (Kind, error) {
	if kind := Kind(source.Word(word)); slices.Contains(Kinds, kind) {
		return kind, nil
	}
	return "", fmt.Errorf("unknown kind %q%s", word, source.Hint(word, source.Names(Kinds, func(k Kind) string { return string(k) })))
}

// Options shape a search. The zero value is fine.
type Options struct {
	// Budget is the ticks to simulate, in all shards together. Zero is some seconds' worth.
	Budget int64
	// Goal is an expression to make true, in place of winning.
	Goal   source.Code
	Ignore []Kind
	// Seed, if it is given, is the only one that is played.
	Seed *uint64
	// Dice decides the search's own choices.
	Dice uint64
	// Horizon is used in place of the game's, unless it is zero.
	Horizon ai.Duration
	// First ends the search with its first finding.
	First bool
	// Shard is which of so many Shards this search is. Each is a search of its own.
	Shard, Shards int
	// Spots fills in [Result.Spots].
	Spots   bool
	Threads int
	// Progress is told how many ticks have been simulated, and how many findings there are.
	Progress func(ticks int64, findings int)
	// Guide and Unshrunk are for comparing ways to search.
	Guide    Guide
	Unshrunk bool
}

// Guide is what a search goes by.
type Guide uint8

// The guides.
const (
	ByNovelty Guide = iota
	ByPlaces        // a plain archive of positions, with random keys
	ByChance        // random keys from the start
)

// Search explores a game, and shrinks what it finds. If the context ends, it returns what it has with the context's error.
func Search(ctx context.Context, game Game, options Options) (*Result, error) {
	s, err := newSearch(game, options)
	if err != nil {
		return nil, err
	}
	if err := s.run(ctx); err != nil {
		return nil, err
	}
	result := s.result()
	if err := s.conclude(ctx, result.Findings); err != nil {
		return nil, err
	}
	return result, ctx.Err()
}
