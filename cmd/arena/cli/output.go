package cli

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/wholefile"
)

// checkOutput refuses, before any work is done, a file that would replace another that the
// command reads or writes, or that has no folder.
func checkOutput(flag, path string, others []string) error {
	if path == "" || path == "-" && flag == "--trace" {
		return nil
	}
	if slices.ContainsFunc(others, func(other string) bool { return wholefile.Same(path, other) }) {
		return badFlag(flag, "this command already reads or writes %s, which would be lost", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return badFlag(flag, "there is no folder %s", filepath.Dir(path))
	}
	return nil
}

// create writes new files, and none at all if one of them is already there.
func (a *app) create(files map[string][]byte) error {
	paths := slices.Sorted(maps.Keys(files))
	for _, path := range paths {
		if wholefile.Exists(path) {
			return source.Errorf(source.Pos{File: path}, "it is already there, and would be lost; nothing was written")
		}
	}
	for _, path := range paths {
		if err := wholefile.WriteWithFolders(path, files[path]); err != nil {
			return err
		}
		a.printf("wrote %s\n", path)
	}
	return nil
}
