package workbench_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/dicegame"
	"github.com/btarena/arena/internal/scenariotest"
)

func openDice(t *testing.T) *workbench.Workbench {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, "dice.yaml", dicegame.Brain)
	dice, err := scenariotest.Dice(t).Reopen("dice.yaml", sim.Options{Set: []string{"sides=1"}})
	scenariotest.Must(t, err)
	w, err := workbench.New(dice, workbench.Options{})
	scenariotest.Must(t, err)
	return w
}

func score(run sim.Run) int64 { return run.Crowd().Blackboard(0).Get("Score").Int }

func TestAGameWithNoPawnsIsRewoundAndChangedInThePast(t *testing.T) {
	w := openDice(t)
	play(w, 75)
	then := sim.HashOf(w.Run())
	play(w, 75)
	seek(w, 75)
	if sim.HashOf(w.Run()) != then {
		t.Fatal("going back gives another run")
	}
	scenariotest.Must(t, w.Poke(sim.Poke{Pawn: "ann", Key: "Score", Value: "0"}))
	seek(w, 150)
	if score(w.Run()) != 7 || score(w.Ghost()) != 15 {
		t.Errorf("ann has %d, and her ghost %d", score(w.Run()), score(w.Ghost()))
	}

	var file bytes.Buffer
	scenariotest.Must(t, w.WriteRecording(&file))
	recorded, err := recording.Read(&file, dicegame.Load, sim.Options{})
	scenariotest.Must(t, err)
	again, err := workbench.Replay(recorded, 1)
	scenariotest.Must(t, err)
	seek(again, 150)
	if sim.HashOf(again.Run()) != sim.HashOf(w.Run()) {
		t.Error("its recording does something else")
	}
}

func TestAGameWithNoPawnsIsEditedAndSaved(t *testing.T) {
	w := openDice(t)
	scenariotest.Must(t, fill(t, w, "Rest", "time", "4t"))
	play(w, 50)
	if got := score(w.Run()); got != 10 {
		t.Errorf("ann has thrown %d times in 50 ticks", got)
	}
	scenariotest.Must(t, w.Set("sides", "8"))
	_, err := w.Save()
	scenariotest.Must(t, err)
	want := strings.NewReplacer("9t", "4t", "value: 6", "value: 8").Replace(dicegame.Brain)
	if got := read(t, "dice.yaml"); got != want || w.Unsaved() {
		t.Errorf("the file is:\n%s", got)
	}
}
