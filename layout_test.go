package arena_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/btarena/arena/"

// layers lists the packages from the top down. Each may import its own layer and those below.
// A name also stands for the packages under it that are not listed.
var layers = [][]string{
	{"examples", "bench"},
	{"cmd"},
	// Arena's own game.
	{"internal/window", "game/replay", "game/picture", "game/simtest", "internal/scenariotest"},
	{"game/scenario"},
	{"game"},
	{"controller"},
	{"pawn"},
	{"internal/steering"},
	{"internal/level"},
	{"internal/terrain", "internal/nearby", "assets"},
	{"pawn/geom"},
	// The tools, which so know no pawn.
	{"game/commands", "game/debugger", "game/gametest"},
	{"internal/cavegame"},
	{"game/own"},
	{"internal/cmdline", "internal/window/panel", "internal/owngame"},
	{"internal/gamefiles", "internal/explore"},
	{"internal/checks"},
	{"game/workbench", "internal/window/widget", "internal/window/robot", "internal/window/paint"},
	{"game/sweep", "game/recording", "game/explain", "internal/dicegame"},
	{"game/sim"},
	// Brains.
	{"ai/inspect", "ai/brainfile", "ai/host", "internal/braingen"},
	{"ai/statetree"},
	{"ai/bt"},
	{"ai/task"},
	{"ai"},
	{"ai/internal/compile"},
	{"ai/internal/agent"},
	{"ai/internal/schedule", "ai/internal/memory", "ai/internal/match"},
	{"ai/outline"},
	{"ai/internal/value"},
	// Plumbing.
	{"internal/yamltext", "internal/wholefile", "internal/workers"},
	{"ai/expr", "ai/source", "internal/digest", "internal/headroom", "internal/angles"},
}

// layerOf returns -1 for a package that has no place.
func layerOf(pkg string) int {
	for name := pkg; ; name = path.Dir(name) {
		if i := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) }); i >= 0 {
			return i
		}
		if parent := path.Dir(name); parent == "." || parent == "ai" || parent == "game" || path.Base(parent) == "internal" {
			return -1
		}
	}
}

// eachFile visits every Go file but the tests, by its path with slashes.
func eachFile(t *testing.T, visit func(name string, file *ast.File, places *token.FileSet)) {
	must(t, filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		places := token.NewFileSet()
		file, err := parser.ParseFile(places, name, nil, parser.ParseComments)
		if err == nil {
			visit(filepath.ToSlash(name), file, places)
		}
		return err
	}))
}

func TestImportsPointDown(t *testing.T) {
	eachFile(t, func(name string, file *ast.File, _ *token.FileSet) {
		pkg := path.Dir(name)
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer", pkg)
		}
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module)
			switch {
			case ours && layerOf(imported) < layerOf(pkg):
				t.Errorf("%s imports %s, which is above it", name, imported)
			case ours && pkg == "examples/waves" && !strings.HasPrefix(imported+"/", "ai/") && !slices.Contains([]string{"main.go", "tools.go"}, path.Base(name)):
				t.Errorf("%s imports %s, and should need only ai", name, imported)
			case strings.Contains(imported, "/ebiten/") && !strings.HasPrefix(pkg, "internal/window") && !strings.HasPrefix(pkg, "examples") && pkg != "game/debugger":
				t.Errorf("%s imports Ebitengine", name)
			case imported == "unsafe" && name != "ai/internal/memory/block.go":
				t.Errorf("%s imports unsafe", name)
			}
		}
	})
}

func TestAnIfOrASwitchOnlyTests(t *testing.T) {
	eachFile(t, func(_ string, file *ast.File, places *token.FileSet) {
		ast.Inspect(file, func(n ast.Node) bool {
			var first ast.Stmt
			switch n := n.(type) {
			case *ast.IfStmt:
				first = n.Init
			case *ast.SwitchStmt:
				first = n.Init
			}
			if assignment, ok := first.(*ast.AssignStmt); first != nil && (!ok || assignment.Tok != token.DEFINE) {
				t.Errorf("%s: give this a line of its own", places.Position(first.Pos()))
			}
			return true
		})
	})
}

func TestAGameLinksOnlyWhatItAsksFor(t *testing.T) {
	const sandbox = module + "(pawn|controller|game/scenario)"
	for pkg, unwanted := range map[string]string{
		"./ai/...":         "ebiten|" + module + "game",
		"./game/commands":  "ebiten|" + sandbox,
		"./game/gametest":  "ebiten|gonum|" + sandbox,
		"./game/debugger":  "gonum|cobra|/oto/|" + sandbox,
		"./examples/waves": sandbox,
	} {
		linked, err := exec.CommandContext(t.Context(), "go", "list", "-deps", pkg).Output()
		must(t, err)
		if found := regexp.MustCompile(unwanted).Find(linked); found != nil {
			t.Errorf("%s links %s", pkg, found)
		}
	}
}
