// Package own describes a game of your own to Arena's tools. Package commands then gives it a
// command line, gametest tests, and debugger rewinding. It links no Ebitengine.
package own

import (
	"io"
	"io/fs"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/owngame"
)

// Game describes a game whose world is a W, usually a pointer, and whose input for one step is an I.
// Give as much as you have; each group of fields brings more tools.
//
// The tools run several worlds at once, so a world must share nothing that changes with another.
type Game[W, I any] struct {
	// These are enough for check, schema, graph and tests of one brain.

	// Name is that of the game and of its command.
	Name string
	// Registry has the game's tasks and functions. It is bt.NewRegistry() unless it is given.
	Registry *ai.Registry
	// Brains lists the files of the brains that agents run. Each is read from the working folder or,
	// if it is not there, from Files, which is usually an embed.FS.
	Brains []string
	Files  fs.FS
	// Definitions lists the brains that are built in Go.
	Definitions []*ai.Definition
	// Keys and Events are those that Go code uses, so that check does not warn of them. It knows
	// by itself those that are named in the course of one run.
	Keys, Events []string

	// These add run, test, why, diff, sweep, report, tune and explore.

	// Start makes a world. The same setup must give the same world.
	Start func(*Setup) (W, error)
	// Tick runs the world, and its crowd, for one step.
	Tick func(world W, input I) error
	// Rate is how many steps a second has; 60 unless it is given.
	Rate int
	// TurnBased makes each step a turn. In the window the game then waits for an input that is not I's zero value.
	TurnBased bool
	// Duration is the length of a run with no window; ten seconds unless it is given.
	Duration ai.Duration
	// Params are the game's own, beside those of its brains.
	Params []Param
	// Values gives expectations their names, and each run its metrics. It has the same names every time.
	Values func(W) Values
	// Won and Lost end a run, unless a person is playing it.
	Won, Lost func(W) bool
	// Bot plays when neither a person nor a timeline does. Without it, the input is then I's zero value.
	Bot func(W) I
	// Version is to be raised when a change to the Go code makes the same input give another run.
	Version int

	// These add rewinding, and make recordings and the check of determinism see the whole world.

	// Save writes all of the world but its crowd, which the tools save. Load puts that in place of all that a world holds.
	Save func(W, io.Writer) error
	Load func(W, io.Reader) error
	// Hash sums up the same; see [HashOf]. Without it, only the values and the crowd are compared.
	Hash func(W) uint64
	// These help explore, which otherwise tries any buttons and directions that I has, and knows only the values and the brains.

	// Inputs lists those that a player could give now.
	Inputs func(W) []I
	// Place is where the player is, in cells about as wide as a door.
	Place func(W) (x, y float64)

	// Play opens the game's window, usually round a debugger.Session. It is the command with no arguments.
	Play func(*Launch[W, I]) error
}

// Values is what a world says of itself, by name.
type Values = map[string]float64

// Param is a number that sliders, sweeps and tests can set. Min, Max and Step shape those, and forbid nothing.
type Param struct {
	Name                  string
	Value, Min, Max, Step float64
	Doc                   string
}

// Setup is what a world is made from. The world may keep it. A wrong name stops the run with an error.
type Setup struct{ run *owngame.Run }

// Seed returns what decides every roll.
func (s *Setup) Seed() uint64 { return s.run.Seed() }

// NewCrowd is [ai.NewCrowd] for the world's one crowd, which gets the seed and the tools' settings.
func (s *Setup) NewCrowd(host any) *ai.Crowd { return s.run.NewCrowd(host) }

// Brain returns one of the game's by its name, which for a file is the file's without its extension.
// The world may keep it: whatever has been edited since, agents get the latest version.
func (s *Setup) Brain(name string) *ai.Program { return s.run.Brain(name) }

// Param returns the value that one of [Game.Params] has now. Changing one that Start has read starts the game again.
func (s *Setup) Param(name string) float64 { return s.run.Param(name) }

// Open returns the game for packages sweep, explain and recording, with a test file unless the path is empty.
// The settings are as for --set.
func (g Game[W, I]) Open(path string, set ...string) (sim.Game, error) {
	return g.Rules().LoadGame(path, sim.Options{Set: set})
}

// NewWorld returns a world that the caller ticks, as a build with none of the tools does.
func (g Game[W, I]) NewWorld(seed uint64) (world W, err error) {
	game, err := g.Open("")
	if err != nil {
		return world, err
	}
	run, err := game.Begin(sim.Start{Seed: seed})
	if err != nil {
		return world, err
	}
	return g.WorldOf(run), nil
}

// WorldOf returns the world of one of the game's runs, or W's zero value for a brain that has none.
func (Game[W, I]) WorldOf(run sim.Run) (world W) {
	if own, ok := run.(*owngame.Run).World().(*adapter[W, I]); ok {
		return own.world
	}
	return world
}

// Launch is what the window is to show.
type Launch[W, I any] struct {
	Game Game[W, I]
	// Loaded is from [Game.Open], or is a recording of that. If it is nil, it is the game as it stands.
	Loaded sim.Game
	// Seed, if it is given, is used in place of the game's own.
	Seed *uint64
	// Watch leaves the playing to the test's timeline, or else to the bot.
	Watch bool
}
