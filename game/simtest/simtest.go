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
	"cmp"
	"context"
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/pawn"
)

// Update is the flag -update, for golden files of your own too.
var Update = flag.Bool("update", false, "write golden files anew")

// Sim is a run under test. Its methods end the test if anything goes wrong.
type Sim struct {
	Run *scenario.Run

	t         testing.TB
	witnesses []*inspect.Witness // of the first few pawns
	golden    *inspect.TraceWriter
}

const mostWitnessed = 64

// Load starts a scenario file or a built-in, with settings such as "threshold=600".
func Load(t testing.TB, name string, set ...string) *Sim {
	t.Helper()
	return LoadWith(t, name, scenario.Options{Set: set})
}

// LoadWith is [Load] with a registry of your own, or with mocks.
func LoadWith(t testing.TB, name string, options scenario.Options) *Sim {
	t.Helper()
	test := &Sim{t: t}
	s, err := scenario.Load(name, options)
	test.must(err)
	test.Run, err = s.Start(s.Seed)
	test.must(err)
	var witnessed []ai.Actor
	for a := range ai.Actor(min(test.Run.World.Crowd.Len(), mostWitnessed)) {
		witnessed = append(witnessed, a)
		test.witnesses = append(test.witnesses, inspect.NewWitness(test.Run.World.Crowd, a))
	}
	test.Run.World.Trace(test.note, witnessed...)
	return test
}

func (s *Sim) note(r *ai.Record) {
	if int(r.Actor) < len(s.witnesses) {
		s.witnesses[r.Actor].Note(r)
	}
	// A reason is for people to read, and rewording one is no change of behaviour.
	if s.golden != nil && (r.Kind != ai.CauseRecord || r.Text != ai.ByTask) {
		plain := *r
		plain.Reason = ""
		s.golden.Write(&plain)
	}
}

// Folder runs each scenario under a folder that has expect, as a subtest. A file that looks
// like a scenario and does not load fails.
func Folder(t *testing.T, folder string, options scenario.Options) {
	t.Helper()
	found, err := scenario.FindTests([]string{folder}, options.Registry)
	if err != nil || len(found.Tests) == 0 {
		t.Fatalf("found no scenario with expect under %s (%v)", folder, err)
	}
	if passedOver := found.PassedOver(); passedOver != "" {
		t.Log(passedOver)
	}
	for _, name := range found.Tests {
		t.Run(strings.TrimPrefix(filepath.ToSlash(name), filepath.ToSlash(filepath.Clean(folder))+"/"), func(t *testing.T) {
			t.Helper()
			t.Parallel()
			test := LoadWith(t, name, options)
			test.must(test.Run.CheckExpectations())
			test.Finish()
		})
	}
}

func (s *Sim) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Pawn returns the controller of a pawn, such as "guard" or "guards[2]".
func (s *Sim) Pawn(name string) controller.AIController {
	s.t.Helper()
	c, err := s.Run.Pawn(name)
	s.must(err)
	return c
}

// Set changes a parameter, given as "name=value" or "pawn.name=value".
func (s *Sim) Set(setting string) {
	s.t.Helper()
	s.must(s.Run.Set(setting))
}

// Teleport puts a pawn somewhere else.
func (s *Sim) Teleport(name string, x, y float64) {
	s.t.Helper()
	s.must(s.Run.World.Stage.Teleport(s.Pawn(name).Actor, gmath.Vec{X: x, Y: y}))
}

// Send delivers an event to a pawn on the next tick.
func (s *Sim) Send(name, event string) {
	s.t.Helper()
	s.must(s.Run.World.Crowd.Send(ai.EventNamed(event), ai.None, s.Pawn(name).Actor))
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

// Step runs some ticks.
func (s *Sim) Step(ticks int) {
	s.t.Helper()
	for range ticks {
		if err := s.Run.Tick(); err != nil {
			s.t.Fatal(err)
		}
	}
}

// For runs for a duration, such as "2s".
func (s *Sim) For(duration string) {
	s.t.Helper()
	s.Step(s.ticks(duration))
}

func (s *Sim) ticks(duration string) int {
	s.t.Helper()
	value, err := ai.ParseValue(duration)
	s.must(err)
	value, err = value.To(ai.Type{Kind: ai.Float})
	s.must(err)
	return int(ai.Seconds(value.Float))
}

// Why says what a pawn is doing and why, as "arena why" does.
func (s *Sim) Why(name string) string {
	s.t.Helper()
	return s.why(s.Pawn(name).Actor)
}

func (s *Sim) why(a ai.Actor) string {
	if int(a) >= len(s.witnesses) {
		return "Only the first pawns are followed here; ask arena why about " + s.Run.World.Crowd.Name(a) + ".\n"
	}
	return explain.Why(s.Run, s.witnesses[a])
}

func (s *Sim) probe(expression string) *scenario.Probe {
	s.t.Helper()
	probe, err := s.Run.Probe(source.Code{Value: expression})
	s.must(err)
	return probe
}

// Value returns what an expression is now.
func (s *Sim) Value(expression string) ai.Value {
	s.t.Helper()
	value, err := s.probe(expression).Value()
	s.must(err)
	return value
}

// Assert ends the test unless an expression holds now.
func (s *Sim) Assert(expression string) {
	s.t.Helper()
	s.check(s.probe(expression), "it is false")
}

func (s *Sim) check(probe *scenario.Probe, reason string) {
	s.t.Helper()
	failure, err := probe.Check(reason)
	s.must(err)
	if failure != nil {
		s.t.Fatal(s.account(failure))
	}
}

func (s *Sim) account(failure *scenario.Failure) string {
	text := strings.TrimPrefix(failure.Error(), ": ") + "\n"
	for _, a := range failure.Pawns {
		text += explain.Indent(s.why(a), "  | ")
	}
	return text
}

// Until runs one tick or more, until an expression holds after one, and returns that
// tick. It ends the test if that takes longer than the limit, such as "5s".
func (s *Sim) Until(expression, limit string) ai.Tick {
	s.t.Helper()
	probe := s.probe(expression)
	for range s.ticks(limit) {
		s.Step(1)
		if value, err := probe.Value(); err != nil || value.Kind != ai.Bool || value.Bool() {
			break
		}
	}
	s.check(probe, "it has not become true in "+limit)
	return s.Run.World.Now() - 1
}

// Finish runs to the scenario's end, and fails the test for each of its own
// expectations that does not hold.
func (s *Sim) Finish() {
	s.t.Helper()
	accounts := map[*scenario.Failure]string{}
	s.must(sim.Finish(context.Background(), s.Run, func() error {
		for failure := range s.Run.Failed() {
			if accounts[failure] == "" { // while the pawns are still as they were
				accounts[failure] = s.account(failure)
			}
		}
		return nil
	}))
	failures, err := s.Run.Failures()
	s.must(err)
	for _, failure := range failures {
		s.t.Error(cmp.Or(accounts[failure], s.account(failure)))
	}
}
