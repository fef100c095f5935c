package scenario

import (
	"bytes"
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/internal/wholefile"
	"github.com/btarena/arena/internal/yamltext"
)

// Relocate returns, by their new paths, the files that moving some of them makes or changes.
// Each name for a file is changed so that it still leads there.
func (s *Scenario) Relocate(moves map[string]string) (map[string][]byte, error) {
	now := func(path string) string { return cmp.Or(moves[path], path) }
	names := map[source.Pos]string{}
	for _, link := range s.Links() {
		if from, to := now(link.Name.Pos.File), now(link.Path); !sim.IsBuiltin(to) && (from != link.Name.Pos.File || to != link.Path) {
			name, err := filepath.Rel(filepath.Dir(from), to)
			if err != nil {
				return nil, source.Errorf(link.Name.Pos, "%v", err)
			}
			names[link.Name.Pos] = filepath.ToSlash(name)
		}
	}
	changed, err := gamefiles.Replace(s, names, yamltext.Text)
	files := map[string][]byte{}
	for path, text := range s.Sources() {
		if changed[path] != nil && !bytes.Equal(changed[path], text) {
			files[now(path)] = changed[path]
		} else if moves[path] != "" {
			files[now(path)] = text
		}
	}
	return files, err
}

// Folder returns the moves, for [Scenario.Relocate], that gather all the files in one folder.
func (s *Scenario) Folder(folder string) map[string]string {
	moves, taken := map[string]string{}, map[string]bool{}
	for _, path := range slices.Sorted(maps.Keys(s.Sources())) {
		inner := "brains"
		if slices.Contains(s.files.levelFiles, path) {
			moves[path] = filepath.Join(folder, s.files.levelPath(path))
			continue
		}
		if path == s.Path || path == s.files.worldPath || s.files.tiles != nil && path == s.files.tiles.start.File {
			inner = ""
		}
		moves[path] = wholefile.FreeName(filepath.Join(folder, inner, filepath.Base(path)), func(name string) bool { return taken[strings.ToLower(name)] })
		taken[strings.ToLower(moves[path])] = true
	}
	return moves
}

// MapFiles lists the files, other than the scenario's own, that its map is made from.
func (s *Scenario) MapFiles() []string {
	if t := s.files.tiles; t != nil && t.start.File != s.files.worldPath {
		return []string{t.start.File}
	}
	return s.files.levelFiles
}

// levelPath returns where one of a level's files goes in a folder. They name each other, so they keep their places among themselves.
func (f *files) levelPath(path string) string {
	top := filepath.Dir(f.levelFiles[0])
	isOutside := func(path string) bool {
		inner, err := filepath.Rel(top, path)
		return err == nil && !filepath.IsLocal(inner)
	}
	for slices.ContainsFunc(f.levelFiles, isOutside) {
		top = filepath.Join(top, "..")
	}
	inner, err := filepath.Rel(top, path)
	if err != nil || !filepath.IsLocal(inner) {
		inner = filepath.Base(path)
	}
	return filepath.Join("levels", inner)
}
