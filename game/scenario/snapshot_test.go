package scenario_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/pawn"
)

// relay runs a scenario straight through, and beside it moves to a fresh world before
// every tick: through a file on every so many, and otherwise in memory.
func relay(t scenariotest.Failer, s *scenario.Scenario, fileEvery ai.Tick, traced bool) {
	straight, err := s.Start(s.Seed)
	scenariotest.Must(t, err)
	hopping, err := s.Start(s.Seed)
	scenariotest.Must(t, err)
	var snapshot scenario.Snapshot
	var traces [2]strings.Builder
	for !straight.Done() {
		now := straight.World.Now()
		if now%fileEvery == 1 {
			var file bytes.Buffer
			scenariotest.Must(t, replay.WriteSnapshot(&file, hopping))
			hopping, err = replay.ReadSnapshot(&file, nil)
			scenariotest.Must(t, err)
		}
		hopping.Save(&snapshot)
		hopping, err = s.Start(s.Seed + 1)
		scenariotest.Must(t, err)
		scenariotest.Must(t, hopping.Restore(&snapshot))
		for i, run := range []*scenario.Run{straight, hopping} {
			traces[i].Reset()
			if traced {
				run.World.Trace(func(r *ai.Record) { traces[i].WriteString(scenariotest.TraceLine(run.World.Crowd, r)) })
			}
			scenariotest.Must(t, run.Tick())
		}
		if straight.World.Hash() != hopping.World.Hash() || traces[0].String() != traces[1].String() {
			t.Fatalf("%s differs on tick %d\n%s", s.Name, now, cmp.Diff(traces[0].String(), traces[1].String()))
		}
	}
	results := func(run *scenario.Run) string {
		failures, err := run.Failures()
		return fmt.Sprint(run.Done(), run.Outcome, failures, err, scenariotest.Metrics(t, run))
	}
	if want, got := results(straight), results(hopping); got != want {
		t.Fatalf("%s ends with %s, want %s", s.Name, got, want)
	}
}

func TestRestoringOnEveryTickChangesNothingInGeneratedBrains(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := scenariotest.DrawSquad(t) + "  - {at: 30t, params: {limit: 3}}\n"
		relay(t, scenariotest.Start(t, text).Scenario, 60, rapid.Bool().Draw(t, "traced"))
	})
}

func TestRestoringOnEveryTickChangesNothingInTheBuiltins(t *testing.T) {
	for _, name := range scenario.Builtins() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, err := scenario.Load(name, scenario.Options{Set: map[string][]string{"crowd": {"pawns=600"}, "gauntlet": {"first_wave=6"}}[name]})
			scenariotest.Must(t, err)
			s.Duration = min(s.Duration, ai.Seconds(30))
			relay(t, s, 200, true)
		})
	}
}

func TestRestoringGoesBackToo(t *testing.T) {
	run := heist(t)
	tap(t, run, "D", 100)
	var then scenario.Snapshot
	run.Save(&then)
	tap(t, run, "W", 200)
	want := run.World.Hash()
	scenariotest.Must(t, run.Set("sight=1200"))
	run.Hold(sim.Input{Keys: 1 << pawn.KeyShift})
	tap(t, run, "A", 300)
	scenariotest.Must(t, run.Restore(&then))
	tap(t, run, "W", 200)
	if run.World.Hash() != want || len(run.History()) != 4 {
		t.Errorf("the same ticks give another world the second time, after the changes %v", run.History())
	}
}

func TestAMismatchedSnapshotIsRefusedAndChangesNothing(t *testing.T) {
	load := func(brain string, set ...string) *scenario.Run {
		s, err := scenario.Read("level.yaml", "params: {n: 2}\npawns: [{name: g, count: $n, brain: b.yaml}]", scenario.Options{
			Set: set, ReadFile: func(string) ([]byte, error) { return []byte(brain), nil },
		})
		scenariotest.Must(t, err)
		run, err := s.Start(1)
		scenariotest.Must(t, err)
		scenariotest.Must(t, run.Finish())
		return run
	}
	var snapshot scenario.Snapshot
	load("tree: {wait: 1s}").Save(&snapshot)
	scenariotest.Must(t, load("tree: {wait: 1s} # loaded again, with a comment").Restore(&snapshot))
	for want, run := range map[string]*scenario.Run{
		"another brain": load("tree: {wait: 2s}"), "other settings": load("tree: {wait: 1s}", "n=3"), "another scenario": scenariotest.Finished(t, counter),
	} {
		before := run.World.Hash()
		if err := run.Restore(&snapshot); err == nil || !strings.Contains(err.Error(), want) || run.World.Hash() != before {
			t.Errorf("got %v, want %q and no change", err, want)
		}
	}
}
