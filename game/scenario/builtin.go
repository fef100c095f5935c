package scenario

import (
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/assets"
	"github.com/btarena/arena/game/sim"
)

// Builtins lists the names of the built-in scenarios.
func Builtins() []string { return slices.Sorted(maps.Keys(builtins("scenarios"))) }

// BuiltinBrains lists the names of the built-in brains.
func BuiltinBrains() []string { return slices.Sorted(maps.Keys(builtins("brains"))) }

func builtins(folder string) map[string]string {
	paths := map[string]string{}
	files, _ := fs.Glob(assets.Files, folder+"/*.yaml") // the pattern is well formed
	for _, file := range files {
		paths[strings.TrimSuffix(path.Base(file), ".yaml")] = sim.BuiltinRoot + file
	}
	return paths
}

// ReadFile reads a file from the disk or, if its path is a built-in's, from the binary.
func ReadFile(path string) ([]byte, error) {
	if embedded, ok := strings.CutPrefix(filepath.ToSlash(path), sim.BuiltinRoot); ok {
		return assets.Files.ReadFile(embedded)
	}
	return brainfile.ReadFile(path)
}

// DescribeBuiltin returns a built-in scenario's description, without compiling it.
func DescribeBuiltin(name string) string {
	path := builtins("scenarios")[name]
	text, _ := ReadFile(path) // an unknown name has no description
	if description := brainfile.Parse(&source.Report{}, path, text).Lookup("description"); description != nil {
		return description.Text
	}
	return ""
}
