package brainfile

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
)

// Origin is what a program was loaded from, which lets a debugger edit it.
type Origin struct {
	// Path is that of its own file. Texts has that file and those that it names, by path. The paths
	// of an [os.DirFS] are given as they are on the disk.
	Path     string
	Texts    map[string][]byte
	Registry *ai.Registry
}

// OriginOf returns nil for a program that was built in Go or read from a text.
func OriginOf(p *ai.Program) *Origin {
	origin, _ := host.ProgramOf(p).Origin.(*Origin)
	return origin
}

// store is where brains are read from.
type store struct {
	read   func(path string) ([]byte, error)
	folder string // that begins each path
}

var disk = store{read: ReadFile}

func storeOf(files fs.FS) (s store) {
	if root, err := files.Open("."); err == nil {
		if onDisk, ok := root.(*os.File); ok {
			s.folder = filepath.Clean(onDisk.Name())
		}
		_ = root.Close() // nothing was written
	}
	s.read = func(path string) ([]byte, error) {
		name, err := filepath.Rel(s.folder, path)
		if err != nil {
			return nil, fs.ErrNotExist
		}
		text, err := fs.ReadFile(files, filepath.ToSlash(name))
		return text, withoutPath(err)
	}
	return s
}

func (s store) load(path string, registry *ai.Registry) (*ai.Program, error) {
	path = filepath.Join(s.folder, path)
	origin := &Origin{Path: path, Texts: map[string][]byte{}, Registry: registry}
	l := NewLoader(registry, &source.Report{})
	l.ReadFile = func(path string) ([]byte, error) {
		text, err := s.read(path)
		if err == nil {
			origin.Texts[path] = text
		}
		return text, err
	}
	program, err := l.Compile(path)
	if err == nil {
		host.ProgramOf(program).Origin = origin
	}
	return program, err
}
