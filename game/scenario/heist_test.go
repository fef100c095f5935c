package scenario_test

import (
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/pawn"
)

func heist(t *testing.T, set ...string) *scenario.Run {
	s, err := scenario.Load("heist", scenario.Options{Set: set})
	scenariotest.Must(t, err)
	run, err := s.Start(s.Seed)
	scenariotest.Must(t, err)
	return run
}

func TestPatienceWinsTheHeistAndRunningOrHoppingDoesNot(t *testing.T) {
	for set, want := range map[string]scenario.Outcome{
		"patience=1":                        {Won: true},
		"patience=0 sprints=true":           {Lost: true},
		"patience=0 hops=true":              {Lost: true},
		"patience=0 sprints=true hops=true": {Lost: true},
	} {
		run := heist(t, strings.Fields(set)...)
		scenariotest.Must(t, run.Finish())
		if run.Outcome != want {
			t.Errorf("%s: %+v after %s", set, run.Outcome, ai.Duration(run.World.Now()))
		}
	}
}

func tap(t *testing.T, run *scenario.Run, name string, ticks int) {
	key, _ := pawn.KeyNamed(name)
	run.Hold(sim.Input{Keys: 1 << key})
	for range ticks {
		scenariotest.Must(t, run.Tick())
		run.Hold(sim.Input{})
	}
}

func TestAThiefCanThrowANoiseAndStrikeFromBehind(t *testing.T) {
	run := heist(t)
	w := run.World
	guard, _ := w.Find("court")
	scenariotest.Must(t, w.Stage.Teleport(w.Player, gmath.Vec{X: 850, Y: 1550}))
	tap(t, run, "E", 3)
	if noise := guard.Blackboard().Get("Noise"); noise.IsUnset() || noise.Vec.X < 1500 {
		t.Errorf("the guard heard %s, not a pebble thrown east", noise)
	}
	scenariotest.Must(t, w.Stage.Teleport(w.Player, guard.Pawn().Pos.Sub(guard.Pawn().Facing.Mulf(110))))
	tap(t, run, "F", 10)
	if guard.Pawn().Alive() {
		t.Errorf("the guard has %v health", guard.Pawn().Health)
	}
}

func TestAWatchmanFindsABodyWakesItAndSearches(t *testing.T) {
	run := heist(t)
	w := run.World
	tap(t, run, "D", 1)
	fallen, _ := w.Find("wing")
	scenariotest.Must(t, w.Stage.Teleport(fallen.Actor, gmath.Vec{X: 1750, Y: 1250}))
	w.Stage.SetHealth(fallen.Actor, 0, w.Crowd)
	run.Duration = ai.Seconds(30)
	finder, _ := w.Find("court")
	trace := scenariotest.TraceOf(t, run, finder.Actor)
	if !fallen.Pawn().Alive() || !strings.Contains(trace, "start Tend") || !strings.Contains(trace, "start Rummage") {
		t.Errorf("the fallen one has %v health", fallen.Pawn().Health)
	}
}

func TestAGlimpseRaisesNoAlarmAndBeingCaughtIsNoQuickDeath(t *testing.T) {
	run := heist(t)
	w := run.World
	guard, _ := w.Find("court")
	inView := func() { scenariotest.Must(t, w.Stage.Teleport(w.Player, gmath.Vec{X: 1750, Y: 1150})) }
	inView()
	tap(t, run, "D", 60)
	scenariotest.Must(t, w.Stage.Teleport(w.Player, gmath.Vec{X: 370, Y: 2200}))
	if suspicion := guard.Blackboard().Get("Suspicion").Float; suspicion < 0.2 || guard.Blackboard().Get("SeenAt").Float > 0 {
		t.Errorf("a second in view has left a suspicion of %v, or an alarm", suspicion)
	}
	inView()
	scenariotest.Must(t, run.Finish())
	if lasted := run.Now().Seconds(); !run.Outcome.Lost || lasted < 7 {
		t.Errorf("standing in view ended in %+v after %v s", run.Outcome, lasted)
	}
}
