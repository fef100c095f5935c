package game_test

import (
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/pawn"
)

// yard has a player who stands, and three guards who wander and jump.
func yard(t *testing.T, seed uint64) *game.World {
	t.Helper()
	brain, err := ai.Compile(ai.Define("guard", bt.Sequence(bt.Task("jump"), bt.Task("wander", "300"))), controller.NewRegistry())
	scenariotest.Must(t, err)
	w := game.New(pawn.OpenGround(2000, 2000), seed)
	_, err = w.Spawn(game.Spawn{Name: "guard", Count: 3, Traits: pawn.DefaultTraits(), Brain: brain})
	scenariotest.Must(t, err)
	_, err = w.Spawn(game.Spawn{Name: "Player", Traits: pawn.DefaultTraits(), At: &gmath.Vec{X: 100, Y: 100}})
	scenariotest.Must(t, err)
	return w
}

func hashAfter(t *testing.T, w *game.World, ticks int) game.Hash {
	t.Helper()
	for range ticks {
		scenariotest.Must(t, w.Tick())
	}
	return w.Hash()
}

func TestFind(t *testing.T) {
	w := yard(t, 1)
	for name, want := range map[string]ai.Actor{
		"player":    w.Player,
		"GUARD[2]":  2,
		"guard":     ai.None,
		"guard[3]":  ai.None,
		"guard[-1]": ai.None,
		"player[0]": ai.None,
		"ghost":     ai.None,
	} {
		if got, ok := w.Find(name); ok != (want != ai.None) || ok && got.Actor != want {
			t.Errorf("%s gives %d and %v, want %d", name, got.Actor, ok, want)
		}
	}
}

func TestARefusedSpawnAddsNothing(t *testing.T) {
	w := yard(t, 1)
	_, err := w.Spawn(game.Spawn{Name: "Guard"})
	scenariotest.ErrorHas(t, err, "already a pawn")
	_, err = w.Spawn(game.Spawn{Name: "stray", At: &gmath.Vec{X: -50}})
	if err == nil || w.Crowd.Len() != 4 || len(w.Stage.Pawns) != 4 {
		t.Errorf("a spawn off the map gives %v, and %d agents", err, w.Crowd.Len())
	}
}

func TestASnapshotMakesAWorldOfAnotherSeedTheSame(t *testing.T) {
	first := yard(t, 1)
	second := yard(t, 2)
	if hashAfter(t, first, 20) == hashAfter(t, second, 20) {
		t.Fatal("the seed does not matter")
	}
	var saved game.Snapshot
	first.Save(&saved)
	restore, err := second.Prepare(&saved)
	scenariotest.Must(t, err)
	restore()
	if hashAfter(t, first, 200) != hashAfter(t, second, 200) || second.Seed != 1 {
		t.Error("the restored world goes its own way")
	}
}

func TestAWatcherSeesAllWhileATraceSeesItsOwn(t *testing.T) {
	w := yard(t, 1)
	var watched, traced []ai.Actor
	w.Watch(func(h pawn.Happening) { watched = append(watched, h.Actor) })
	w.Trace(func(r *ai.Record) {
		if r.Kind == pawn.Jumped {
			traced = append(traced, r.Actor)
		}
	}, 1)
	scenariotest.Must(t, w.Tick())
	if !slices.Equal(watched, []ai.Actor{0, 1, 2}) || !slices.Equal(traced, []ai.Actor{1}) {
		t.Errorf("watched %v and traced %v", watched, traced)
	}
}
