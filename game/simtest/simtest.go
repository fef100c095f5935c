// Package simtest tests brains from go test, with no display:
//
//	func TestGuardNotices(t *testing.T) {
//		sim := simtest.Load(t, "hello", "threshold=600")
//		sim.Until(`color(guard) == "blue"`, "3s")
//		sim.Assert("guard.Distance <= 600")
//	}
//
// Expressions are those of a scenario's expectations. A failure prints their values,
// and why each pawn that they name is doing what it is.
//
// The package adds the flag -update, which writes golden traces anew.
package simtest

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/gametest"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/pawn"
)

// Update is the flag -update, for golden files of your own too.
var Update = gametest.Update

// Sim is a scenario under test. Its methods end the test if anything goes wrong. Those that any game
// has are [gametest.Sim]'s: Step, For, Until, Finish, Assert, Value, Why, Set, Send and Golden.
type Sim struct {
	*gametest.Sim
	Run *scenario.Run

	t testing.TB
}

// Load starts a scenario file or a built-in, with settings such as "threshold=600".
func Load(t testing.TB, name string, set ...string) *Sim {
	t.Helper()
	return LoadWith(t, name, scenario.Options{Set: set})
}

// LoadWith is [Load] with a registry of your own, or with mocks.
func LoadWith(t testing.TB, name string, options scenario.Options) *Sim {
	t.Helper()
	s, err := scenario.Load(name, options)
	must(t, err)
	run, err := s.Start(s.Seed)
	must(t, err)
	return &Sim{gametest.New(t, run), run, t}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Folder runs each scenario under a folder that has expect, as a subtest. A file that looks
// like a scenario and does not load fails.
func Folder(t *testing.T, folder string, options scenario.Options) {
	t.Helper()
	found, err := scenario.FindTests([]string{folder}, options.Registry)
	must(t, err)
	gametest.Each(t, folder, found, func(t *testing.T, path string) {
		t.Helper()
		test := LoadWith(t, path, options)
		must(t, test.Run.CheckExpectations())
		test.Finish()
	})
}

// Pawn returns the controller of a pawn, such as "guard" or "guards[2]".
func (s *Sim) Pawn(name string) controller.AIController {
	s.t.Helper()
	c, err := s.Run.Pawn(name)
	must(s.t, err)
	return c
}

// Teleport puts a pawn somewhere else.
func (s *Sim) Teleport(name string, x, y float64) {
	s.t.Helper()
	must(s.t, s.Run.World.Stage.Teleport(s.Pawn(name).Actor, gmath.Vec{X: x, Y: y}))
}

// Hold holds just these keys down, such as "D" and "Shift", until it is called again.
func (s *Sim) Hold(keys ...string) {
	s.t.Helper()
	var input sim.Input
	for _, name := range keys {
		key, known := pawn.KeyNamed(name)
		if !known {
			s.t.Fatalf("there is no key called %s; the keys are %v", name, pawn.KeyNames)
		}
		input.Keys |= 1 << key
	}
	s.Run.Hold(input)
}
