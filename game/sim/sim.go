// Package sim is what Arena's tools need of a simulation. Sweeps, tuning, tests, recordings, the
// workbench and the commands know a game only through these interfaces; packages scenario and own
// implement them.
//
// A [Game] and its [Run] are all that is required. Each further interface that they satisfy gives
// the tools more to do: see [Hasher], [Judge], [Steered], [Saver], [Narrator] and [Editable].
package sim

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/headroom"
)

// Game is a simulation under some parameters. It never changes, and is safe for any number of goroutines.
type Game interface {
	About() About
	// Declared lists the parameters, with their values.
	Declared() []ai.Param
	// Vary returns the game with more settings, each "name=value", which win over its own.
	Vary(set ...string) (Game, error)
	// Begin returns a new run, before its first tick. The same start and input must give the same run.
	Begin(Start) (Run, error)
}

// About is the plain facts of a game.
type About struct {
	Name string
	// Seed and Duration are those of a run for which none are given.
	Seed     uint64
	Duration ai.Duration
	// Set and Mock are the settings and the stand-ins that it was made with, those of Vary too.
	Set, Mock []string
	// Metrics names what [Run.Metrics] returns, in order.
	Metrics []string
	// Rules goes up with each release in which the same start and input may give another run.
	Rules int
	// Spawns is set if agents come and go during a run.
	Spawns bool
	// Foreign is set for a game that is not Arena's, whose determinism the tools so check before they rely on it.
	Foreign bool
	// Live is set for a game that is already under way. Its one run cannot be begun again, or taken back.
	Live bool
	// TurnBased is set if each tick is a turn, which waits for the player.
	TurnBased bool
	// Agents, and the bytes that a run and a saved state take, need only be about right. They size the work.
	Agents               int
	RunBytes, StateBytes int64
}

// Start is how a run begins.
type Start struct {
	Seed uint64
	// Duration is when it is done, unless it is over sooner.
	Duration ai.Duration
}

// Start returns the game's own seed and duration.
func (a About) Start() Start { return Start{a.Seed, a.Duration} }

// RunsThatFit returns how many runs at once there is memory for, from 1 to the number wanted.
func (a About) RunsThatFit(wanted int) int {
	return max(1, headroom.Fit(a.RunBytes+a.StateBytes, wanted))
}

// Run is a game under way.
type Run interface {
	// Crowd returns the agents.
	Crowd() *ai.Crowd
	// Now returns the number of ticks that have run. The crowd's clock may go at another pace.
	Now() ai.Tick
	// Tick runs the crowd and the rest of the world for one tick.
	Tick() error
	// Over reports whether the game has come to an end of its own, and Done whether it has or its time is up.
	Over() bool
	Done() bool
	// Values returns what the game says of itself as a whole, such as whether it is won.
	Values() []Value
	// Metrics returns the metrics as if the run ended here.
	Metrics() ([]Metric, error)
}

// Value is a value with a name.
type Value struct {
	Name  string
	Value ai.Value
}

// Metric is a number that a run reports. Its value is NaN if it has none, as when
// what it waits for never happened.
type Metric struct {
	Name  string
	Value float64
}
