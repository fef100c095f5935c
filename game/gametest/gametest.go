// Package gametest tests the AI of a game of your own from go test, with no display:
//
//	func TestTheBroodRages(t *testing.T) {
//		g := gametest.Load(t, waves, "", "brood.health=20")
//		g.Until(`is_set(brood) and in_state(brood, "Raging")`, "40s")
//		g.Assert("score > 0")
//	}
//
// Expressions are those of a test file's expectations. A failure prints their values, and why each
// agent that they name is doing what it is.
//
// The package adds the flag -update, which writes golden traces anew.
package gametest

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/own"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/gamefiles"
)

// Game is a run of your own game under test.
type Game[W, I any] struct {
	*Sim
	// World and Crowd are there to read, and to change between ticks. A brain that is tested alone has no world.
	World W
	Crowd *ai.Crowd
}

// Load starts a game with settings such as "speed=200". The path is that of a test file; or of a
// brain, which then runs with no world; or empty.
func Load[W, I any](t testing.TB, game own.Game[W, I], path string, set ...string) *Game[W, I] {
	t.Helper()
	return LoadWith(t, game, path, Options{Set: set})
}

// Options are the ways to change how a game starts.
type Options struct {
	// Set and Mock are as for the flags --set and --mock, such as "walk=failure" and "distance()=300".
	Set, Mock []string
	// Seed is used in place of the file's, unless it is zero.
	Seed uint64
}

// LoadWith is [Load] with mocks, or another seed.
func LoadWith[W, I any](t testing.TB, game own.Game[W, I], path string, options Options) *Game[W, I] {
	t.Helper()
	loaded, err := game.Rules().LoadGame(path, sim.Options{Set: options.Set, Mock: options.Mock})
	if err != nil {
		t.Fatal(err)
	}
	s := begin(t, loaded, options.Seed)
	return &Game[W, I]{s, game.WorldOf(s.run), s.run.Crowd()}
}

func begin(t testing.TB, game sim.Game, seed uint64) *Sim {
	t.Helper()
	run, err := game.Begin(sim.Start{Seed: cmp.Or(seed, game.About().Seed), Duration: game.About().Duration})
	if err != nil {
		t.Fatal(err)
	}
	return New(t, run.(Run))
}

// Hold gives the game an input on each step from now on, as a person would, in place of its bot or its timeline.
func (g *Game[W, I]) Hold(input I) {
	g.t.Helper()
	text, err := json.Marshal(&input)
	g.must(err)
	g.must(g.run.Apply(sim.Change{Input: &sim.Input{Data: string(text)}}))
}

// Deterministic ends the test, naming the first tick that differs, unless two runs of the game agree, and so
// do runs that have been saved and loaded.
func (s *Sim) Deterministic() {
	s.t.Helper()
	game, start := s.run.Began()
	s.must(explain.CheckDeterminism(s.t.Context(), game, start))
}

// Folder does what the command test does for a folder, with a subtest for each file.
func Folder[W, I any](t *testing.T, game own.Game[W, I], folder string) {
	t.Helper()
	rules := game.Rules()
	found, err := rules.Format().FindTests([]string{folder})
	if err != nil {
		t.Fatal(err)
	}
	Each(t, folder, found, func(t *testing.T, path string) {
		t.Helper()
		loaded, err := rules.LoadTest(path, sim.Options{})
		if err != nil {
			t.Fatal(err)
		}
		s := begin(t, loaded, 0)
		s.Deterministic()
		s.Finish()
	})
}

// Each runs a parallel subtest for each test file that has been found under a folder.
func Each(t *testing.T, folder string, found *gamefiles.Found, test func(t *testing.T, path string)) {
	t.Helper()
	if len(found.Tests) == 0 {
		t.Fatalf("found no file with expect under %s", folder)
	}
	if passedOver := found.PassedOver(); passedOver != "" {
		t.Log(passedOver)
	}
	for _, path := range found.Tests {
		t.Run(strings.TrimPrefix(filepath.ToSlash(path), filepath.ToSlash(filepath.Clean(folder))+"/"), func(t *testing.T) {
			t.Helper()
			t.Parallel()
			test(t, path)
		})
	}
}
