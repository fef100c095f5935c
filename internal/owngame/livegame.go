package owngame

import (
	"bytes"
	"errors"
	"io/fs"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/gamefiles"
)

// liveGame is the brains of a [Live] run, as some version of their files has them.
type liveGame struct {
	shelf
	live *Live
}

var _ sim.Editable = (*liveGame)(nil)

// open loads the next version. A brain that is new to it is taken as the game has loaded it.
func (g *liveGame) open(options sim.Options) (*liveGame, error) {
	next := &liveGame{shelf: newShelf(options, g.ReadFile), live: g.live}
	for i, root := range g.live.roots {
		origin := brainfile.OriginOf(root)
		program := root
		switch {
		case origin == nil:
		case i >= len(g.programs):
			for path, text := range origin.Texts {
				if next.sources[path] == nil {
					next.sources[path] = text
				}
			}
		default:
			var err error
			program, err = next.load(root, origin)
			if err != nil {
				return nil, err
			}
		}
		next.programs = append(next.programs, program)
	}
	var err error
	next.given, err = settings{}.with(options.Set...)
	if err != nil {
		return nil, err
	}
	return next, next.check(next.given)
}

// load returns the game's own program for as long as its files are as they were.
func (g *liveGame) load(root *ai.Program, origin *brainfile.Origin) (*ai.Program, error) {
	isSame := true
	for path, was := range origin.Texts {
		text, err := g.read(path)
		isSame = isSame && err == nil && bytes.Equal(text, was)
	}
	if isSame {
		return root, nil
	}
	loader := brainfile.NewLoader(origin.Registry, &source.Report{})
	loader.ReadFile = g.read
	program, err := loader.Compile(origin.Path)
	if err == nil {
		host.ProgramOf(program).Origin = origin
	}
	return program, err
}

// ReadFile implements [sim.Rewriter]. A file that is not on the disk is as the game has embedded it.
func (g *liveGame) ReadFile(path string) ([]byte, error) {
	text, err := brainfile.ReadFile(path)
	for i := 0; errors.Is(err, fs.ErrNotExist) && i < len(g.live.roots); i++ {
		if origin := brainfile.OriginOf(g.live.roots[i]); origin != nil && origin.Texts[path] != nil {
			return origin.Texts[path], nil
		}
	}
	return text, err
}

func (g *liveGame) About() sim.About {
	return sim.About{Name: "brains", Set: g.options.Set, Spawns: true, Foreign: true, Live: true}
}

func (g *liveGame) Vary(set ...string) (sim.Game, error) {
	varied, err := g.varied(set)
	return editable(&liveGame{varied, g.live}, err)
}

func (g *liveGame) Begin(sim.Start) (sim.Run, error) { return g.live, nil }

func (g *liveGame) Rewrite(set ...string) (map[string][]byte, error) {
	return gamefiles.Rewrite(g, g.placesOf, set)
}

func (g *liveGame) Reopen(_ string, options sim.Options) (sim.Editable, error) {
	return editable(g.open(options))
}

func (*liveGame) SameWorld(sim.Game) bool { return true }

func (g *liveGame) Latest(_ string, running *ai.Program) *ai.Program {
	if i := g.live.meet(running); i < len(g.programs) && brainfile.OriginOf(running) != nil {
		return g.programs[i]
	}
	return running
}
