package sim_test

import (
	"context"
	"errors"
	"io"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/dicegame"
	"github.com/btarena/arena/internal/scenariotest"
)

// skipper counts the calls to Advance.
type skipper struct {
	sim.Run
	advances int
}

func (s *skipper) Advance() error {
	s.advances++
	return s.Tick()
}

func TestFinishSkipsOnlyIfNobodyLooksAtEachTick(t *testing.T) {
	dice := scenariotest.Dice(t, "sides=1")
	alone := &skipper{Run: scenariotest.Begin(t, dice)}
	scenariotest.Must(t, sim.Finish(t.Context(), alone, nil))
	watched := &skipper{Run: scenariotest.Begin(t, dice)}
	looks := 0
	scenariotest.Must(t, sim.Finish(t.Context(), watched, func() error {
		looks++
		return nil
	}))
	if alone.advances != 291 || watched.advances != 0 || looks != 291 {
		t.Errorf("%d advances alone, and %d with %d looks", alone.advances, watched.advances, looks)
	}
}

func TestFinishStopsOnAnErrorOrWhenCancelled(t *testing.T) {
	run := scenariotest.Begin(t, scenariotest.Dice(t))
	err := sim.Finish(t.Context(), run, func() error { return io.EOF })
	if !errors.Is(err, io.EOF) || run.Crowd().Now() != 1 {
		t.Errorf("got %v after %d ticks", err, run.Crowd().Now())
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err = sim.Finish(ctx, run, nil)
	if !errors.Is(err, context.Canceled) || run.Crowd().Now() != 1 {
		t.Errorf("got %v after %d ticks", err, run.Crowd().Now())
	}
}

func TestEveryOptionalInterfaceHasAFallback(t *testing.T) {
	bare := dicegame.Bare{Game: scenariotest.Dice(t)}
	run, err := sim.BeginAgain(bare, nil, bare.About().Start())
	scenariotest.Must(t, err)
	records := 0
	sim.Trace(run, func(*ai.Record) { records++ })
	scenariotest.Must(t, run.Tick())
	failures, err := sim.Failures(run)
	scenariotest.Must(t, err)
	for fact, holds := range map[string]bool{
		"the trace is the crowd's": records > 0,
		"the hash is the crowd's":  sim.HashOf(run) == sim.Hash(run.Crowd().Hash()),
		"the seed may matter":      sim.Rolled(run),
		"nothing fails":            failures == nil,
		"there are no files":       sim.Sources(bare) == nil,
	} {
		if !holds {
			t.Errorf("not so: %s", fact)
		}
	}
}

func TestASettingHasOneNameHoweverItIsSpelt(t *testing.T) {
	for setting, want := range map[string]string{"Speed=1.5": "speed", "$speed =3": "speed", "Guard.$Speed=3": "guard.speed"} {
		if got := sim.SettingName(setting); got != want {
			t.Errorf("%q sets %q, want %q", setting, got, want)
		}
	}
}
