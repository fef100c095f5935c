// Package arena_test tests the Unreal example from end to end, with no window.
package arena_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/pawn"
)

// hello starts the built-in scenario with the player standing still at a distance.
func hello(t *testing.T, distance float64, set ...string) (*scenario.Run, controller.AIController) {
	t.Helper()
	s, err := scenario.Load("hello", scenario.Options{Set: set})
	must(t, err)
	run, err := s.Start(s.Seed)
	must(t, err)
	w := run.World
	guard, _ := w.Find("guard")
	must(t, w.Controller(w.Player).UnPossess())
	must(t, w.Stage.Teleport(w.Player, guard.Pawn().Pos.Sub(gmath.Vec{X: distance})))
	return run, guard
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRedAt401Units(t *testing.T) {
	run, guard := hello(t, 401)
	must(t, run.Finish())
	if p := guard.Pawn(); p.Color != pawn.Red || p.Jumps != 0 {
		t.Errorf("the guard is %s and has jumped %d times", p.Color, p.Jumps)
	}
}

func TestBlueAndJumpingAt400Units(t *testing.T) {
	run, guard := hello(t, 400)
	must(t, run.Tick())
	if p := guard.Pawn(); p.Color != pawn.Blue || p.Grounded(run.World.Now()) {
		t.Errorf("the guard is %s, at a height of %v", p.Color, p.Height(run.World.Now()))
	}
}

func TestTheServiceWritesOnceAnInterval(t *testing.T) {
	run, guard := hello(t, 1400, "interval=0.5")
	run.World.Stage.Input.Press(pawn.KeyD) // so the true distance changes on every tick
	var changes []ai.Tick
	for last := 0.0; run.World.Now() < 125; {
		must(t, run.Tick())
		if now := guard.Blackboard().Get("Distance").Float; now != last {
			last, changes = now, append(changes, run.World.Now()-1)
		}
	}
	if want := []ai.Tick{0, 30, 60, 90, 120}; !slices.Equal(changes, want) {
		t.Errorf("Distance changed on ticks %v, want %v", changes, want)
	}
}

func TestAJumpIsUnreals(t *testing.T) {
	run, guard := hello(t, 400)
	peak, airborne := 0.0, ai.Tick(0)
	for must(t, run.Tick()); !guard.Pawn().Grounded(run.World.Now()); must(t, run.Tick()) {
		peak, airborne = math.Max(peak, guard.Pawn().Height(run.World.Now())), airborne+1
	}
	if got := fmt.Sprintf("%.1f units, %.2f s", peak, airborne.Seconds()); got != "183.7 units, 1.22 s" {
		t.Errorf("the jump is %s", got)
	}
}

func TestBuiltinsMeetTheirOwnExpectations(t *testing.T) {
	for _, name := range scenario.Builtins() {
		t.Run(name, func(t *testing.T) {
			s, err := scenario.Load(name, scenario.Options{})
			must(t, err)
			run, err := s.Start(s.Seed)
			must(t, err)
			must(t, run.Finish())
			failures, err := run.Failures()
			must(t, err)
			if len(failures) > 0 || len(s.Warnings) > 0 || !s.HasExpectations() {
				t.Errorf("failures: %v\nwarnings: %v", failures, s.Warnings)
			}
		})
	}
}
