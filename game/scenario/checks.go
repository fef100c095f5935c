package scenario

import (
	"iter"

	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
)

type (
	// Outcome is how a run has ended before its time, if it has: Won, Lost or both.
	Outcome = checks.Outcome
	// Failure is an expectation that did not hold.
	Failure = sim.Failure
	// Metric is a number that a run reports.
	Metric = sim.Metric
	// Probe is an expression such as an expectation has, to ask of a run between ticks.
	Probe = checks.Probe
)

func (b *builder) compileChecks() {
	var scope *host.Scope
	b.checks, scope = checks.Compile(b.Compiler, &b.files.doc.Decl, nil, b.tick)
	for _, decl := range b.files.doc.Hints {
		b.hints = append(b.hints, compileHint(scope, decl))
	}
}

// HasExpectations reports whether there is anything for a test to check.
func (s *Scenario) HasExpectations() bool { return s.checks.HasExpectations() }

// MetricNames lists the metrics in the order written.
func (s *Scenario) MetricNames() []string { return s.checks.MetricNames() }

func (r *Run) moment() *checks.Moment {
	return &checks.Moment{Start: sim.Start{Seed: r.World.Seed, Duration: r.Duration}, Now: r.World.Now(), Outcome: r.Outcome}
}

func (r *Run) observe() error {
	at := r.moment()
	err := r.ledger.Observe(at)
	r.Outcome = at.Outcome
	return err
}

// Failures judges the expectations as if the run ended here.
func (r *Run) Failures() ([]*Failure, error) { return r.ledger.Failures(r.moment()) }

// Failed yields the expectations that have failed so far, without judging the rest.
func (r *Run) Failed() iter.Seq[*Failure] { return r.ledger.Failed() }

// Metrics returns the metrics as if the run ended here.
func (r *Run) Metrics() ([]Metric, error) { return r.ledger.Metrics(r.moment()) }

// Probe compiles an expression. Its stuck and switches see only what happens from now on, unless the scenario uses them too.
func (r *Run) Probe(expression source.Code) (*Probe, error) {
	probe, err := r.ledger.Probe(expression, func() (*checks.Moment, error) { return r.moment(), nil })
	r.watchFor(probe.Program)
	return probe, err
}

func (r *Run) watchFor(expressions *host.Program) {
	if expressions.Functions["stuck"] {
		r.World.Stage.WatchWalkers()
	}
}
