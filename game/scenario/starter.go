package scenario

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/wholefile"
)

const schemaFile = "arena.schema.json"

// Starter returns the files, by name, of a folder that holds a built-in scenario and its
// brains for a user to edit, each with the line that gives editors completion.
func Starter(builtin string, registry *ai.Registry) (map[string][]byte, error) {
	original, known := builtins("scenarios")[source.Name(builtin)]
	if !known {
		return nil, source.Errorf(source.Pos{File: "--from " + builtin}, "no such built-in scenario%s", source.Hint(builtin, slices.Values(Builtins())))
	}
	s, err := Load(original, Options{Registry: registry})
	if err != nil {
		return nil, err
	}
	files, err := s.Relocate(s.Folder(""))
	if err != nil {
		return nil, err
	}
	if s.Name == "hello" { // the others are tests enough themselves
		const test = "threshold_test.yaml"
		if files[test], err = ReadFile(builtinRoot + "starter/" + test); err != nil {
			return nil, err
		}
	}
	for name, text := range files {
		up := strings.Repeat("../", strings.Count(name, string(filepath.Separator)))
		files[name] = append([]byte("# yaml-language-server: $schema="+up+schemaFile+"\n"), text...)
	}
	files[schemaFile], err = Schema(registry)
	return files, err
}

// Folder returns the moves, for [Scenario.Relocate], that gather all the files in one folder.
func (s *Scenario) Folder(folder string) map[string]string {
	moves, taken := map[string]string{}, map[string]bool{}
	for _, path := range slices.Sorted(maps.Keys(s.Sources())) {
		inner := "brains"
		if path == s.Path || s.files.tiles != nil && path == s.files.tiles.start.File {
			inner = ""
		}
		moves[path] = wholefile.FreeName(filepath.Join(folder, inner, filepath.Base(path)), func(name string) bool { return taken[strings.ToLower(name)] })
		taken[strings.ToLower(moves[path])] = true
	}
	return moves
}
