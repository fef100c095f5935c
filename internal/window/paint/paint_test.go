package paint_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/window/paint"
)

func TestCutsTakeStripsOffEachSide(t *testing.T) {
	rest := paint.Box(0, 0, 100, 50)
	got := []gmath.Rect{paint.CutLeft(&rest, 10), paint.CutRight(&rest, 20), paint.CutTop(&rest, 5), paint.CutBottom(&rest, 15)}
	want := []gmath.Rect{paint.Box(0, 0, 10, 50), paint.Box(80, 0, 20, 50), paint.Box(10, 0, 70, 5), paint.Box(10, 35, 70, 15)}
	if !slices.Equal(got, want) || rest != paint.Box(10, 5, 70, 30) {
		t.Errorf("got %v, which leaves %v", got, rest)
	}
}

func TestWithinIsNeverInsideOut(t *testing.T) {
	outer := paint.Box(0, 0, 10, 10)
	if got := paint.Within(paint.Box(5, -5, 10, 10), outer); got != paint.Box(5, 0, 5, 5) {
		t.Errorf("an overlap gives %v", got)
	}
	if got := paint.Within(paint.Box(20, 20, 5, 5), outer); got.Min != got.Max {
		t.Errorf("no overlap gives %v", got)
	}
}

func TestSharesOfColorsAreClamped(t *testing.T) {
	if paint.Mix(paint.Good, paint.Bad, -1) != paint.Good || paint.Mix(paint.Good, paint.Bad, 2) != paint.Bad {
		t.Error("a mix goes beyond its ends")
	}
	if paint.Fade(paint.Ink, 2) != paint.Ink || paint.Fade(paint.Ink, 0.5).A != 127 {
		t.Error("a fade is not a share of the opacity")
	}
}

func TestTextIsFittedAndWrapped(t *testing.T) {
	canvas := paint.Canvas{Scale: 2}
	room := canvas.Width("one two…", paint.Regular)
	for line, want := range map[string]string{"one": "one", "one\ntwo": "one two", "one twofold": "one two…"} {
		if got := canvas.Fit(line, paint.Regular, room); got != want {
			t.Errorf("%q is fitted as %q, want %q", line, got, want)
		}
	}
	got := canvas.Wrap("one two three one two three", paint.Regular, room, 2)
	if len(got) != 2 || got[0] != "one two" || !strings.HasSuffix(got[1], "…") {
		t.Errorf("the lines are %q", got)
	}
}
