package recording_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/dicegame"
	"github.com/btarena/arena/internal/scenariotest"
)

// played returns a finished game of dice that has had every kind of change, and its recording.
func played(t *testing.T) (sim.Steered, []byte) {
	t.Helper()
	run := scenariotest.Begin(t, scenariotest.Dice(t, "sides=2")).(sim.Steered)
	slower, err := dicegame.Load("slower.yaml", sim.Options{ReadFile: func(string) ([]byte, error) {
		return []byte(strings.Replace(dicegame.Brain, "9t", "14t", 1)), nil
	}})
	scenariotest.Must(t, err)
	scenariotest.Must(t, run.Follow([]sim.Change{
		{Tick: 5, Input: &sim.Input{Keys: 1}},
		{Tick: 8, Input: &sim.Input{}},
		{Tick: 15, Set: "sides=3"},
		{Tick: 25, Poke: &sim.Poke{Pawn: "bob", Key: "Score", Value: "-5"}},
		{Tick: 35, Reload: slower},
	}))
	recorder := recording.NewRecorder(recording.EveryTick)
	scenariotest.Must(t, sim.Finish(t.Context(), run, func() error {
		recorder.Note(run)
		return nil
	}))
	var file bytes.Buffer
	scenariotest.Must(t, recorder.Write(&file, run, nil))
	return run, file.Bytes()
}

func open(t *testing.T, file []byte, load sim.Loader) (*recording.Recording, sim.Run) {
	t.Helper()
	recorded, err := recording.Read(bytes.NewReader(file), load, sim.Options{})
	scenariotest.Must(t, err)
	return recorded, scenariotest.Begin(t, recorded)
}

func TestAGameWithNoPawnsReplaysWithEveryKindOfChange(t *testing.T) {
	want, file := played(t)
	recorded, got := open(t, file, dicegame.Load)
	scenariotest.Must(t, recorded.Replay(t.Context(), got))
	nudges := got.Crowd().Blackboard(0).Get("Nudges").Int
	if sim.HashOf(got) != sim.HashOf(want) || len(recorded.History()) != 5 || nudges != 3 {
		t.Errorf("got %s, want %s, after %d nudges and the changes %v", sim.HashOf(got), sim.HashOf(want), nudges, recorded.History())
	}
}

func TestAChangedGameIsCaughtOnItsTickAndCanBeRenewed(t *testing.T) {
	changed := func(path string, options sim.Options) (sim.Game, error) {
		text, err := options.ReadFile(path)
		options.ReadFile = func(string) ([]byte, error) {
			return bytes.Replace(text, []byte("Nudges + 1"), []byte("Nudges + 2"), 1), err
		}
		return dicegame.Load(path, options)
	}
	_, file := played(t)
	recorded, run := open(t, file, changed)
	err := recorded.Replay(t.Context(), run)
	if mismatch, ok := errors.AsType[*recording.Mismatch](err); !ok || mismatch.First != 5 || mismatch.Last != 5 {
		t.Fatalf("got %v, want a mismatch on the tick of the first nudge", err)
	}
	var renewed bytes.Buffer
	scenariotest.Must(t, recorded.Renew(t.Context(), scenariotest.Begin(t, recorded), &renewed))
	recorded, run = open(t, renewed.Bytes(), changed)
	scenariotest.Must(t, recorded.Replay(t.Context(), run))
}

func TestASnapshotHoldsAnyStateAndIsNoRecording(t *testing.T) {
	type table struct{ Pot int }
	run, _ := played(t)
	var file bytes.Buffer
	scenariotest.Must(t, recording.WriteSnapshot(&file, run, &table{Pot: 7}))
	_, err := recording.Read(bytes.NewReader(file.Bytes()), dicegame.Load, sim.Options{})
	scenariotest.ErrorHas(t, err, "an Arena snapshot, not a recording")

	got, err := recording.ReadSnapshot[table](&file, dicegame.Load, sim.Options{})
	scenariotest.Must(t, err)
	if got.State.Pot != 7 || len(got.History) != 5 || !slices.Equal(got.Game.About().Set, []string{"sides=2"}) {
		t.Errorf("got %+v", got)
	}
}

func TestAGameThatTakesNoChangesCannotFollowARecording(t *testing.T) {
	_, file := played(t)
	recorded, err := recording.Read(bytes.NewReader(file), func(path string, options sim.Options) (sim.Game, error) {
		dice, err := dicegame.Load(path, options)
		return dicegame.Bare{Game: dice}, err
	}, sim.Options{})
	scenariotest.Must(t, err)
	_, err = recorded.Begin(recorded.About().Start())
	if err == nil {
		t.Error("the recorded input is dropped in silence")
	}
}

func TestAVariedRecordingKeepsItsInput(t *testing.T) {
	want, file := played(t)
	recorded, _ := open(t, file, dicegame.Load)
	varied, err := recorded.Vary()
	scenariotest.Must(t, err)
	got := scenariotest.Begin(t, varied)
	scenariotest.Must(t, sim.Finish(t.Context(), got, nil))
	if sim.HashOf(got) != sim.HashOf(want) {
		t.Errorf("it ends at %s, and the recording at %s", sim.HashOf(got), sim.HashOf(want))
	}
}
