package arena_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the top down. Each may import its own layer and
// those below.
var layers = [][]string{
	{"examples", "bench"},
	{"cmd"},
	{"game/view"},
	{"game/workbench"},
	{"game/sweep", "game/replay", "game/explain", "game/simtest"},
	{"game/scenario"},
	{"game"},
	{"controller"},
	{"pawn", "internal"},
	{"ai/brainfile"},
	{"ai/bt", "ai/statetree", "ai/task"},
	{"ai"},
	{"assets", "internal/headroom"},
}

func layerOf(pkg string) int {
	if pkg == "internal/headroom" {
		return len(layers) - 1
	}
	return slices.IndexFunc(layers, func(layer []string) bool {
		return slices.ContainsFunc(layer, func(prefix string) bool { return strings.HasPrefix(pkg+"/", prefix+"/") })
	})
}

func TestImportsPointDown(t *testing.T) {
	must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		must(t, err)
		path = filepath.ToSlash(path)
		pkg := filepath.ToSlash(filepath.Dir(path))
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/btarena/arena/")
			switch {
			case ours && (layerOf(pkg) < 0 || layerOf(imported) < layerOf(pkg)):
				t.Errorf("%s imports %s, which is above it", path, imported)
			case ours && pkg == "examples/ownworld" && !strings.HasPrefix(imported+"/", "ai/"):
				t.Errorf("%s imports %s, and should need only ai", path, imported)
			case strings.Contains(imported, "/ebiten/") && !strings.HasPrefix(pkg, "game/view") && !strings.HasPrefix(pkg, "examples"):
				t.Errorf("%s imports Ebitengine", path)
			case imported == "unsafe" && path != "ai/memory.go":
				t.Errorf("%s imports unsafe", path)
			}
		}
		return nil
	}))
}
