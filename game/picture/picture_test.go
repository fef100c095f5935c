package picture_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/btarena/arena/game/picture"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestAPictureHasTheWallsTheTrailsAndThePawns(t *testing.T) {
	// The map is 700 wide, so a unit is two pixels.
	run := scenariotest.Start(t, `
duration: 2s
map:
  tiles: |
    .......
    .......
    ......#
pawns: [{at: [50, 50], color: red, brain: b}]
brains: {b: {tree: {move_to: [550, 50]}}}`)
	drawing := picture.New(run.World)
	for !run.Done() {
		scenariotest.Must(t, run.Tick())
		drawing.Note()
	}
	var file bytes.Buffer
	scenariotest.Must(t, drawing.WritePNG(&file))
	got, err := png.Decode(&file)
	scenariotest.Must(t, err)

	if size := got.Bounds().Size(); size != image.Pt(1400, 600) {
		t.Fatalf("the size is %v", size)
	}
	if floor := got.At(100, 500); got.At(1300, 500) == floor || got.At(1100, 500) != floor {
		t.Error("the wall is not where the map has it")
	}
	for place, want := range map[image.Point]bool{{600, 100}: true, {1060, 100}: true, {600, 120}: false} {
		if r, _, b, _ := got.At(place.X, place.Y).RGBA(); (r > b) != want {
			t.Errorf("redness at %v should be %v", place, want)
		}
	}
}
