package sweep_test

import (
	"testing"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/sweep"
	"github.com/btarena/arena/internal/scenariotest"
)

func load(t testing.TB, name string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Load(name, scenario.Options{})
	scenariotest.Must(t, err)
	return s
}

func read(t testing.TB, text string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Read("test.yaml", text, scenario.Options{})
	scenariotest.Must(t, err)
	return s
}

func newSweep(t testing.TB, of sim.Game, seeds int, vary ...string) *sweep.Sweep {
	t.Helper()
	s := &sweep.Sweep{Scenario: of, FirstSeed: 1, Seeds: seeds}
	for _, spec := range vary {
		axis, err := sweep.ParseAxis(of, spec)
		scenariotest.Must(t, err)
		s.Axes = append(s.Axes, axis)
	}
	scenariotest.Must(t, s.Check())
	return s
}

func rowsOf(t testing.TB, s *sweep.Sweep) (all []sweep.Row) {
	t.Helper()
	scenariotest.Must(t, s.Run(t.Context(), 0, func(rows []sweep.Row) error { all = append(all, rows...); return nil }))
	return all
}
