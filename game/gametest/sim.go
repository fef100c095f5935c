package gametest

import (
	"flag"
	"iter"
	"maps"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
)

// Update is the flag -update, for golden files of your own too.
var Update = flag.Bool("update", false, "write golden files anew")

// Run is what can be put under test: a run of a game of your own, or of a scenario.
type Run interface {
	sim.Steered
	sim.Judge
	Probe(source.Code) (*checks.Probe, error)
	Failed() iter.Seq[*sim.Failure]
}

// Sim is a run under test. Its methods end the test if anything goes wrong.
type Sim struct {
	t         testing.TB
	run       Run
	witnesses map[inspect.Identity]*inspect.Witness
}

// New puts a run that has not begun under test.
func New(t testing.TB, run Run) *Sim {
	s := &Sim{t: t, run: run, witnesses: map[inspect.Identity]*inspect.Witness{}}
	most := 64
	if game, _ := run.Began(); game.About().Spawns { // one that comes late may be the one that matters
		most = 4096
	}
	crowd := host.CrowdOf(run.Crowd())
	crowd.Follow(func(r *ai.Record) { s.witnesses[crowd.Identity(r.Actor)].Note(r) }, func(who inspect.Identity) bool {
		if s.witnesses[who] == nil && len(s.witnesses) < most {
			s.witnesses[who] = inspect.Await(run.Crowd(), who)
		}
		return s.witnesses[who] != nil
	})
	return s
}

// forgetTheDead makes room for newcomers.
func (s *Sim) forgetTheDead() {
	crowd := host.CrowdOf(s.run.Crowd())
	if len(s.witnesses) <= 2*crowd.Len()+64 {
		return
	}
	living := map[inspect.Identity]bool{}
	for a := range crowd.Actors() {
		living[crowd.Identity(a)] = true
	}
	maps.DeleteFunc(s.witnesses, func(who inspect.Identity, _ *inspect.Witness) bool { return !living[who] })
}

// Agent returns the first of a name, such as "guard", "guards[2]" or "grunt#12".
func (s *Sim) Agent(name string) ai.Actor {
	s.t.Helper()
	agent, err := inspect.Find(s.run.Crowd(), name)
	s.must(err)
	return agent.Actor
}

func (s *Sim) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Set changes a parameter, given as "name=value" or "who.name=value".
func (s *Sim) Set(setting string) {
	s.t.Helper()
	s.must(s.run.Apply(sim.Change{Set: setting}))
}

// Send delivers an event to an agent on the next tick.
func (s *Sim) Send(name, event string) {
	s.t.Helper()
	s.must(s.run.Crowd().Send(ai.EventNamed(event), ai.None, s.Agent(name)))
}

// Step runs some ticks.
func (s *Sim) Step(ticks int) {
	s.t.Helper()
	for range ticks {
		if err := s.run.Tick(); err != nil {
			s.t.Fatal(err)
		}
		s.forgetTheDead()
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

// Why says what an agent is doing and why, as the command why does.
func (s *Sim) Why(name string) string {
	s.t.Helper()
	return s.why(s.Agent(name))
}

func (s *Sim) why(a ai.Actor) string {
	agent := inspect.Agent{Crowd: s.run.Crowd(), Actor: a}
	witness := s.witnesses[agent.Identity()]
	if witness == nil {
		return "Only the first pawns are followed here; ask the command why about " + agent.Label() + ".\n"
	}
	return explain.Why(s.run, witness)
}
