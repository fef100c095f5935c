package task_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/internal/scenariotest"
)

func scene(tree string) string {
	return "duration: 6t\npawns: [{name: bot, brain: b}]\nbrains: {b: {blackboard: {A: int, B: int}, tree: " + tree + "}}"
}

func TestTasks(t *testing.T) {
	for task, want := range map[string]string{
		"succeed: ":                  "0 start It; 0 end It success",
		"fail: ":                     "0 start It; 0 end It failure",
		"wait: 0":                    "0 start It; 0 end It success",
		"wait: 3t":                   "0 start It; 3 end It success",
		"wait: forever":              "0 start It",
		"log: hello":                 "0 start It; 0 log hello; 0 end It success",
		"set: {A: 2, B: A * 3}":      "0 start It; 0 set A 2; 0 set B 6; 0 end It success",
		"mock: {time: 2t}":           "0 start It; 2 end It success",
		"mock: {results: [failure]}": "0 start It; 0 end It failure",
	} {
		run := scenariotest.Start(t, scene("{name: It, cooldown: 1s, "+task+"}"))
		var lines []string
		run.World.Trace(func(r *ai.Record) {
			if line := scenariotest.CaseLine(r); line != "" && r.Kind != ai.BlockedRecord {
				lines = append(lines, strings.TrimSpace(line))
			}
		})
		scenariotest.Must(t, run.Finish())
		if got := strings.Join(lines, "; "); got != want {
			t.Errorf("%s gives %q, want %q", task, got, want)
		}
	}
}

func TestAMockGoesRoundItsResults(t *testing.T) {
	tree := "{sequence: [{set: {A: A * 10}}, {mock: {results: [success, failure, failure]}}, {set: {A: A + 1}}]}"
	scenariotest.Passes(t, scene(tree)+"\nexpect: [{finally: bot.A == 100100}]")
}

func TestAWaitTakesEveryTimeWithinItsDeviationAndNoOther(t *testing.T) {
	run := scenariotest.Start(t, `
duration: 20t
pawns: [{count: 200, solid: false, brain: b}]
brains: {b: {tree: {cooldown: 1s, wait: {time: 10t, deviation: 2t}}}}`)
	ends := map[ai.Tick]bool{}
	run.World.Trace(func(r *ai.Record) {
		if r.Kind == ai.EndRecord {
			ends[r.Tick] = true
		}
	})
	scenariotest.Must(t, run.Finish())
	if got := slices.Sorted(maps.Keys(ends)); !slices.Equal(got, []ai.Tick{8, 9, 10, 11, 12}) {
		t.Errorf("waits ended on the ticks %v", got)
	}
}

func TestWhomASendReaches(t *testing.T) {
	for to, want := range map[string]string{
		"self":             "bot",
		"foe":              "foe",
		"team":             "near far",
		"all":              "near far foe",
		"all, radius: 300": "near foe",
	} {
		run := scenariotest.Start(t, `
duration: 2t
pawns:
  - {name: bot, at: [500, 500], brain: b}
  - {name: near, at: [700, 500], brain: b}
  - {name: far, at: [1500, 500], brain: b}
  - {name: foe, at: [500, 700], brain: b, team: other}
brains:
  b:
    tree:
      selector:
        - {when: event("hey"), log: heard}
        - {when: self == bot, send: {event: hey, to: `+to+`}}`)
		var heard []string
		run.World.Trace(func(r *ai.Record) {
			if r.Kind == ai.LogRecord {
				heard = append(heard, run.World.Crowd.Name(r.Actor))
			}
		})
		scenariotest.Must(t, run.Finish())
		if got := strings.Join(heard, " "); got != want {
			t.Errorf("to: %s reaches %q, want %q", to, got, want)
		}
	}
}

func TestArgumentsThatMeanNothingAreRefused(t *testing.T) {
	for task, want := range map[string]string{
		"mock: {results: []}":          "the list of results is empty",
		"send: {event: a, radius: 10}": "a radius needs others to reach",
		"wait: -1":                     "negative",
	} {
		_, err := brainfile.Read("b.yaml", "tree: {"+task+"}", bt.NewRegistry())
		scenariotest.ErrorHas(t, err, want)
	}
}
