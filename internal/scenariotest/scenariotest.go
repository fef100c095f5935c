// Package scenariotest is what the tests of several packages share. Each function ends the test if it cannot do its work.
package scenariotest

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
)

// Failer is what *testing.T and *rapid.T share.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Must ends the test on an error.
func Must(t Failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Start loads a scenario from text, and starts it with its own seed.
func Start(t Failer, text string, set ...string) *scenario.Run {
	t.Helper()
	s, err := scenario.Read("test.yaml", text, scenario.Options{Set: set})
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	run, err := s.Start(s.Seed)
	Must(t, err)
	return run
}

// Finished is [Start], run to its end.
func Finished(t Failer, text string, set ...string) *scenario.Run {
	t.Helper()
	run := Start(t, text, set...)
	Must(t, run.Finish())
	return run
}

// Passes runs a scenario and checks its own expectations.
func Passes(t Failer, text string, set ...string) *scenario.Run {
	t.Helper()
	run := Finished(t, text, set...)
	failures, err := run.Failures()
	Must(t, err)
	if len(failures) > 0 || !run.HasExpectations() {
		t.Fatalf("failures: %v", failures)
	}
	return run
}

// Metrics returns those of a run, by name.
func Metrics(t Failer, run *scenario.Run) map[string]float64 {
	t.Helper()
	list, err := run.Metrics()
	Must(t, err)
	values := map[string]float64{}
	for _, m := range list {
		values[m.Name] = m.Value
	}
	return values
}

// TraceLine writes any record on a line.
func TraceLine(crowd *ai.Crowd, r *ai.Record) string {
	title := ""
	if r.Part != nil {
		title = r.Part.Title()
	}
	return fmt.Sprintln(r.Tick, crowd.Name(r.Actor), r.Kind, title, r.Result, r.Text, r.Value)
}

// TraceOf finishes a run, and returns the trace of some agents, or of all.
func TraceOf(t Failer, run *scenario.Run, only ...ai.Actor) string {
	t.Helper()
	var trace strings.Builder
	run.World.Trace(func(r *ai.Record) { trace.WriteString(TraceLine(run.World.Crowd, r)) }, only...)
	Must(t, run.Finish())
	return trace.String()
}

// Files lists the files that match some patterns. Each must match one, so that moving a folder cannot empty a test.
func Files(t Failer, patterns ...string) (files []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := filepath.Glob(pattern)
		Must(t, err)
		if len(found) == 0 {
			t.Fatalf("no file matches %s", pattern)
		}
		files = append(files, found...)
	}
	return files
}

// ErrorHas ends the test unless there is an error with some words in it.
func ErrorHas(t Failer, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want an error with %q", err, words)
	}
}
