package main

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func begin(t *testing.T, brains fs.FS, seed uint64) *world {
	t.Helper()
	w, err := newWorld(brains, seed)
	must(t, err)
	return w
}

// playFor walks in a circle, turns the gun, and freezes whenever it can.
func playFor(t *testing.T, w *world, seconds, rate int) {
	t.Helper()
	for range seconds * rate {
		in := input{move: gmath.RadToVec(gmath.Rad(w.Seconds / 2)), aim: gmath.RadToVec(gmath.Rad(w.Seconds * 3)), freeze: true}
		must(t, w.update(in, 1/float64(rate)))
	}
}

func TestFiftyASecondComeAndGoAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{30, 144} {
		w := begin(t, os.DirFS("brains"), 1)
		playFor(t, w, 30, rate)
		gone := w.Killed
		playFor(t, w, 30, rate)
		if perSecond := (w.Killed - gone) / 30; w.Born < 2999 || perSecond < 40 || len(w.Enemies) > 1200 {
			t.Errorf("at %d frames a second %d were born, %d a second died, and there are %d actors", rate, w.Born, perSecond, len(w.Enemies))
		}
	}
}

func TestASaveGoesOnAlikeInANewWorld(t *testing.T) {
	w := begin(t, os.DirFS("brains"), 2)
	playFor(t, w, 25, 50)
	var file bytes.Buffer
	must(t, w.save(&file))
	other := begin(t, os.DirFS("brains"), 3)
	lost, err := other.load(&file)
	must(t, errors.Join(err, lost.Err()))
	playFor(t, w, 5, 50)
	playFor(t, other, 5, 50)
	if w.minds.Hash() != other.minds.Hash() || !slices.Equal(w.Enemies, other.Enemies) {
		t.Errorf("the scores are %d and %d, or the minds differ", w.Score, other.Score)
	}
}

func TestABroodStaysInItsPhaseWhenItsBrainIsEdited(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("brains")))
	w := begin(t, os.DirFS(folder), 1)
	boss, err := w.spawn(brood, gmath.Vec{X: 300})
	must(t, errors.Join(err, w.strike(boss, 100)))
	for range 60 {
		must(t, w.update(input{aim: gmath.Vec{Y: 1}}, 1.0/60))
	}
	text, err := os.ReadFile(filepath.Join(folder, "brood.yaml"))
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "brood.yaml"), bytes.Replace(text, []byte("spit: 16"), []byte("spit: 24"), 1), 0o600))
	w.brains[brood].Interval = 0
	news := w.reload() + w.reload()
	if news != "Reloaded brood\n" || w.minds.State(boss) != "Raging" {
		t.Errorf("the brood is in %s after %q", w.minds.State(boss), news)
	}
}
