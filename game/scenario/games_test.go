package scenario_test

import (
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/scenariotest"
)

// seen plays a built-in on twenty seeds, and returns on how many each expression has held at some time.
func seen(t *testing.T, name string, seconds float64, set []string, expressions ...string) []int {
	s, err := scenario.Load(name, scenario.Options{Set: set})
	scenariotest.Must(t, err)
	counts := make([]int, len(expressions))
	for seed := range uint64(20) {
		run, err := s.Start(seed + 1)
		scenariotest.Must(t, err)
		run.Duration = ai.Seconds(seconds)
		probes := make([]*scenario.Probe, len(expressions))
		for i, text := range expressions {
			probes[i], err = run.Probe(source.Code{Value: text})
			scenariotest.Must(t, err)
		}
		for !run.Done() {
			scenariotest.Must(t, run.Tick())
			for i, probe := range probes {
				if probe != nil && holds(t, probe) {
					probes[i] = nil
					counts[i]++
				}
			}
		}
	}
	return counts
}

func TestTheGamesShowWhatTheyAreAbout(t *testing.T) {
	t.Parallel()
	for _, game := range []struct {
		name    string
		seconds float64
		set     []string
		least   int
		sights  []string
	}{
		{"gauntlet", 130, []string{"first_wave=5", "normal=0.1"}, 10, []string{
			`any(soldier, running(it, "Reload") and not line_clear(it, player))`, `any(soldier, running(it, "Suppress") and running(it, "Fire"))`,
			`any(soldier, running(it, "Flank") and running(it, "Fire"))`, `any(soldier, running(it, "FallBack"))`, "player.Boosted",
		}},
		{"gauntlet", 150, []string{"first_wave=7", "normal=0.1"}, 20, []string{
			`any(overlord, running(it, "Staggered"))`, `any(overlord, running(it, "Slam"))`, "count(imp) > 0", `any(overlord, running(it, "Frenzy"))`, "won",
		}},
	} {
		for i, count := range seen(t, game.name, game.seconds, game.set, game.sights...) {
			if count < game.least {
				t.Errorf("%s %v: %s held on %d of 20 seeds", game.name, game.set, game.sights[i], count)
			}
		}
	}
}

func TestTheGamesExpectationsHoldOnTwentySeeds(t *testing.T) {
	for _, name := range []string{"gauntlet", "heist", "village", "squad"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, err := scenario.Load(name, scenario.Options{})
			scenariotest.Must(t, err)
			for seed := range uint64(20) {
				run, err := s.Start(seed + 1)
				scenariotest.Must(t, err)
				scenariotest.Must(t, run.Finish())
				if failures, err := run.Failures(); len(failures) > 0 || err != nil {
					t.Fatalf("seed %d: %v %v", seed+1, failures, err)
				}
			}
		})
	}
}

func holds(t *testing.T, probe *scenario.Probe) bool {
	value, err := probe.Value()
	scenariotest.Must(t, err)
	return value.Bool()
}
