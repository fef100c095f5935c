// Package dicegame is a game with no pawns, for testing the tools that claim to work on any game.
//
// Two players, ann and bob, run the brain in one file, and the first whose key Score reaches [Goal]
// wins. While a person holds any key, ann gets the event "nudge".
package dicegame

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/yamltext"
)

// Goal is the score that ends a game.
const Goal = 30

// Builtin is the path of [Brain].
const Builtin = sim.BuiltinRoot + "dice.yaml"

// Brain throws a die every ten ticks. With one side, it wins on tick 290.
const Brain = `params:
  sides: {value: 6, min: 1, max: 12, step: 1} # of the die
blackboard: {Score: int, Nudges: int}
tree:
  services:
    - {when: event("nudge"), set: {Nudges: Nudges + 1}}
  sequence:
    - name: Throw
      set: {Score: Score + 1 + floor(random() * $sides)}
    - name: Rest
      wait: 9t
`

var players = []string{"ann", "bob"}

// Game is a brain file under some settings.
type Game struct {
	path    string
	text    []byte
	options sim.Options
	brain   *ai.Program
	params  []ai.Param
}

var _ sim.Editable = (*Game)(nil)

// New returns the game of [Brain].
func New(set ...string) (sim.Editable, error) { return open(Builtin, sim.Options{Set: set}) }

// Load is the game's [sim.Loader].
func Load(path string, options sim.Options) (sim.Game, error) { return open(path, options) }

func readFile(path string) ([]byte, error) {
	if filepath.ToSlash(path) == Builtin {
		return []byte(Brain), nil
	}
	return os.ReadFile(path)
}

func open(path string, options sim.Options) (sim.Editable, error) {
	if options.ReadFile == nil {
		options.ReadFile = readFile
	}
	if options.Registry == nil {
		options.Registry = bt.NewRegistry()
	}
	text, err := options.ReadFile(path)
	if err != nil {
		return nil, source.Errorf(source.Pos{File: path}, "%v", err)
	}
	brain, err := brainfile.Read(path, string(text), options.Registry)
	if err != nil {
		return nil, err
	}
	set := options.Set
	options.Set = nil
	return Game{path, text, options, brain, brain.Params()}.with(set)
}

func (g Game) with(set []string) (sim.Editable, error) {
	g.options.Set = slices.Concat(g.options.Set, set)
	g.params = slices.Clone(g.params)
	for _, setting := range set {
		p, text, err := g.find(setting)
		if err != nil {
			return nil, err
		}
		p.Value, err = ai.ParseValue(text)
		if err != nil {
			return nil, source.Errorf(source.Pos{File: "--set " + setting}, "%v", err)
		}
	}
	return &g, nil
}

// find returns the parameter that a setting is for, and the text of its new value.
func (g *Game) find(setting string) (*ai.Param, string, error) {
	name, text, _ := strings.Cut(setting, "=")
	i := slices.IndexFunc(g.params, func(p ai.Param) bool { return source.Name(p.Name.Value) == source.Name(name) })
	if i < 0 {
		return nil, "", source.Errorf(source.Pos{File: "--set " + setting}, "there is no parameter %s", name)
	}
	return &g.params[i], text, nil
}

// About implements [sim.Game].
func (g *Game) About() sim.About {
	return sim.About{
		Name:       "dice",
		Seed:       1,
		Duration:   ai.Seconds(10),
		Set:        g.options.Set,
		Metrics:    []string{"ticks", "best"},
		Rules:      1,
		Agents:     len(players),
		RunBytes:   1000,
		StateBytes: 100,
	}
}

// Declared implements [sim.Game].
func (g *Game) Declared() []ai.Param { return g.params }

// Vary implements [sim.Game].
func (g *Game) Vary(set ...string) (sim.Game, error) { return g.with(set) }

// Sources implements [sim.Loaded].
func (g *Game) Sources() map[string][]byte { return map[string][]byte{g.path: g.text} }

// MainFile implements [sim.Loaded].
func (g *Game) MainFile() string { return g.path }

// Rewrite implements [sim.Rewriter].
func (g *Game) Rewrite(set ...string) (map[string][]byte, error) {
	doc, err := yamltext.Open(g.text)
	if err != nil {
		return nil, err
	}
	for _, setting := range set {
		p, text, err := g.find(setting)
		if err != nil {
			return nil, err
		}
		place := yamltext.Path{}.Key("params").Key(p.Name.Value)
		if doc.Get(place.Key("value")).Exists() {
			place = place.Key("value")
		}
		err = doc.Set(place, yamltext.Typed(text))
		if err != nil {
			return nil, err
		}
	}
	return map[string][]byte{g.path: doc.Bytes()}, nil
}

// Written implements [sim.Rewriter].
func (g *Game) Written(name string) []string {
	p, _, err := g.find(name)
	if err != nil {
		return nil
	}
	return []string{p.Written.Value}
}

// ReadFile implements [sim.Rewriter].
func (*Game) ReadFile(path string) ([]byte, error) { return readFile(path) }

// Options implements [sim.Editable].
func (g *Game) Options() sim.Options { return g.options }

// Reopen implements [sim.Editable].
func (*Game) Reopen(path string, options sim.Options) (sim.Editable, error) {
	return open(path, options)
}

// SameWorld implements [sim.Editable].
func (*Game) SameWorld(other sim.Game) bool {
	_, same := other.(*Game)
	return same
}

// Programs implements [sim.Editable].
func (g *Game) Programs() []*ai.Program { return []*ai.Program{g.brain} }

// Latest implements [sim.Editable].
func (g *Game) Latest(string, *ai.Program) *ai.Program { return g.brain }

// Params implements [sim.Editable].
func (g *Game) Params() []ai.Param { return slices.Clone(g.params) }

// OwnParams implements [sim.Editable].
func (*Game) OwnParams(string) []ai.Param { return nil }

// Links implements [sim.Movable].
func (*Game) Links() []brainfile.Link { return nil }

// Relocate implements [sim.Movable].
func (g *Game) Relocate(moves map[string]string) (map[string][]byte, error) {
	moved := map[string][]byte{}
	if to, ok := moves[g.path]; ok {
		moved[to] = g.text
	}
	return moved, nil
}

// Folder implements [sim.Movable].
func (g *Game) Folder(folder string) map[string]string {
	return map[string]string{g.path: filepath.Join(folder, filepath.Base(g.path))}
}
