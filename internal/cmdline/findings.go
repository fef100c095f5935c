//go:build !js

package cmdline

import (
	"encoding/json"
	"fmt"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/internal/explore"
)

func (a *App) printFindings(findings []*explore.Finding, paths []string, canPlay bool) {
	for i, f := range findings {
		a.Printf("%s: %s\n", f.Kind, f.Text)
		if f.Why != "" {
			a.Printf("%s", explain.Indent(f.Why, "  | "))
		}
		if f.IsInTurns {
			a.Printf("  It takes %s, on seed %d.\n", counted(int64(f.Duration), "turn", "turns"), f.Seed)
		} else {
			a.Printf("  It takes %s and %s, on seed %d.\n", f.Duration, counted(int64(f.Inputs), "move", "moves"), f.Seed)
		}
		if canPlay {
			a.Printf("  see it:  %s play %s\n", a.Name, ShellWord(paths[i]))
		}
		a.Printf("  test it: %s test %s\n\n", a.Name, ShellWord(paths[i]))
	}
}

// printEffort says what a search has not shown, and how hard it has tried.
func (a *App) printEffort(result *explore.Result, hasGoal bool) {
	const mostListed = 20
	for _, pos := range result.Untested {
		a.Printf("%s: no play could break this invariant: its after or its time never came, or its within outlasts a play\n", pos)
	}
	missed := 0
	for _, m := range result.Unreached {
		if !m.IsInner {
			missed++
		}
		if !m.IsInner && missed <= mostListed {
			a.Printf("%s: no play reached %s\n", m.Pos, m.Name)
		}
	}
	if missed > mostListed {
		a.Printf("... and %d more; --json has them all\n", missed-mostListed)
	}
	effort := fmt.Sprintf("%s (%s on %s)", counted(result.Ticks, "tick", "ticks"), counted(int64(result.Plays), "play", "plays"), counted(int64(result.Seeds), "seed", "seeds"))
	if result.Faults() == 0 {
		a.Printf("No fault found in %s. That is no proof that there is none.\n", effort)
	} else {
		a.Printf("%s found in %s.\n", counted(int64(result.Faults()), "fault", "faults"), effort)
	}
	if hasGoal && len(result.Findings) == result.Faults() {
		a.Printf("No play reached the goal; a larger --budget or --time may.\n")
	}
}

func counted(count int64, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return fmt.Sprint(count, " ", many)
}

type findingJSON struct {
	Kind       explore.Kind `json:"kind"`
	File       string       `json:"file"`
	Tick       ai.Tick      `json:"tick"`
	Pawn       string       `json:"pawn"`
	Text       string       `json:"text"`
	Why        string       `json:"why"`
	Seed       uint64       `json:"seed"`
	FoundAfter int64        `json:"found_after"`
}

func (a *App) printFindingsAsJSON(result *explore.Result, paths []string, isCutShort bool) error {
	report := struct {
		Ticks      int64         `json:"ticks"`
		Findings   []findingJSON `json:"findings"`
		Unreached  []string      `json:"unreached"`
		IsCutShort bool          `json:"interrupted,omitempty"`
	}{result.Ticks, []findingJSON{}, []string{}, isCutShort}
	for i, f := range result.Findings {
		report.Findings = append(report.Findings, findingJSON{f.Kind, paths[i], ai.Tick(f.Duration) - 1, f.Pawn, f.Text, f.Why, f.Seed, f.FoundAfter})
	}
	for _, m := range result.Unreached {
		report.Unreached = append(report.Unreached, m.Name)
	}
	return json.NewEncoder(a.stdout).Encode(report)
}
