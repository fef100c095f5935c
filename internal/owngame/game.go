package owngame

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
	"github.com/btarena/arena/internal/gamefiles"
)

// Game is a game's brains, compiled, with a test file if there is one.
type Game struct {
	shelf
	rules *Rules
	start sim.Start
	alone *ai.Program // the brain that runs with no world, if that is all

	values   []string // the game's own, by name
	agents   int      // at the start
	checks   *checks.Set
	ownEnds  checks.Outcome // which of the two the game decides, and not the file
	timeline []entry
	actions  *host.Program // holds the timeline's expressions
	warnings source.Problems
}

var _ sim.Editable = (*Game)(nil)

// secondsName is that of the value which every game has: how long the run has lasted.
const secondsName = "seconds"

// About implements [sim.Game].
func (g *Game) About() sim.About {
	const usualAgents = 1000 // a world's tick costs an unknown amount, and more agents may come
	about := sim.About{
		Name:      g.rules.Name,
		Seed:      g.start.Seed,
		Duration:  g.start.Duration,
		Set:       g.options.Set,
		Mock:      g.options.Mock,
		Metrics:   g.checks.MetricNames(),
		Rules:     g.rules.Version,
		Spawns:    true,
		Foreign:   true,
		TurnBased: g.rules.TurnBased,
		Agents:    max(g.agents, usualAgents),
	}
	if g.alone != nil {
		about.Agents = 1
	}
	if g.path != "" {
		about.Name = strings.TrimSuffix(filepath.Base(g.path), filepath.Ext(g.path))
	}
	return about
}

// HasWorld is false of a test of one brain.
func (g *Game) HasWorld() bool { return g.alone == nil }

// Vary implements [sim.Game].
func (g *Game) Vary(set ...string) (_ sim.Game, err error) {
	next := *g
	next.shelf, err = g.varied(set)
	if err == nil {
		err = next.accepts(next.settingsAfter(0))
	}
	return editable(&next, err)
}

func (g *Game) accepts(set settings) error {
	return cmp.Or(g.check(set), g.checks.Program.Accepts(g.wide(set)), g.actions.Accepts(g.wide(set)))
}

// wide returns the parameters of the game itself, and those that a test's expressions read.
func (g *Game) wide(set settings) ai.Params {
	params := ai.Params{}
	for _, p := range g.own {
		params.Put(p)
	}
	maps.Copy(params, set.of(""))
	return params
}

// settingsAfter returns the settings once the timeline's first entries have happened.
func (g *Game) settingsAfter(entries int) settings {
	set := slices.Clone(g.inFile)
	for _, e := range g.timeline[:entries] {
		set = append(set, e.settings...)
	}
	return append(set, g.given...)
}

// Rewrite implements [sim.Rewriter].
func (g *Game) Rewrite(set ...string) (map[string][]byte, error) {
	for _, text := range set {
		name, _, _ := strings.Cut(text, "=")
		wanted := newSetting(ai.Param{Name: source.Text{Value: name}})
		for _, e := range g.timeline {
			if i := slices.IndexFunc(e.settings, func(s setting) bool { return s.name == wanted.name }); i >= 0 {
				return nil, gamefiles.ChangedLater(e.settings[i].Name.Pos, text)
			}
		}
		if g.placesOf(name) == nil {
			return nil, source.Errorf(source.Pos{File: g.rules.Name}, "no file has a value for %s alone; give it one under params in a test file", name)
		}
	}
	return gamefiles.Rewrite(g, g.placesOf, set)
}

// ReadFile implements [sim.Rewriter].
func (g *Game) ReadFile(path string) ([]byte, error) { return g.rules.ReadFile(path) }

// Reopen implements [sim.Editable].
func (g *Game) Reopen(path string, options sim.Options) (sim.Editable, error) {
	return editable(g.rules.Load(path, options))
}

// SameWorld implements [sim.Editable]. A world differs if Start has read a parameter that does.
func (g *Game) SameWorld(other sim.Game) bool {
	next, same := other.(*Game)
	if !same || g.start.Seed != next.start.Seed || g.HasWorld() != next.HasWorld() {
		return false
	}
	theirs := next.wide(next.settingsAfter(0))
	for name, p := range g.wide(g.settingsAfter(0)) {
		if _, shapes := g.rules.shaping.Load(name); shapes && p.Value.Float != theirs[name].Value.Float {
			return false
		}
	}
	return true
}

// Latest implements [sim.Editable].
func (g *Game) Latest(_ string, running *ai.Program) *ai.Program { return g.version(running) }

// version goes by the name, so that a world can keep the programs that it started with.
func (g *Game) version(p *ai.Program) *ai.Program {
	for _, own := range g.programs {
		if own.Name == p.Name {
			return own
		}
	}
	return p
}
