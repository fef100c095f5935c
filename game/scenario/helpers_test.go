package scenario_test

import (
	"fmt"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
)

// failer is what *testing.T and *rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func start(t failer, text string, set ...string) *scenario.Run {
	t.Helper()
	s, err := scenario.Read("test.yaml", text, scenario.Options{Set: set})
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	run, err := s.Start(s.Seed)
	must(t, err)
	return run
}

func finished(t failer, text string, set ...string) *scenario.Run {
	t.Helper()
	run := start(t, text, set...)
	must(t, run.Finish())
	return run
}

// passes runs a scenario and checks its own expectations.
func passes(t failer, text string, set ...string) *scenario.Run {
	t.Helper()
	run := finished(t, text, set...)
	failures, err := run.Failures()
	must(t, err)
	if len(failures) > 0 || !run.HasExpectations() {
		t.Fatalf("failures: %v", failures)
	}
	return run
}

func metrics(t failer, run *scenario.Run) map[string]float64 {
	t.Helper()
	list, err := run.Metrics()
	must(t, err)
	values := map[string]float64{}
	for _, m := range list {
		values[m.Name] = m.Value
	}
	return values
}

func traceLine(crowd *ai.Crowd, r *ai.Record) string {
	title := ""
	if r.Part != nil {
		title = r.Part.Title()
	}
	return fmt.Sprintln(r.Tick, crowd.Name(r.Actor), r.Kind, title, r.Result, r.Text, r.Value)
}

func traceOf(t failer, run *scenario.Run, only ...ai.Actor) string {
	t.Helper()
	var trace strings.Builder
	run.World.Trace(func(r *ai.Record) { trace.WriteString(traceLine(run.World.Crowd, r)) }, only...)
	must(t, run.Finish())
	return trace.String()
}
