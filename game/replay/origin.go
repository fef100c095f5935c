package replay

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
)

// These types are part of the file formats, so their fields keep their names.
type (
	// origin is all that decides a run.
	origin struct {
		Scenario sources
		Seed     uint64
		Changes  []change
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
		Holds  bool // gob cannot tell empty hands from none
		Hands  scenario.Hands
		Set    string
		Reload *sources
		Poke   *scenario.Poke
	}
)

func sourcesOf(s *scenario.Scenario) sources {
	kept := sources{Path: filepath.ToSlash(s.Path), Set: s.Set, Mock: s.Mock}
	for _, path := range slices.Sorted(maps.Keys(s.Sources())) {
		kept.Files = append(kept.Files, file{filepath.ToSlash(path), s.Sources()[path]})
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

func (s *sources) load(options scenario.Options) (*scenario.Scenario, error) {
	options.ReadFile, options.Set, options.Mock = s.readFile, slices.Concat(s.Set, options.Set), slices.Concat(s.Mock, options.Mock)
	return scenario.Load(filepath.FromSlash(s.Path), options)
}

func originOf(run *scenario.Run) origin {
	o := origin{Scenario: sourcesOf(run.Origin()), Seed: run.World.Seed}
	for _, c := range run.History() {
		kept := change{Tick: c.Tick, Set: c.Set, Poke: c.Poke, Holds: c.Hands != nil}
		if c.Hands != nil {
			kept.Hands = *c.Hands
		}
		if c.Reload != nil {
			kept.Reload = new(sourcesOf(c.Reload))
		}
		o.Changes = append(o.Changes, kept)
	}
	return o
}

func (o *origin) load(options scenario.Options) (s *scenario.Scenario, history []scenario.Change, err error) {
	if s, err = o.Scenario.load(options); err != nil {
		return nil, nil, err
	}
	for i, kept := range o.Changes {
		c := scenario.Change{Tick: kept.Tick, Set: kept.Set, Poke: kept.Poke}
		switch {
		case i > 0 && kept.Tick < o.Changes[i-1].Tick:
			return nil, nil, errors.New("the file is damaged: its changes are out of order")
		case kept.Holds:
			c.Hands = &kept.Hands
		case kept.Reload != nil:
			if c.Reload, err = kept.Reload.load(options); err != nil {
				return nil, nil, err
			}
		}
		history = append(history, c)
	}
	return s, history, nil
}
