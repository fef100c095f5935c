package cmdline

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/wholefile"
)

// outputKind is a sort of file that a flag writes, and how one begins.
type outputKind struct {
	name  string
	start *regexp.Regexp
}

const xmlProlog = `^\x{feff}?\s*(<\?xml[^>]*>\s*)?(<!--(?s:.*?)-->\s*|<!DOCTYPE[^>]*>\s*)*`

var (
	traceFile     = outputKind{"a trace", regexp.MustCompile(`^\{"tick":\d+,"pawn":`)}
	recordingFile = outputKind{"a recording", regexp.MustCompile(`^arena recording \d`)}
	junitFile     = outputKind{"a JUnit report", regexp.MustCompile(xmlProlog + `<testsuite`)}
	pngFile       = outputKind{"a PNG picture", regexp.MustCompile(`^.PNG\r\n`)}
	svgFile       = outputKind{"an SVG picture", regexp.MustCompile(xmlProlog + `<svg`)}
)

// check refuses, before any work is done, a path at which writing would lose something: a file
// of another kind, a read-only one, or one of the others that the command reads or writes.
func (k outputKind) check(flag, path string, others []string) error {
	if path == "" || path == "-" && flag == "--trace" {
		return nil
	}
	if slices.ContainsFunc(others, func(other string) bool { return wholefile.Same(path, other) }) {
		return BadFlag(flag, "this command already reads or writes %s, which would be lost", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return BadFlag(flag, "there is no folder %s", filepath.Dir(path))
	}
	if wholefile.IsStream(path) {
		return nil
	}
	if err := wholefile.CheckWritable(path); err != nil {
		return BadFlag(flag, "%v", err)
	}
	start, err := startOf(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) || len(start) > 0 && !k.start.Match(start) {
		return BadFlag(flag, "%s is not %s, and would be lost; name another file, or remove it", path, k.name)
	}
	return nil
}

func startOf(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, 1024))
}

// Create writes new files, and none at all if one of them is already there.
func (a *App) Create(files map[string][]byte) error {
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
		a.Printf("wrote %s\n", path)
	}
	return nil
}
