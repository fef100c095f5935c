package sim

import (
	"path/filepath"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
)

// Options are the ways to change how a game loads. The zero value is fine.
type Options struct {
	// Set holds settings as "name=value" or "agent.name=value".
	Set []string
	// Mock holds stand-ins for named nodes, as "Chase=failure" or "Chase={time: 1s}".
	Mock []string
	// Registry has the tasks and functions. It is the game's own unless it is given.
	Registry *ai.Registry
	// ReadFile reads from the disk, and the game's built-in files, unless it is given.
	ReadFile func(path string) ([]byte, error)
}

// Loader makes a game from a file, or from the name of one that is built in. The path is empty for a game that is not [Loaded].
type Loader func(path string, options Options) (Game, error)

// BuiltinRoot begins the path of a file that is embedded in the program.
const BuiltinRoot = "<built-in>/"

// IsBuiltin reports whether a path is that of an embedded file.
func IsBuiltin(path string) bool { return strings.HasPrefix(filepath.ToSlash(path), BuiltinRoot) }

// Loaded is a [Game] that is made of files, which recordings keep.
type Loaded interface {
	Game
	// Sources returns the text of every file that was read, by path. Do not change it.
	Sources() map[string][]byte
	// MainFile returns the path of the one that names the rest.
	MainFile() string
}

// Sources returns the files that a game is made of, if it has any.
func Sources(game Game) map[string][]byte {
	if loaded, ok := game.(Loaded); ok {
		return loaded.Sources()
	}
	return nil
}

// Rewriter is a game whose files can be given new values.
type Rewriter interface {
	Loaded
	// Rewrite returns, by path, the text of each file with settings put in where their parameters are written.
	Rewrite(set ...string) (map[string][]byte, error)
	// Written returns a parameter's value as the files have it, in each place that Rewrite would change.
	Written(name string) []string
	// ReadFile reads a file as it is stored now.
	ReadFile(path string) ([]byte, error)
}

// Editable is a game that the workbench can edit. Its runs are [Rewindable].
type Editable interface {
	Rewriter
	// Options returns those that would load it again, and Reopen is the [Loader] for that.
	Options() Options
	Reopen(path string, options Options) (Editable, error)
	// SameWorld reports whether a run of this game can go on under another, or must start again.
	SameWorld(other Game) bool

	// Programs lists the brains once each. Latest returns the one for an agent of a name that runs some version of its brain.
	Programs() []*ai.Program
	Latest(name string, running *ai.Program) *ai.Program
	// Params lists the parameters that can be set for all, and OwnParams those that an agent has its own values for.
	Params() []ai.Param
	OwnParams(name string) []ai.Param
}

// Movable is an [Editable] game whose files can be saved under other names.
type Movable interface {
	// Links lists where the files name other files.
	Links() []brainfile.Link
	// Relocate returns, by their new paths, the files that moving some of them makes or changes.
	Relocate(moves map[string]string) (map[string][]byte, error)
	// Folder returns the moves that gather all the files in one folder.
	Folder(folder string) map[string]string
}

// Rewindable is a run of an [Editable] game.
type Rewindable interface {
	Steered
	Saver
	// Params is [Editable.Params] with the values that they have now.
	Params() []ai.Param
}
