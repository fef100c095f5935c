package sweep_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/sweep"
	"github.com/btarena/arena/internal/dicegame"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestASweepNeedsOnlyAGameAndItsRuns(t *testing.T) {
	s := newSweep(t, dicegame.Bare{Game: scenariotest.Dice(t)}, 20, "sides=1,12")
	s.Threads = 1
	rows := rowsOf(t, s)
	s.Threads = 4
	if diff := cmp.Diff(rows, rowsOf(t, s)); diff != "" {
		t.Error(diff)
	}
	summary := sweep.NewSummary(s.Columns())
	summary.Add(rows)
	one := summary.Cells[0].Metrics[0]
	twelve := summary.Cells[1].Metrics[0]
	if len(rows) != 40 || one.Mean() != 291 || twelve.Mean() > 60 || twelve.Margin() == 0 {
		t.Errorf("got:\n%s", summary)
	}
}

func TestTuningNeedsOnlyAGameAndItsRuns(t *testing.T) {
	// Two sides take about 20 throws of ten ticks. One takes 30, and three about 15.
	tuning := &sweep.Tuning{
		Scenario: dicegame.Bare{Game: scenariotest.Dice(t)},
		Ranges:   []sweep.Range{{Name: "sides", Min: 1, Max: 4, Step: 1}},
		Goals:    []sweep.Goal{{Metric: "ticks", Low: 160, High: 220}},
	}
	answer, err := tuning.Run(t.Context())
	scenariotest.Must(t, err)
	if !answer.Met || !slices.Equal(answer.Best.Values, []float64{2}) {
		t.Errorf("got:\n%s", answer)
	}
}

func TestAGameWithNoFilesIsKnownByItsBrains(t *testing.T) {
	id := func(wait string) string {
		text := strings.Replace(dicegame.Brain, "9t", wait, 1)
		dice, err := dicegame.Load("dice.yaml", sim.Options{ReadFile: func(string) ([]byte, error) { return []byte(text), nil }})
		scenariotest.Must(t, err)
		return (&sweep.Sweep{Scenario: dicegame.Bare{Game: dice}, Seeds: 1}).ID()
	}
	if first := id("9t"); first != id("9t") || first == id("14t") {
		t.Errorf("the IDs are %s, %s and, with a longer wait, %s", first, id("9t"), id("14t"))
	}
}

type mislabelled struct{ dicegame.Bare }

func (m mislabelled) About() sim.About {
	about := m.Bare.About()
	about.Metrics = nil
	return about
}

func TestMetricsThatTheGameDoesNotNameAreAnError(t *testing.T) {
	s := &sweep.Sweep{Scenario: mislabelled{dicegame.Bare{Game: scenariotest.Dice(t)}}, Seeds: 1}
	err := s.Run(t.Context(), 0, func(rows []sweep.Row) error { return errors.New(rows[0].Error) })
	scenariotest.ErrorHas(t, err, "About names []")
}
