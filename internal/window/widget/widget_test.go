package widget

import (
	"errors"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/window/paint"
)

// frame begins a frame on a canvas of 100 by 100 points.
func frame(u *UI) paint.Canvas {
	c := paint.Canvas{Image: ebiten.NewImage(200, 200), Scale: 2}
	u.Begin(c)
	return c
}

func TestARegionIsClippedAndLastsOneFrame(t *testing.T) {
	var u UI
	c := frame(&u)
	u.Add(c, Region{ID: "edge", Box: paint.Box(90, 0, 50, 10)})
	u.Add(c, Region{ID: "outside", Box: paint.Box(200, 0, 50, 10)})
	if got, _ := u.Find("edge"); got != paint.Box(90, 0, 10, 10) {
		t.Errorf("the region is %v", got)
	}
	if _, found := u.Find("outside"); found {
		t.Error("a region that cannot be seen answers the mouse")
	}
	u.Begin(c)
	if _, found := u.Find("edge"); found {
		t.Error("a region outlives its frame")
	}
}

func TestTheMouseIsOnWhatWasDrawnLast(t *testing.T) {
	u := UI{Cursor: paint.At(5, 5)}
	c := frame(&u)
	u.Add(c, Region{ID: "below", Box: paint.Box(0, 0, 50, 50)})
	u.Add(c, Region{ID: "above", Box: paint.Box(0, 0, 10, 10)})
	u.Add(c, Region{ID: "beside", Box: paint.Box(20, 0, 10, 10)})
	if got := u.under(func(*Region) bool { return true }).ID; got != "above" {
		t.Errorf("it is on %q", got)
	}
}

func TestPressingElsewhereCommitsOnlyAFieldThatWasTypedIn(t *testing.T) {
	for touched, want := range map[bool]string{false: "", true: "cannot take 12"} {
		var u UI
		u.Focus(Field{ID: "speed", Value: "12", Commit: func(text string) error { return errors.New("cannot take " + text) }})
		u.typing.touched = touched
		u.press(Region{ID: "other"})
		if u.complaint.text != want || u.TakesKeys() {
			t.Errorf("the complaint is %q, want %q and the keyboard free", u.complaint.text, want)
		}
	}
}

func TestAnErrorIsDescribedWithoutItsFolder(t *testing.T) {
	got := Describe(source.Errorf(source.Pos{File: "levels/brains/guard.yaml", Line: 3, Column: 1}, "too fast"))
	if strings.Contains(got, "levels") || !strings.Contains(got, "guard.yaml:3") || !strings.Contains(got, "too fast") {
		t.Errorf("got %q", got)
	}
}
