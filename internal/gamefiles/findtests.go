package gamefiles

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/source"
)

// Found is the files under some paths, sorted for a run of tests.
type Found struct {
	// Tests is the scenarios that have expectations, and all that look like scenarios and do not load.
	Tests []string
	// The rest are passed over. Unchecked is the scenarios with no expect.
	Unchecked      []string
	Brains, Others int

	format *Format
}

// PassedOver says how many files are not tests, or is empty if all are.
func (f *Found) PassedOver() string {
	count := func(n int, one, many string) string {
		if n == 1 {
			return "1 " + one
		}
		return fmt.Sprint(n, " ", many)
	}
	const mostNamed = 5
	named := f.Unchecked
	if len(named) > mostNamed {
		named = append(slices.Clone(named[:mostNamed]), "...")
	}
	sorts := []string{
		count(len(f.Unchecked), f.format.Noun+" with no expect", f.format.Noun+"s with no expect") + " (" + strings.Join(named, ", ") + ")",
		count(f.Brains, "brain", "brains"),
		count(f.Others, "that is not "+f.format.Owner, "that are not "+f.format.Owner),
	}
	sorts = slices.DeleteFunc(sorts, func(text string) bool { return strings.HasPrefix(text, "0 ") })
	if len(sorts) == 0 {
		return ""
	}
	return "passed over " + count(len(f.Unchecked)+f.Brains+f.Others, "file", "files") + ": " + strings.Join(sorts, ", ")
}

// FindTests looks at each file or built-in, and at the YAML and JSON files under each folder,
// but for hidden ones. It follows links, and takes what several paths lead to once.
func (f *Format) FindTests(paths []string) (*Found, error) {
	return (&finder{Found: Found{format: f}, visited: map[string]bool{}}).find(paths)
}

func (f *finder) find(paths []string) (*Found, error) {
	for _, path := range paths {
		if !isFolder(path) {
			f.file(path, true)
		} else if err := f.folder(path); err != nil {
			return nil, err
		}
	}
	// Links come last, so that a file is known by its own name if it has one here.
	for i := 0; i < len(f.links); i++ {
		if !isFolder(f.links[i]) {
			f.file(f.links[i], false)
		} else if err := f.folder(f.links[i]); err != nil {
			return nil, err
		}
	}
	return &f.Found, nil
}

type finder struct {
	Found
	visited map[string]bool
	links   []string
}

func (f *finder) isNew(path string) bool {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		path = real
	}
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	visited := f.visited[path]
	f.visited[path] = true
	return !visited
}

func (f *finder) folder(folder string) error {
	if !f.isNew(folder) {
		return nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return source.Errorf(source.Pos{File: folder}, "cannot read it: %v", errors.Unwrap(err))
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		isYAML := slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path)))
		switch {
		case strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules":
		case entry.Type()&fs.ModeSymlink != 0 && (isYAML || isFolder(path)):
			f.links = append(f.links, path)
		case entry.IsDir():
			if err := f.folder(path); err != nil {
				return err
			}
		case isYAML:
			f.file(path, false)
		}
	}
	return nil
}

// file takes one that the user has named for a scenario, unless it is a brain.
func (f *finder) file(path string, named bool) {
	if !f.isNew(path) {
		return
	}
	switch sort := f.format.SortOf(path); {
	case sort == BrainFile:
		f.Brains++
	case sort == OtherFile && !named:
		f.Others++
	case sort != TestFile && f.loadsWithNoExpect(path):
		f.Unchecked = append(f.Unchecked, path)
	default:
		f.Tests = append(f.Tests, path)
	}
}

func (f *finder) loadsWithNoExpect(path string) bool {
	text, _ := f.format.ReadFile(path) // if it cannot be read, it does not load
	return f.format.ChecksNothing(path) && expectLineOf(text) == 0
}

var expectLine = regexp.MustCompile(`(?i)^\s*"?(expect|invariants)"?\s*:`)

// NothingToCheck returns the error for a test that has no expectations.
func NothingToCheck(path string, text []byte) error {
	return source.Errorf(source.Pos{File: path, Line: max(1, expectLineOf(text)), Column: 1}, "this expect checks nothing: it is empty, or indented into something else")
}

// expectLineOf returns the number of the first line that begins an expect, or 0.
func expectLineOf(text []byte) int {
	return 1 + slices.IndexFunc(strings.Split(Text(text), "\n"), expectLine.MatchString)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
