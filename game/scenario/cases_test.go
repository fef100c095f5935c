package scenario_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
)

// caseLine writes a record as a .trace file has it, or returns "" if it has none.
func caseLine(r *ai.Record) string {
	switch {
	case r.Kind == ai.SetRecord:
		return fmt.Sprintln(r.Tick, r.Kind, r.Text, r.Value)
	case r.Kind == ai.LogRecord:
		return fmt.Sprintln(r.Tick, r.Kind, r.Text)
	case r.Part == nil || r.Part.Name == "" || r.Kind == ai.CauseRecord:
		return ""
	case r.Kind == ai.EndRecord:
		return fmt.Sprintln(r.Tick, r.Kind, r.Part.Title(), r.Result)
	}
	return fmt.Sprintln(r.Tick, r.Kind, r.Part.Title())
}

// Each case shows one rule of docs/brains.md, beside the trace that it must give.
func TestCases(t *testing.T) {
	files, _ := filepath.Glob("../../testdata/cases/*.yaml")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, err := os.ReadFile(strings.TrimSuffix(file, "yaml") + "trace")
			must(t, err)
			s, err := scenario.Load(file, scenario.Options{})
			must(t, err)
			run, err := s.Start(s.Seed)
			must(t, err)
			var got strings.Builder
			run.World.Trace(func(r *ai.Record) { got.WriteString(caseLine(r)) })
			must(t, run.Finish())
			if diff := cmp.Diff(string(want), got.String()); diff != "" {
				t.Errorf("%s\n(-want +got):\n%s", s.Description, diff)
			}
		})
	}
}
