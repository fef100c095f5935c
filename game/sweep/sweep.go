package sweep

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/workers"
)

// MaxRuns is the most runs that a sweep may have.
const MaxRuns = 100_000_000

// Sweep is every combination of some values, each run with the same seeds. The runs are
// numbered from 0, with the seed changing fastest and the first axis slowest.
type Sweep struct {
	// Scenario is a *scenario.Scenario, or a game of your own.
	Scenario sim.Game
	Axes     []Axis
	// The seeds are FirstSeed and those after it.
	FirstSeed uint64
	Seeds     int
	// Of Shards, this one takes the runs whose number leaves Shard over. Zero is one shard.
	Shard, Shards int
	// Threads is all cores unless it is given. No result depends on it.
	Threads int
}

// Row is the result of one run.
type Row struct {
	Run     int
	Values  []string // one for each axis
	Seed    uint64
	Metrics []float64 // NaN where there is none
	Passed  bool
	Hash    sim.Hash
	Error   string // what stopped it, if anything did
	Rolled  bool   // unless it is known that the seed had no part in it
}

// Runs returns the number of runs in all shards together.
func (s *Sweep) Runs() int {
	runs := s.Seeds
	for _, axis := range s.Axes {
		runs = min(runs*len(axis.Values), MaxRuns+1)
	}
	return runs
}

func (s *Sweep) shards() int { return max(s.Shards, 1) }

// Len returns the number of runs in this shard.
func (s *Sweep) Len() int { return (s.Runs() - s.Shard + s.shards() - 1) / s.shards() }

func (s *Sweep) checkSize() error {
	switch {
	case s.Seeds < 1 || s.Seeds > MaxRuns:
		return source.Errorf(source.Pos{File: "--seeds"}, "it is from 1 to %d", MaxRuns)
	case s.Runs() > MaxRuns:
		return source.Errorf(source.Pos{File: "sweep"}, "it is too large: the limit is %d runs", MaxRuns)
	case s.Shard < 0 || s.Shard >= s.shards():
		return source.Errorf(source.Pos{File: "--shard"}, "shards count from 0, so of %d the last is %d", s.shards(), s.shards()-1)
	}
	return nil
}

// Check refuses a sweep that is too large, or that has a value that the scenario does not take.
func (s *Sweep) Check() error {
	if err := s.checkSize(); err != nil {
		return err
	}
	for i, axis := range s.Axes {
		same := func(name string) bool { return source.Name(name) == source.Name(axis.Name) }
		switch {
		case len(axis.Values) == 0:
			return badVary(axis.Name, "the range is empty")
		case same("seed") || slices.ContainsFunc(s.Axes[:i], func(a Axis) bool { return same(a.Name) }):
			return badVary(axis.Name, "there is already a column of that name")
		case slices.ContainsFunc(s.Scenario.About().Set, func(set string) bool { return same(strings.Split(set, "=")[0]) }):
			return badVary(axis.Name, "it is also given to --set")
		}
		const mostTried = 50 // a value among the rest that is refused gives rows that say so
		for j := 0; j < len(axis.Values); j += max(1, min(len(axis.Values)/mostTried, len(axis.Values)-1-j)) {
			if _, err := s.Scenario.Vary(axis.Name + "=" + axis.Values[j]); err != nil {
				return badVary(axis.Name+"="+axis.Values[j], "%s", strings.TrimPrefix(err.Error(), "--set "+axis.Name+"="+axis.Values[j]+": "))
			}
		}
	}
	return nil
}

// ID is the same for two sweeps, or shards of one, that would give the same rows under the same rules. A game
// that is not made of files is known by its facts, its parameters and the brains that it starts with; if
// its Go code changes, raise [sim.About.Rules].
func (s *Sweep) ID() string {
	var texts []uint64 // not the paths, which may differ from one machine to the next
	for text := range maps.Values(sim.Sources(s.Scenario)) {
		texts = append(texts, xxh3.Hash(text))
	}
	if texts == nil {
		texts = append(texts, identify(s.Scenario))
	}
	if s.Scenario.About().Foreign {
		texts = append(texts, sample(s.Scenario))
	}
	slices.Sort(texts)
	return fmt.Sprintf("s%012x", xxh3.HashString(fmt.Sprintf("%x %q %q %q %d %d", texts, s.Scenario.About().Set, s.Scenario.About().Mock, s.Axes, s.FirstSeed, s.Seeds))>>16) +
		paramsMark(s.Columns().Params)
}

// sample stands for a game's Go code, most changes to which alter how a run ends.
func sample(game sim.Game) uint64 {
	run, err := game.Begin(game.About().Start())
	if err != nil || sim.Finish(context.Background(), run, nil) != nil { // the rows say why
		return 0
	}
	return uint64(sim.HashOf(run))
}

func identify(game sim.Game) uint64 {
	about := game.About()
	facts := fmt.Sprintf("%q %d %q", about.Name, about.Duration, about.Metrics)
	params := game.Declared()
	if run, err := game.Begin(about.Start()); err == nil { // otherwise the rows say why not
		for _, p := range host.CrowdOf(run.Crowd()).Programs() {
			facts += fmt.Sprintf(" %x", p.Fingerprint())
			params = slices.Concat(params, p.Params)
		}
	}
	for _, p := range params {
		facts += fmt.Sprintf(" %q=%q", p.Name.Value, p.Value)
	}
	return xxh3.HashString(facts)
}

func (s *Sweep) values(combination int) []string {
	values := make([]string, len(s.Axes))
	for i, axis := range slices.Backward(s.Axes) {
		values[i] = axis.Values[combination%len(axis.Values)]
		combination /= len(axis.Values)
	}
	return values
}

// Run does this shard's runs but for the first few, and gives them to emit in order, a few
// at a time. Its memory does not grow with their number.
func (s *Sweep) Run(ctx context.Context, skip int, emit func([]Row) error) error {
	if err := s.checkSize(); err != nil {
		return err
	}
	threads := s.Threads
	if threads < 1 {
		threads = runtime.GOMAXPROCS(0)
	}
	threads = s.Scenario.About().RunsThatFit(min(threads, s.Len()-skip))
	return workers.InOrder(ctx, threads, skip, s.Len(), s.newWorker, emit)
}
