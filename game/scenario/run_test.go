package scenario_test

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/scenariotest"
)

const counter = `
duration: 10t
pawns: [{name: bot, at: [100, 100], brain: b}]
brains: {b: {blackboard: {N: int}, tree: {set: {N: N + 1}}}}
`

func TestMetrics(t *testing.T) {
	got := scenariotest.Metrics(t, scenariotest.Finished(t, counter+`
metrics:
  final: {final: bot.N}
  min: {min: abs(bot.N - 4) + 1}
  max: {max: 0 - bot.N}
  mean: {mean: bot.N > 5}
  first: {first: bot.N == 7}
  never: {first: bot.N == 70}
  time: {time: bot.N <= 6}
  count: {count: bot.N % 4 > 1}`))
	if !math.IsNaN(got["never"]) {
		t.Errorf("never is %v", got["never"])
	}
	delete(got, "never")
	want := map[string]float64{"final": 10, "min": 1, "max": -1, "mean": 0.5, "first": 0.1, "time": 0.1, "count": 3}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestExpectations(t *testing.T) {
	for expectation, want := range map[string]string{
		"{at: 3t, that: bot.N == 4}":                "",
		"{at: 10t, that: bot.N == 10}":              "",
		"{at: 3t, that: bot.N == 5}":                "it was false (seed 1, tick 3, 0.05 s)\n    bot.N = 4",
		"{at: 11t, that: true}":                     "the run ended before that time",
		"{by: 3t, that: bot.N == 2}":                "",
		"{by: 3t, that: bot.N == 5}":                "it was never true (seed 1, tick 3",
		"{by: 1s, that: bot.N == 50}":               "had not been true when the run ended",
		"{always: bot.N > 2, from: 2t}":             "",
		"{always: bot.N < 5, until: 4t}":            "it was false (seed 1, tick 4",
		"{always: true, from: 1s}":                  "the run ended before that time",
		"{never: bot.N == 9, from: 1t, until: 7t}":  "",
		"{never: bot.N == 9, from: 1t, until: 10t}": "it was true (seed 1, tick 8",
		"{finally: bot.N == 10}":                    "",
		"{finally: bot.N * 2 == 10}":                "bot.N = 10\n    bot.N * 2 = 20",
	} {
		failures, err := scenariotest.Finished(t, counter+"expect: ["+expectation+"]").Failures()
		scenariotest.Must(t, err)
		if (len(failures) == 0) != (want == "") || want != "" && !strings.Contains(failures[0].Error(), want) {
			t.Errorf("%s gives %v, want %q", expectation, failures, want)
		}
	}
}

func TestWinningEndsTheRun(t *testing.T) {
	run := scenariotest.Passes(t, counter+"win: bot.N == 3\nlose: bot.N == 4\nexpect: [{finally: won and not lost}]")
	if run.World.Now() != 3 {
		t.Errorf("it ran %d ticks", run.World.Now())
	}
}

func TestTheNearestSettingWins(t *testing.T) {
	const text = `
duration: 2t
params: {p: 2}
pawns: [{name: own, at: [100, 100], brain: b, params: {p: 3}}, {name: plain, at: [300, 100], brain: b}]
brains: {b: {params: {p: 1}, blackboard: {P: int}, tree: {set: {P: $p}}}}
timeline: [{at: 1t, params: {p: 4}}]
metrics: {both: {final: own.P * 10 + plain.P}}`
	for set, want := range map[string]float64{"": 34, "p=5": 35, "OWN.P=6": 64, "plain.p=7 own.p=8": 87} {
		if got := scenariotest.Metrics(t, scenariotest.Finished(t, text, strings.Fields(set)...))["both"]; got != want {
			t.Errorf("--set %s gives %v, want %v", set, got, want)
		}
	}
}

func TestAddingAPawnChangesNobodyElsesRolls(t *testing.T) {
	const rest = `{name: g, count: 2, brain: b}]
brains: {b: {blackboard: {R: float}, tree: {set: {R: random()}}}}
metrics: {roll: {final: "g[1].R"}, place: {final: "position(g[1]).x"}}`
	before := scenariotest.Metrics(t, scenariotest.Finished(t, "pawns: ["+rest))
	after := scenariotest.Metrics(t, scenariotest.Finished(t, "pawns: [{name: newcomer, solid: false, brain: b}, "+rest))
	if diff := cmp.Diff(before, after); diff != "" || before["roll"] == 0 {
		t.Error(before, diff)
	}
}

func TestReloading(t *testing.T) {
	const before = `
duration: 2t
pawns: [{name: bot, at: [100, 100], brain: b}, {name: other, at: [300, 100], brain: idle}]
brains:
  idle: {tree: {name: Idle, wait: forever}}
  b:
    blackboard: {Kept: int, Retyped: int, Mood: [calm, angry]}
    states:
      - name: Old
        enter: [{set: {Kept: 7, Retyped: 7, Mood: angry}}]
        exit: [{log: bye}]
        tasks: [{name: Work, wait: forever}]`
	after := strings.NewReplacer("Old", "New", "Retyped: int", "Retyped: float, Added: {type: int, value: 3}", "[calm, angry]", "[angry, calm, sad]",
		"enter: [{set: {Kept: 7, Retyped: 7, Mood: angry}}]", "").Replace(before)
	run := scenariotest.Finished(t, before)
	var trace strings.Builder
	run.World.Trace(func(r *ai.Record) { trace.WriteString(scenariotest.CaseLine(r)) })
	scenariotest.Must(t, run.Reload(scenariotest.Start(t, after).Scenario))
	scenariotest.Must(t, run.Tick())
	if want := "2 end Work aborted\n2 log bye\n2 exit Old\n2 enter New\n2 start Work\n"; trace.String() != want {
		t.Errorf("the trace is:\n%s", &trace)
	}
	for key, want := range map[string]string{"Kept": "7", "Retyped": "7", "Mood": "angry", "Added": "3"} {
		if got := run.World.Controller(0).Blackboard().Get(key).String(); got != want {
			t.Errorf("%s is %s, want %s", key, got, want)
		}
	}
	hash := run.World.Hash()
	if err := run.Reload(scenariotest.Start(t, counter).Scenario); err == nil || run.World.Hash() != hash {
		t.Errorf("a reload with other pawns gave %v", err)
	}
}
