package scenario_test

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestAfterFailsOnItsVeryTick(t *testing.T) {
	for checks, want := range map[string]string{
		"invariants: [{after: bot.Go, within: 1s, that: bot.Done}]":  "bot.Go became true at 1 s, and this did not follow (seed 1, tick 120,",
		"invariants: [{after: bot.Go, that: bot.Done}]":              "(seed 1, tick 60,",
		"invariants: [{after: bot.Go, within: 61t, that: bot.Done}]": "",
		"expect: [{after: bot.Go and false, that: bot.Done}]":        "never became true, so this has shown nothing",
		"expect: [{after: bot.Done, within: 5s, that: not bot.Go}]":  "",
		"invariants: [{always: not bot.Go, until: 20s}]":             "it was false (seed 1, tick 60,",
		"invariants: [{always: true, from: 10s}]":                    "",
	} {
		run := scenariotest.Finished(t, `
duration: 4s
pawns: [{name: bot, brain: b}]
brains:
  b:
    blackboard: {Go: bool, Done: bool}
    tree: {sequence: [{wait: 1s}, {set: {Go: true}}, {wait: 61t}, {set: {Done: true}}, {wait: forever}]}
`+checks)
		failures, err := run.Failures()
		scenariotest.Must(t, err)
		if got := fmt.Sprint(failures); !strings.Contains(got, want) || (want == "") != (len(failures) == 0) {
			t.Errorf("%s gives %s", checks, got)
		}
	}
}

func TestWhatInvariantsRememberSurvivesAFile(t *testing.T) {
	s, err := scenario.Load("../../controller/testdata/invariants.yaml", scenario.Options{})
	scenariotest.Must(t, err)
	run := started(t, s)
	for !run.Done() {
		var file bytes.Buffer
		scenariotest.Must(t, errors.Join(run.Tick(), replay.WriteSnapshot(&file, run)))
		if run.Now()%20 == 0 {
			run, err = replay.ReadSnapshot(&file, nil)
			scenariotest.Must(t, err)
		}
	}
	if failures, err := run.Failures(); len(failures) > 0 || err != nil {
		t.Errorf("got %v and %v", failures, err)
	}
}

func TestABaseGivesItsWorldAndNotItsPlay(t *testing.T) {
	scenariotest.Passes(t, `
base: fsm
set: [walk=100]
duration: 3s
timeline: [{at: 0s, press: Down}]
expect: [{finally: "position(player).x == 300 and abs(position(player).y - 1000) < 5"}]`)
	for text, want := range map[string]string{
		"base: fsm\npawns: []": "2:1: pawns comes from the base",
		"base: gone.yaml":      "cannot read the base gone.yaml",
		"base: level.yaml":     "level.yaml has no world",
		"set: [a=1]":           "set goes with base",
	} {
		_, err := scenario.Read("level.yaml", text, scenario.Options{})
		scenariotest.ErrorHas(t, err, want)
	}
}
