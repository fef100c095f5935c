package pawn_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/pawn"
)

// row returns a world of pawns with no brains, which stand at y = 500 and face along +x.
func row(t *testing.T, teams map[float64]string) *game.World {
	t.Helper()
	w := game.New(pawn.OpenGround(5000, 1000), 1)
	for _, x := range slices.Sorted(maps.Keys(teams)) {
		traits := pawn.DefaultTraits()
		traits.Team = teams[x]
		_, err := w.Spawn(game.Spawn{Name: fmt.Sprint("at", x), Traits: traits, At: &gmath.Vec{X: x, Y: 500}})
		scenariotest.Must(t, err)
	}
	return w
}

func TestAnIntentWaitsForTheEndOfTheTick(t *testing.T) {
	w := row(t, map[float64]string{500: "a"})
	body := &w.Stage.Pawns[0]
	w.Stage.Steer(0, gmath.Vec{X: 5})
	w.Stage.Steer(0, gmath.Vec{Y: 3})
	w.Stage.SetColor(0, pawn.Red)
	if body.Pos.Y != 500 || body.Color == pawn.Red || w.Stage.Still() {
		t.Fatalf("before the tick the pawn is %+v", *body)
	}
	scenariotest.Must(t, w.Tick())
	if body.Pos != (gmath.Vec{X: 500, Y: 503}) || body.Facing != (gmath.Vec{Y: 1}) || body.Color != pawn.Red {
		t.Errorf("after the tick the pawn is %+v", *body)
	}
}

func TestTwoPawnsCanKillEachOtherOnOneTick(t *testing.T) {
	w := row(t, map[float64]string{500: "a", 600: "b"})
	w.Stage.Strike(0, 1, 1e6)
	w.Stage.Strike(1, 0, 1e6)
	scenariotest.Must(t, w.Tick())
	if w.Stage.Pawns[0].Alive() || w.Stage.Pawns[1].Alive() || w.Stage.Details[0].Attacker != 1 {
		t.Errorf("the pawns are %+v", w.Stage.Pawns)
	}
}

func TestHealingStopsAtFullHealth(t *testing.T) {
	w := row(t, map[float64]string{500: "a", 900: "b"})
	w.Stage.Strike(1, 0, 10)
	scenariotest.Must(t, w.Tick())
	w.Stage.Heal(0, 50)
	scenariotest.Must(t, w.Tick())
	if got := w.Stage.Pawns[0].Health; got != pawn.DefaultTraits().Health {
		t.Errorf("it has %v health", got)
	}
}

func TestAPawnInTheAirDoesNotJump(t *testing.T) {
	w := row(t, map[float64]string{500: "a"})
	for range 10 {
		w.Stage.Jump(0)
		scenariotest.Must(t, w.Tick())
	}
	if body := &w.Stage.Pawns[0]; body.Jumps != 1 || body.Grounded(w.Now()) {
		t.Errorf("it has jumped %d times, and is %v high", body.Jumps, body.Height(w.Now()))
	}
}

func TestSensesGoByTeamConeAndLife(t *testing.T) {
	w := row(t, map[float64]string{300: "b", 500: "a", 600: "a", 900: "b"})
	stage := w.Stage
	got := []ai.Actor{stage.NearestEnemy(1), stage.SeenEnemy(1), stage.NearestAlly(1)}
	stage.Despawn(0)
	scenariotest.Must(t, w.Tick())
	got = append(got, stage.NearestEnemy(1))
	if want := []ai.Actor{0, 3, 2, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestATapBetweenTicksCountsAsOnePress(t *testing.T) {
	var input pawn.Input
	input.Press(pawn.KeySpace)
	input.Release(pawn.KeySpace)
	for _, pressed := range []bool{true, false} {
		input.Begin()
		if input.Pressed.Has(pawn.KeySpace) != pressed || input.Held.Has(pawn.KeySpace) {
			t.Errorf("got %+v, want pressed to be %v", input, pressed)
		}
	}
}

func TestADiagonalIsNoFaster(t *testing.T) {
	var input pawn.Input
	input.Press(pawn.KeyW)
	input.Press(pawn.KeyRight)
	if got := ai.ValueOf(input.Direction()).Brief(); got != "[0.71, -0.71]" {
		t.Errorf("the direction is %s", got)
	}
}

func TestColorsAreReadAndWrittenByNameOrNumber(t *testing.T) {
	for word, want := range map[string]string{"Red": "red", "#0000FF": "blue", "#123456": "#123456", "#12345": "", "reddish": ""} {
		code, ok := pawn.White.Enum().Code(word)
		if got := pawn.White.FromCode(code); ok != (want != "") || ok && got.String() != want {
			t.Errorf("%s gives %s and %v, want %q", word, got, ok, want)
		}
	}
}

func TestALargerGroupIsScatteredBeginningWithTheSmaller(t *testing.T) {
	ground, err := pawn.Tiles("..#.\n.##.", source.Pos{}, 100)
	scenariotest.Must(t, err)
	few, err := pawn.Scatter(ground, 1, 5, gmath.Rect{Max: ground.Size}, 30)
	scenariotest.Must(t, err)
	many, err := pawn.Scatter(ground, 1, 50, gmath.Rect{Max: ground.Size}, 30)
	scenariotest.Must(t, err)
	if !slices.Equal(few, many[:5]) {
		t.Errorf("%v does not begin with %v", many, few)
	}
	for _, place := range many {
		scenariotest.Must(t, pawn.CheckPlace(ground, place, 30))
	}
}
