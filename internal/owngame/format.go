package owngame

import (
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/internal/gamefiles"
)

// These structs are the format of a test file. The decoder and the schema both read them.

type code = source.Code

type document struct {
	Pos         source.Pos
	Game        source.Text                    `doc:"The game that the file is for; others pass it over"`
	Description string                         `doc:"What the test is about"`
	Brain       source.Text                    `doc:"Runs only this brain, with no world: a name, or a path relative to this file"`
	Seed        code                           `doc:"Decides every roll; 1 by default"`
	Duration    code                           `doc:"The length of a run; the game's own by default"`
	Params      []source.Named[host.ParamDecl] `doc:"Settings, as name or brain.name, and parameters for the rest of this file"`
	Mocks       []gamefiles.Mock               `doc:"Named nodes and tasks to replace, each with success, failure or the arguments of mock; and for name(), a function's result"`
	Timeline    []entryDecl                    `doc:"Things that happen at set times"`
	checks.Decl
}

type entryDecl struct {
	Pos     source.Pos
	At      code                 `key:",required" doc:"When it happens: at the start of that tick"`
	Input   *source.Value        `doc:"The game's input, which holds until the next"`
	For     code                 `doc:"How long the input holds, if not until the next"`
	Params  []source.Named[code] `doc:"New settings"`
	Agent   source.Text          `doc:"Whom set and send act on: all that have this name or brain, or one as name[0]"`
	Set     []source.Named[code] `doc:"Keys to write"`
	Send    source.Text          `doc:"An event, delivered on this tick"`
	Payload code                 `doc:"What the event brings, of the type that the brain gives under events"`
	From    code                 `doc:"The agent that the event comes from; none by default"`
}
