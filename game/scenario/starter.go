package scenario

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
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
	files := map[string][]byte{}
	add := func(name string, text []byte) {
		up := strings.Repeat("../", strings.Count(name, "/"))
		files[name] = append([]byte("# yaml-language-server: $schema="+up+schemaFile+"\n"), text...)
	}
	for file, text := range s.Sources() {
		if name := filepath.Base(file); file == s.Path {
			add(name, relinked(text, file, s.Links(), "brains"))
		} else {
			add("brains/"+name, relinked(text, file, s.Links(), ""))
		}
	}
	if s.Name == "hello" { // the others are tests enough themselves
		const test = "threshold_test.yaml"
		text, err := ReadFile(builtinRoot + "starter/" + test)
		if add(test, text); err != nil {
			return nil, err
		}
	}
	files[schemaFile], err = Schema(registry)
	return files, err
}

// relinked turns the names of built-in brains in a file into paths under a folder.
func relinked(text []byte, file string, links []brainfile.Link, folder string) []byte {
	links = slices.DeleteFunc(slices.Clone(links), func(l brainfile.Link) bool { return l.Name.Pos.File != file })
	slices.SortFunc(links, func(a, b brainfile.Link) int {
		return cmp.Or(a.Name.Pos.Line-b.Name.Pos.Line, b.Name.Pos.Column-a.Name.Pos.Column) // each line from its end
	})
	lines := strings.Split(string(text), "\n")
	for _, link := range slices.Compact(links) {
		line := &lines[link.Name.Pos.Line-1]
		before := string([]rune(*line)[:link.Name.Pos.Column-1])
		*line = before + strings.Replace((*line)[len(before):], link.Name.Value, path.Join(folder, filepath.Base(link.Path)), 1)
	}
	return []byte(strings.Join(lines, "\n"))
}
