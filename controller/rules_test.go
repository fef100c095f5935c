package controller_test

import (
	"slices"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/simtest"
	"github.com/btarena/arena/internal/braingen"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/pawn"
)

func TestMain(m *testing.M) { braingen.Main(m, 300) }

// Each scenario under testdata shows some rules of the world, and expects them.
func TestRules(t *testing.T) { simtest.Folder(t, "testdata", scenario.Options{}) }

func TestAPersonTakesOverFromThePlayersBrain(t *testing.T) {
	run := scenariotest.Start(t, "player: {at: [1000, 1000], brain: b}\nbrains: {b: {tree: {move_to: [3000, 1000]}}}")
	for tick := range 30 {
		switch tick {
		case 10:
			run.World.Stage.Input.Press(pawn.KeyDown)
		case 15:
			run.World.Stage.Input.Release(pawn.KeyDown)
		case 20:
			run.World.Stage.Input.Stick = pawn.Stick{X: -127}
		}
		scenariotest.Must(t, run.Tick())
	}
	if got := ai.ValueOf(run.World.Stage.Pawns[0].Pos).String(); got != "[1000, 1050]" {
		t.Errorf("the player is at %s", got)
	}
}

func TestSpeechMayChooseBetweenTexts(t *testing.T) {
	run := scenariotest.Start(t, `
pawns: [{brain: b}]
brains: {b: {tree: {sequence: [{say: "time > 1 ? 'Zzz' : 'Mmm'"}, {say: "Who? Me: no"}]}}}`)
	var said []string
	run.World.Watch(func(h pawn.Happening) { said = append(said, h.Text) })
	scenariotest.Must(t, run.Tick())
	if !slices.Equal(said, []string{"Mmm", "Who? Me: no"}) {
		t.Errorf("it says %q", said)
	}
}
