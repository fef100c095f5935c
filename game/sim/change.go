package sim

import (
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

// Steered is a [Run] that takes changes from outside and remembers them, so that it can be recorded.
type Steered interface {
	Run
	// Apply makes a change now, and adds it to the history with the current Tick. After an error nothing has changed.
	Apply(Change) error
	// History lists the changes that have been made, in order.
	History() []Change
	// Follow makes a run that has not begun do again what another's history lists.
	Follow(history []Change) error
	// Began returns the game and the start of the run, whatever has been reloaded since.
	Began() (Game, Start)
}

// Change is something done to a run from outside, before a tick. It has one of the
// last four fields. The game, the start and the changes decide a whole run.
type Change struct {
	Tick ai.Tick
	// Input holds until the next change to it.
	Input *Input
	// Set is a setting, as "name=value".
	Set string
	// Reload is the game that the run is to go on under.
	Reload Game
	Poke   *Poke
}

// Input is what a person is holding. It is part of the recording format, so its fields keep their names.
type Input struct {
	// Keys has a bit for each key or button, which the game numbers as it likes.
	Keys  uint64
	Stick Stick
	Aim   Aim
	// Data is any other input, in a form that the game chooses.
	Data string
}

// Stick is the tilt of a gamepad's stick, each way from -127 to 127.
type Stick struct{ X, Y int8 }

// Aim is the point of the world that the mouse or a second stick is on, if it is set.
type Aim struct {
	At    gmath.Vec
	IsSet bool
}

// Poke is a change to one agent: a value for a key, as a file would have it, or if there
// is no key, a place to stand. It is part of the recording format, so its fields keep their names.
type Poke struct {
	Pawn       string
	Key, Value string
	Place      gmath.Vec
}

// SettingName returns what a setting such as "guard.speed=300" sets, the same however it is spelt.
func SettingName(setting string) string {
	name, _, _ := strings.Cut(setting, "=")
	agent, param := SplitSetting(name)
	return strings.TrimPrefix(agent+"."+source.Name(param), ".")
}

// SplitSetting returns the folded name of the agent that a setting is for, if there is one, and its parameter.
func SplitSetting(name string) (agent, param string) {
	param = strings.TrimSpace(name)
	if before, after, ok := strings.Cut(param, "."); ok {
		agent = source.Name(before)
		param = after
	}
	return agent, strings.TrimPrefix(param, "$")
}

// Saver is a [Run] that can be taken back.
type Saver interface {
	// SaveState copies the whole run between ticks. Its error is [errors.ErrUnsupported] if the game has no way to.
	SaveState() (State, error)
	// LoadState returns the run, or another of the same start, put into a state that one of them saved.
	LoadState(State) (Run, error)
}

// State is a saved run, in whatever form its game likes. It may have a method Bytes() int, for its size.
type State any
