package gametest

import (
	"cmp"
	"context"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
)

func (s *Sim) probe(expression string) *checks.Probe {
	s.t.Helper()
	probe, err := s.run.Probe(source.Code{Value: expression})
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

func (s *Sim) check(probe *checks.Probe, reason string) {
	s.t.Helper()
	failure, err := probe.Check(reason)
	s.must(err)
	if failure != nil {
		s.t.Fatal(s.account(failure))
	}
}

func (s *Sim) account(failure *sim.Failure) string {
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
	return s.run.Now() - 1
}

// Finish runs to the run's end, and fails the test for each of its own
// expectations that does not hold.
func (s *Sim) Finish() {
	s.t.Helper()
	accounts := map[*sim.Failure]string{}
	s.must(sim.Finish(context.Background(), s.run, func() error {
		for failure := range s.run.Failed() {
			if accounts[failure] == "" { // while the pawns are still as they were
				accounts[failure] = s.account(failure)
			}
		}
		s.forgetTheDead()
		return nil
	}))
	failures, err := s.run.Failures()
	s.must(err)
	for _, failure := range failures {
		s.t.Error(cmp.Or(accounts[failure], s.account(failure)))
	}
}
