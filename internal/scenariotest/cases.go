package scenariotest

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

// CaseLine writes a record as a .trace file has it, or returns "" if it has none.
func CaseLine(r *ai.Record) string {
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

// Cases runs each scenario in a folder as a subtest, and compares its trace with the .trace file beside it.
func Cases(t *testing.T, folder string) {
	for _, file := range Files(t, filepath.Join(folder, "*.yaml")) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, err := os.ReadFile(strings.TrimSuffix(file, "yaml") + "trace")
			Must(t, err)
			s, err := scenario.Load(file, scenario.Options{})
			Must(t, err)
			run, err := s.Start(s.Seed)
			Must(t, err)
			var got strings.Builder
			run.World.Trace(func(r *ai.Record) { got.WriteString(CaseLine(r)) })
			Must(t, run.Finish())
			if diff := cmp.Diff(string(want), got.String()); diff != "" {
				t.Errorf("%s\n(-want +got):\n%s", s.Description, diff)
			}
		})
	}
}
