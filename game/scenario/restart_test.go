package scenario_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/braingen"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestMain(m *testing.M) { braingen.Main(m, 300) }

func TestPassingOverQuietTicksAndReusingAWorldAreNeverObservable(t *testing.T) {
	const checks = `
metrics: {mean: {mean: "jumps(bot[0]) + 0.1"}, time: {time: "alive(bot[1])"}, first: {first: "jumps(bot[2]) > 0"}}
expect: [{at: 40t, that: "jumps(bot[0]) > 99"}, {by: 70t, that: "not alive(bot[0])"}, {never: "alive(bot[0])", from: 55t}]
`
	rapid.Check(t, func(t *rapid.T) {
		text := scenariotest.DrawSquad(t) + checks
		plain := scenariotest.Start(t, text)
		for !plain.Done() {
			scenariotest.Must(t, plain.Tick())
		}
		var reused *scenario.Run
		for _, seed := range []uint64{7, plain.Seed} {
			var err error
			reused, err = plain.Restart(reused, seed)
			scenariotest.Must(t, err)
			scenariotest.Must(t, reused.Finish())
		}
		outcome := func(run *scenario.Run) string {
			failures, err := run.Failures()
			return fmt.Sprint(run.World.Hash(), scenariotest.Metrics(t, run), failures, err)
		}
		if diff := cmp.Diff(outcome(plain), outcome(reused)); diff != "" {
			t.Fatalf("%s\n%s", text, diff)
		}
	})
}
