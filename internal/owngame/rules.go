// Package owngame is a user's own game as the tools see it. Package own describes the game in its
// own types; here it is [Rules], which load a [Game]. A game that gives only its crowd is [Live].
package owngame

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"sync"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/internal/yamltext"
)

// Rules is what a game says of itself; see own.Game.
type Rules struct {
	Name            string
	Version         int
	Registry        *ai.Registry
	Brains          []string
	Files           fs.FS
	Definitions     []*ai.Definition
	Keys, Events    []string
	Params          []ai.Param
	Rate            int
	TurnBased       bool
	Duration        ai.Duration
	CanWin, CanLose bool
	HasBot          bool
	// Start is nil for a game that has only brains.
	Start func(*Run) (World, error)
	// ReadInput returns a timeline's input as [World.Step] takes it.
	ReadInput func(*source.Decoder, *source.Value) string
	// WriteInput undoes ReadInput. Simplifications each take one thing out of an input.
	WriteInput      func(string) yamltext.Value
	Simplifications []func(string) string
	// Unguessed names the parts of the input that a search cannot make up.
	Unguessed []string
	// Mistake is what is wrong with the description, or nil.
	Mistake error

	shaping sync.Map // the folded names of the parameters that Start has read
}

// World is a game under way.
type World interface {
	// Step takes the input as JSON, or nothing if nobody gives any.
	Step(input string) error
	Values() map[string]float64
	Outcome() checks.Outcome
	Hash() uint64
	// Save returns [errors.ErrUnsupported] if the game has no way to.
	Save(io.Writer) error
	Load(io.Reader) error
}

// Playable is a [World] that takes input.
type Playable interface {
	// Try makes up an input, and Advise returns the bot's. Both are as Step takes them.
	Try(*rand.Rand) string
	Advise() string
	// Place is where the player is, in cells, if the game says.
	Place() (gmath.Vec, bool)
	// ListsInputs is set if Try picks among those that are allowed just now.
	ListsInputs() bool
	Lists(input string) bool
}

// Steps returns how many of the game's own a tick has.
func (r *Rules) Steps(tick ai.Tick) int {
	before := func(tick int64) int64 { return tick * int64(r.Rate) / ai.TicksPerSecond }
	return int(before(int64(tick)+1) - before(int64(tick)))
}

// Input returns that of a tick, given the JSON for each of its steps. The last holds for any more.
func Input(steps []string) sim.Input {
	for len(steps) > 1 && steps[len(steps)-1] == steps[len(steps)-2] {
		steps = steps[:len(steps)-1]
	}
	return sim.Input{Data: strings.Join(steps, "\n")}
}

// ReadFile reads from the disk or, if there is no such file, from the game's own.
func (r *Rules) ReadFile(path string) ([]byte, error) {
	text, err := brainfile.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) && r.Files != nil {
		if embedded, missing := fs.ReadFile(r.Files, filepath.ToSlash(path)); missing == nil {
			return embedded, nil
		}
	}
	return text, err
}

// Format describes the game's test files.
func (r *Rules) Format() *gamefiles.Format {
	return &gamefiles.Format{
		Game:     r.Name,
		Document: reflect.TypeFor[document](),
		Noun:     "test file",
		Owner:    r.Name + "'s",
		ReadFile: r.ReadFile,
		ChecksNothing: func(path string) bool {
			g, err := r.Load(path, sim.Options{})
			return err == nil && !g.checks.HasExpectations()
		},
	}
}

// LoadGame is [Rules.Load] as a [sim.Loader].
func (r *Rules) LoadGame(path string, options sim.Options) (sim.Game, error) {
	return editable(r.Load(path, options))
}

// LoadTest is [Rules.LoadGame] for a file that must have expectations.
func (r *Rules) LoadTest(path string, options sim.Options) (sim.Game, error) {
	g, err := r.Load(path, options)
	if err == nil && !g.checks.HasExpectations() {
		err = gamefiles.NothingToCheck(g.path, g.sources[g.path])
	}
	return editable(g, err)
}

// editable keeps a nil pointer from becoming an interface that is not nil.
func editable[G sim.Editable](g G, err error) (sim.Editable, error) {
	if err != nil {
		return nil, err
	}
	return g, nil
}

// Check returns the warnings for the game's brains and a file, if there is one. It first plays the game for
// a while, to learn which keys and events its Go code names.
func (r *Rules) Check(path string, options sim.Options) (source.Problems, error) {
	g, err := r.Load(path, options)
	if err != nil {
		return nil, err
	}
	if r.Start == nil || r.TurnBased && !r.HasBot {
		return g.warnings, nil
	}
	if err := r.rehearse(g); err != nil {
		return nil, err
	}
	g, err = r.Load(path, options)
	if err != nil {
		return nil, err
	}
	return g.warnings, nil
}

// rehearse plays the game with no test file, and under the settings if there is none.
func (r *Rules) rehearse(g *Game) (err error) {
	if g.path != "" {
		g, err = r.Load("", sim.Options{})
		if err != nil {
			return err
		}
	}
	run, err := g.Begin(g.About().Start())
	if err != nil {
		return err
	}
	return sim.Finish(context.Background(), run, nil)
}
