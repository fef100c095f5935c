// Package arena_test tests the Unreal example from end to end, with no window.
package arena_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/simtest"
)

func TestRedAt401Units(t *testing.T) {
	sim := simtest.Load(t, "hello")
	sim.Teleport("player", 1500-401, 700)
	sim.For("0.5s")
	sim.Assert(`guard.Distance == 401 and color(guard) == "red" and jumps(guard) == 0`)
}

func TestBlueAndJumpingAt400Units(t *testing.T) {
	sim := simtest.Load(t, "hello")
	sim.Teleport("player", 1500-400, 700)
	sim.Step(1)
	sim.Assert(`guard.Distance == 400 and color(guard) == "blue" and height(guard) > 0`)
}

func TestAWiderThresholdIsCrossedSooner(t *testing.T) {
	sim := simtest.Load(t, "hello", "threshold=600")
	sim.Until(`color(guard) == "blue"`, "3s")
	sim.Assert("guard.Distance == 600 and time == 2")
}

func TestTheServiceWritesOnceAnInterval(t *testing.T) {
	sim := simtest.Load(t, "hello", "interval=0.5")
	sim.Teleport("player", 100, 500)
	sim.Hold("D") // so the true distance changes on every tick
	var changes []ai.Tick
	for range 5 {
		changes = append(changes, sim.Until("guard.Distance != "+sim.Value("guard.Distance").String(), "1s"))
	}
	if want := []ai.Tick{0, 30, 60, 90, 120}; !slices.Equal(changes, want) {
		t.Errorf("Distance changed on ticks %v, want %v", changes, want)
	}
}

func TestAJumpIsUnreals(t *testing.T) {
	sim := simtest.Load(t, "hello")
	takeOff := sim.Until("height(guard) > 0", "3s")
	peak := 0.0
	for !sim.Value("grounded(guard)").Bool() {
		peak = max(peak, sim.Value("height(guard)").Float)
		sim.Step(1)
	}
	airborne := sim.Run.World.Now() - 1 - takeOff
	if got := fmt.Sprintf("%.1f units, %.2f s", peak, airborne.Seconds()); got != "183.7 units, 1.22 s" {
		t.Errorf("the jump is %s", got)
	}
}

func TestTheTraceAsTheGuardTurnsBlue(t *testing.T) {
	sim := simtest.Load(t, "hello")
	sim.Step(143)
	sim.Golden("testdata/turning-blue.jsonl", "3t")
}

func TestBuiltinsMeetTheirOwnExpectations(t *testing.T) {
	for _, name := range scenario.Builtins() {
		t.Run(name, func(t *testing.T) {
			sim := simtest.Load(t, name)
			sim.Finish()
			if len(sim.Run.Warnings) > 0 || !sim.Run.HasExpectations() {
				t.Errorf("it has no expectations, or has warnings: %v", sim.Run.Warnings)
			}
		})
	}
}
