package level

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/btarena/arena/ai/source"
)

// readSaved reads one of the editors' own samples, which are not part of the project.
func readSaved(t *testing.T, name, walls, level string) *Level {
	t.Helper()
	folder := os.Getenv("ARENA_LEVELS")
	if folder == "" {
		t.Skip("ARENA_LEVELS does not name a folder of Tiled's and LDtk's samples")
	}
	path := filepath.Join(folder, name)
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	read, err := Read(path, text, Options{Walls: []source.Text{{Value: walls}}, Level: source.Text{Value: level}, ReadFile: os.ReadFile})
	if err != nil {
		t.Fatal(err)
	}
	return read
}

func TestSavedLevels(t *testing.T) {
	for _, c := range []struct {
		file, layer, level   string
		columns, rows, walls int
		object               string
	}{
		{"tiled/orthogonal-outside.tmx", "Fringe", "", 45, 31, 190, "player-start:Location 12.5,10.5 [12,10 13,11]"},
		{"tiled/orthogonal-outside.tmx", "Ground", "", 45, 31, 1395, ":Sign 42.42,4.938"},
		{"tiled/flipped.tmx", "Layer1", "", 4, 1, 4, ""},
		{"tiled/sticker-knight/sandbox.tmx", "bounds", "", 79, 45, 62, "hero:hero 3.406,28.11"},
		{"ldtk/Typical_TopDown_example.ldtk", "Collisions", "", 32, 16, 200, ":Player 10.5,10.5 [10,10 11,11] life=100 ammo=10"},
		{"ldtk/Typical_TopDown_example.ldtk", "Wall_tops", "World_Level_1", 16, 16, 74, ":Door 10.5,6.5"},
		{"ldtk/Typical_TopDown_example.ldtk", "Custom_floor", "World_Level_2", 16, 16, 204, ":Door 3.5,9 [3,8 4,10] lockedWith=KeyB"},
		{"ldtk/SeparateLevelFiles.ldtk", "IntGrid", "World_Level_1", 15, 15, 20, ""},
	} {
		level := readSaved(t, c.file, c.layer, c.level)
		walls := strings.Count(drawing(level), "#")
		if level.Columns != c.columns || level.Rows != c.rows || walls != c.walls {
			t.Errorf("%v: got %d x %d with %d walls", c, level.Columns, level.Rows, walls)
		}
		if !strings.Contains(objects(level), c.object) {
			t.Errorf("%v: got %s", c, objects(level))
		}
	}
}

func TestSavedEncodingsAgree(t *testing.T) {
	want := everything(readSaved(t, "tiled/orthogonal-outside.tmx", "Fringe", ""))
	for _, name := range []string{"outside-csv.tmj", "outside-gzip.tmx", "outside-infinite-zstd.tmx"} {
		if got := everything(readSaved(t, "tiled/"+name, "Fringe", "")); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
