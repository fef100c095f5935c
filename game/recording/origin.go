package recording

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
)

// These types are part of the file formats, so their fields keep their names.
type (
	// origin is all that decides a run.
	origin struct {
		Scenario sources
		Seed     uint64
		Changes  []change
		TickRate int
		Rules    int // see sim.About
	}
	sources struct {
		Path      string
		Files     []file
		Set, Mock []string
	}
	file struct {
		Path string // with slashes
		Text []byte
	}
	change struct {
		Tick   ai.Tick
		Kind   string
		Hands  sim.Input
		Set    string
		Reload *sources
		Poke   *sim.Poke
		Holds  bool // what version 1 has in place of a kind
	}
)

// The kinds of change.
const (
	inputChange  = "input"
	setChange    = "set"
	reloadChange = "reload"
	pokeChange   = "poke"
)

func (o *origin) migrateFrom1() {
	o.TickRate = 60
	o.Rules = 1
	for i := range o.Changes {
		switch c := &o.Changes[i]; {
		case c.Holds:
			c.Kind = inputChange
		case c.Reload != nil:
			c.Kind = reloadChange
		case c.Poke != nil:
			c.Kind = pokeChange
		default:
			c.Kind = setChange
		}
	}
}

func sourcesOf(game sim.Game) sources {
	about := game.About()
	kept := sources{Set: about.Set, Mock: about.Mock}
	if loaded, ok := game.(sim.Loaded); ok {
		kept.Path = filepath.ToSlash(loaded.MainFile())
	}
	files := sim.Sources(game)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		kept.Files = append(kept.Files, file{filepath.ToSlash(path), files[path]})
	}
	return kept
}

// readFile reads only what is kept, so a stranger's file can reach nothing on the disk.
func (s *sources) readFile(path string) ([]byte, error) {
	for _, f := range s.Files {
		if f.Path == filepath.ToSlash(path) {
			return f.Text, nil
		}
	}
	return nil, fs.ErrNotExist
}

func (s *sources) load(load sim.Loader, options sim.Options) (sim.Game, error) {
	options.ReadFile = s.readFile
	options.Set = slices.Concat(s.Set, options.Set)
	options.Mock = slices.Concat(s.Mock, options.Mock)
	return load(filepath.FromSlash(s.Path), options)
}

func originOf(run sim.Steered) origin {
	game, start := run.Began()
	o := origin{Scenario: sourcesOf(game), Seed: start.Seed, TickRate: ai.TicksPerSecond, Rules: game.About().Rules}
	for _, c := range run.History() {
		kept := change{Tick: c.Tick}
		switch {
		case c.Input != nil:
			kept.Kind = inputChange
			kept.Hands = *c.Input
		case c.Reload != nil:
			kept.Kind = reloadChange
			kept.Reload = new(sourcesOf(c.Reload))
		case c.Poke != nil:
			kept.Kind = pokeChange
			kept.Poke = c.Poke
		default:
			kept.Kind = setChange
			kept.Set = c.Set
		}
		o.Changes = append(o.Changes, kept)
	}
	return o
}

func (o *origin) load(load sim.Loader, options sim.Options) (s sim.Game, history []sim.Change, err error) {
	if o.TickRate != ai.TicksPerSecond {
		return nil, nil, fmt.Errorf("it was made at %d ticks a second, and this Arena runs at %d", o.TickRate, ai.TicksPerSecond)
	}
	s, err = o.Scenario.load(load, options)
	if err != nil {
		return nil, nil, err
	}
	for i, kept := range o.Changes {
		if i > 0 && kept.Tick < o.Changes[i-1].Tick {
			return nil, nil, errors.New("the file is damaged: its changes are out of order")
		}
		c, err := kept.load(load, options)
		if err != nil {
			return nil, nil, err
		}
		history = append(history, c)
	}
	return s, history, nil
}

func (kept change) load(load sim.Loader, options sim.Options) (c sim.Change, err error) {
	c.Tick = kept.Tick
	switch {
	case kept.Kind == inputChange:
		c.Input = &kept.Hands
	case kept.Kind == setChange:
		c.Set = kept.Set
	case kept.Kind == pokeChange && kept.Poke != nil:
		c.Poke = kept.Poke
	case kept.Kind == reloadChange && kept.Reload != nil:
		c.Reload, err = kept.Reload.load(load, options)
	default:
		err = fmt.Errorf("it holds a change of the kind %q, which this Arena does not know; a later one may", kept.Kind)
	}
	return c, err
}
