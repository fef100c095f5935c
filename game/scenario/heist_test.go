package scenario_test

import (
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/pawn"
)

func heist(t *testing.T, set ...string) *scenario.Run {
	s, err := scenario.Load("heist", scenario.Options{Set: set})
	must(t, err)
	run, err := s.Start(s.Seed)
	must(t, err)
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
		must(t, run.Finish())
		if run.Outcome != want {
			t.Errorf("%s: %+v after %s", set, run.Outcome, ai.Duration(run.World.Now()))
		}
	}
}

func tap(t *testing.T, run *scenario.Run, name string, ticks int) {
	key, _ := pawn.KeyNamed(name)
	run.Hold(sim.Input{Keys: 1 << key})
	for range ticks {
		must(t, run.Tick())
		run.Hold(sim.Input{})
	}
}

func TestAThiefCanThrowANoiseAndStrikeFromBehind(t *testing.T) {
	run := heist(t)
	w := run.World
	guard, _ := w.Find("court")
	must(t, w.Stage.Teleport(w.Player, center(8, 15)))
	tap(t, run, "E", 3)
	if noise := guard.Blackboard().Get("Noise"); noise.IsUnset() || noise.Vec.X < 1500 {
		t.Errorf("the guard heard %s, not a pebble thrown east", noise)
	}
	must(t, w.Stage.Teleport(w.Player, guard.Pawn().Pos.Sub(guard.Pawn().Facing.Mulf(110))))
	tap(t, run, "F", 10)
	if guard.Pawn().Alive() {
		t.Errorf("the guard has %v health", guard.Pawn().Health)
	}
}
