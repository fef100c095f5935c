// Package scenario turns a file into a running world, with its timeline,
// expectations and metrics.
//
//	s, err := scenario.Load("hello", scenario.Options{Set: []string{"threshold=600"}})
//	run, err := s.Start(s.Seed)
//	err = run.Finish()
//	fmt.Println(run.Metrics(), run.Failures(), run.World.Hash())
//
// A [Scenario] is compiled once and never changes; each [Run] has its own world.
package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/internal/level"
)

// Options are the ways to change how a scenario loads. The registry is controller.NewRegistry(),
// and files are read by [ReadFile], unless others are given.
type Options = sim.Options

// files is a scenario as read, before any setting is applied.
type files struct {
	name, path string
	worldPath  string // its own, or its base's
	options    Options
	doc        document
	loader     *brainfile.Loader
	params     []ai.Param
	tiles      *tiles
	level      *level.Level
	levelFiles []string // its own, and then those that it names
	templates  []*pawnDecl
	sources    map[string][]byte
}

func newLoader(o Options, sources map[string][]byte) *brainfile.Loader {
	if o.Registry == nil {
		o.Registry = controller.NewRegistry()
	}
	if o.ReadFile == nil {
		o.ReadFile = ReadFile
	}
	loader := brainfile.NewLoader(o.Registry, &source.Report{})
	loader.Builtins = builtins("brains")
	loader.ReadFile = func(path string) ([]byte, error) {
		text, err := o.ReadFile(path)
		if err == nil {
			sources[path] = text
		}
		return text, err
	}
	return loader
}

// find reads a file, or else the built-in of that name. It returns the path read.
func find(loader *brainfile.Loader, name, what string, builtin map[string]string) (string, []byte, error) {
	path := filepath.Clean(name)
	text, err := loader.ReadFile(path)
	if embedded, ok := builtin[source.Name(name)]; ok && err != nil {
		path = filepath.Clean(embedded)
		text, err = loader.ReadFile(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		hint := source.Hint(name, slices.Values(slices.Sorted(maps.Keys(builtin))))
		if _, err := loader.ReadFile(path + ".yaml"); err == nil {
			hint = fmt.Sprintf("; did you mean %q?", name+".yaml")
		} else if filepath.Ext(name) != "" {
			hint = ""
		}
		return "", nil, source.Errorf(source.Pos{File: name}, "no such file or built-in %s%s", what, hint)
	}
	if err != nil {
		return "", nil, source.Errorf(source.Pos{File: name}, "cannot read it: %v", err)
	}
	return path, text, nil
}

// Load reads and compiles a scenario file, or a built-in scenario. The error is a
// [source.Problems] that lists every mistake.
func Load(name string, options Options) (*Scenario, error) {
	f := &files{options: options, sources: map[string][]byte{}}
	f.loader = newLoader(options, f.sources)
	path, text, err := find(f.loader, name, "scenario", builtins("scenarios"))
	if err != nil {
		return nil, err
	}
	f.path = path
	f.name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	v := brainfile.Parse(f.loader.Report, path, text)
	if brainfile.IsBrain(v) {
		return nil, source.Errorf(v.Pos, "this is a brain, not a scenario; name it as the brain of a pawn in one")
	}
	if v.Kind == source.Empty {
		return nil, source.Errorf(v.Pos, "the file is empty; arena new makes a scenario to start from")
	}
	f.read(v)
	return f.compile(f.loader.Report, options.Set)
}

// Read is [Load] for text. The name is its path in errors, and for files beside it.
func Read(name, text string, options Options) (*Scenario, error) {
	others := options.ReadFile
	if others == nil {
		others = ReadFile
	}
	options.ReadFile = func(path string) ([]byte, error) {
		if path == filepath.Clean(name) {
			return []byte(text), nil
		}
		return others(path)
	}
	return Load(name, options)
}

func (f *files) read(v *source.Value) {
	file := f.decode(v)
	file.Define(f.doc.Brains)
	f.params = host.ReadParams(file.Report, f.doc.Params)
	f.readMap(file)
	f.doc.Mocks = append(f.doc.Mocks, gamefiles.ReadMocks(file.Report, f.options.Mock)...)
	f.nameTemplates()
	f.namePawns(file.Report)
	for _, p := range slices.Concat(f.doc.Pawns, f.templates) {
		p.brain = file.Brain(p.Brain)
	}
}

// LoadBrain reads and compiles a brain file or a built-in brain on its own, as if
// in a world with a player and no other names. It also returns the warnings.
func LoadBrain(name string, options Options) (*ai.Program, source.Problems, error) {
	loader := newLoader(options, map[string][]byte{})
	path, _, err := find(loader, name, "brain", loader.Builtins)
	if err != nil {
		return nil, nil, err
	}
	compiler := newCompiler(loader.Registry, loader.Report)
	compiler.Cast[game.PlayerName].First = 0
	program, err := loader.CompileWith(compiler, path)
	return program, loader.Warnings(), err
}
