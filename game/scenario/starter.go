package scenario

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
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
		files[test], err = ReadFile(sim.BuiltinRoot + "starter/" + test)
		if err != nil {
			return nil, err
		}
	}
	for name, text := range files {
		if filepath.Ext(name) != ".yaml" {
			continue
		}
		up := strings.Repeat("../", strings.Count(name, string(filepath.Separator)))
		files[name] = append([]byte("# yaml-language-server: $schema="+up+schemaFile+"\n"), text...)
	}
	files[schemaFile], err = Schema(registry)
	return files, err
}
