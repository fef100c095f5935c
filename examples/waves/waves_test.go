package main

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func begin(t testing.TB, seed uint64) *world {
	t.Helper()
	w, err := waves.NewWorld(seed)
	must(t, err)
	return w
}

// playFor walks in a circle, turns the gun, and freezes whenever it can.
func playFor(t *testing.T, w *world, seconds, rate int) {
	t.Helper()
	for range seconds * rate {
		in := input{Move: gmath.RadToVec(gmath.Rad(w.Seconds / 2)), Aim: gmath.RadToVec(gmath.Rad(w.Seconds * 3)), Freeze: true}
		must(t, w.update(in, 1/float64(rate)))
	}
}

func TestFiftyASecondComeAndGoAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{30, 144} {
		w := begin(t, 1)
		playFor(t, w, 30, rate)
		gone := w.Killed
		playFor(t, w, 30, rate)
		if perSecond := (w.Killed - gone) / 30; w.Born < 2999 || perSecond < 40 || len(w.Enemies) > 1200 {
			t.Errorf("at %d frames a second %d were born, %d a second died, and there are %d actors", rate, w.Born, perSecond, len(w.Enemies))
		}
	}
}

func TestASaveGoesOnAlikeInANewWorld(t *testing.T) {
	w := begin(t, 2)
	playFor(t, w, 25, 50)
	var file bytes.Buffer
	must(t, w.save(&file))
	other := begin(t, 3)
	lost, err := other.load(&file)
	must(t, errors.Join(err, lost.Err()))
	playFor(t, w, 5, 50)
	playFor(t, other, 5, 50)
	if w.minds.Hash() != other.minds.Hash() || !slices.Equal(w.Enemies, other.Enemies) {
		t.Errorf("the scores are %d and %d, or the minds differ", w.Score, other.Score)
	}
}
