// Package brainfile reads brains from YAML, with a place for every error.
//
// [Load], [LoadFS], [Read] and [Watch] are all that a game needs. A [Loader] is for formats that hold
// brains among other things, as scenarios do.
package brainfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

// Load reads a brain file and the files that it names, and compiles it. The error
// is a [source.Problems] that lists every mistake.
func Load(path string, registry *ai.Registry) (*ai.Program, error) {
	return disk.load(path, registry)
}

// LoadFS is [Load] from a file system, such as an embedded one.
func LoadFS(files fs.FS, path string, registry *ai.Registry) (*ai.Program, error) {
	return storeOf(files).load(path, registry)
}

// Read is [Load] for text, which can name no other file.
func Read(name, text string, registry *ai.Registry) (*ai.Program, error) {
	l := NewLoader(registry, &source.Report{})
	l.ReadFile = func(path string) ([]byte, error) {
		if path != filepath.Clean(name) {
			return nil, fs.ErrNotExist
		}
		return []byte(text), nil
	}
	return l.Compile(name)
}

// Loader reads brains that may name each other. It reads each file once.
type Loader struct {
	*source.Report
	Registry *ai.Registry
	// ReadFile is [ReadFile] unless it is replaced.
	ReadFile func(path string) ([]byte, error)
	// Builtins gives the path of each built-in brain, by its name.
	Builtins map[string]string

	// Links lists each place where a file has named another.
	Links []Link

	files  map[string]*compile.Definition
	loaded []*compile.Definition
	used   map[*compile.Definition]bool
}

// Link is a name in one file, and the path of the file that it means.
type Link struct {
	Name source.Text
	Path string
}

// NewLoader returns a loader that records its problems in the report.
func NewLoader(registry *ai.Registry, report *source.Report) *Loader {
	return &Loader{
		Report: report, Registry: registry, ReadFile: ReadFile,
		files: map[string]*compile.Definition{}, used: map[*compile.Definition]bool{},
	}
}

func (l *Loader) catalog() *compile.Registry { return (*compile.Registry)(l.Registry) }

// Compile loads a brain file and compiles it.
func (l *Loader) Compile(path string) (*ai.Program, error) {
	return l.CompileWith(compile.NewCompiler(l.catalog(), l.Report), path)
}

// CompileWith is [Loader.Compile] with a compiler that shares the loader's report.
func (l *Loader) CompileWith(compiler *compile.Compiler, path string) (*ai.Program, error) {
	def, err := l.Definition(path)
	if err != nil {
		return nil, err
	}
	program := compiler.Compile(def)
	l.CheckRest(compiler)
	compiler.Finish()
	if l.Failed() {
		return nil, l.Err()
	}
	return (*ai.Program)(&program.Handle), nil
}

// Definition loads a brain file, without compiling it.
func (l *Loader) Definition(path string) (*compile.Definition, error) {
	def, err := l.file(path, true)
	if err != nil {
		return nil, source.Errorf(source.Pos{File: path}, "cannot read it: %v", err)
	}
	return def, nil
}

// CheckRest compiles, for their errors alone, the brains that were read and that
// the compiler has not met. Those that another names are left to be met through it.
func (l *Loader) CheckRest(compiler *compile.Compiler) {
	for _, named := range []bool{false, true} {
		for _, def := range l.loaded {
			if l.used[def] == named && !compiler.Met(def) {
				compiler.Compile(def)
			}
		}
	}
}

// IsBrain reports whether a document is a brain rather than something else.
func IsBrain(v *source.Value) bool { return v.Lookup("tree") != nil || v.Lookup("states") != nil }

var (
	errNotBrain = errors.New("it is not a brain, which has a tree or states")
	brainKey    = regexp.MustCompile(`(?i)\b(tree|states)"?\s*:`)
)

// file loads a brain file. Unless the user named it themselves, nothing of a file
// that is not a brain reaches an error.
func (l *Loader) file(name string, trusted bool) (*compile.Definition, error) {
	name = filepath.Clean(name)
	if def, known := l.files[name]; known {
		return def, nil
	}
	text, err := l.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var syntax source.Report
	v := Parse(&syntax, name, text)
	switch {
	case trusted || IsBrain(v):
	case v.Kind != source.Broken:
		return nil, errNotBrain
	case !brainKey.Match(bytes.ReplaceAll(text, []byte{0}, nil)): // in UTF-16 too
		return nil, fmt.Errorf("%w; nor is it YAML, from line %d", errNotBrain, syntax.Problems()[0].Pos.Line)
	}
	l.Add(syntax.Err())
	base := filepath.Base(name)
	def := &compile.Definition{Name: strings.TrimSuffix(base, filepath.Ext(base))}
	l.files[name] = def
	l.Open(name).brain(def, v, true)
	return def, nil
}

// File is one file's view of brains: those under its own brains key, those in
// files beside it, and the built-in ones.
type File struct {
	loader *Loader
	path   string
	brains map[string]*compile.Definition
	names  []string
	source.Decoder
	nodes int
}

// Open begins reading a file at the given path.
func (l *Loader) Open(path string) *File {
	f := &File{loader: l, path: path, brains: map[string]*compile.Definition{}, Decoder: source.Decoder{Report: l.Report}}
	f.addHooks()
	return f
}

// Define reads the brains under a file's brains key.
func (f *File) Define(brains []source.Named[*source.Value]) {
	defs := make([]*compile.Definition, len(brains))
	for i, b := range brains {
		defs[i] = &compile.Definition{Name: b.Name.Value}
		f.brains[source.Name(b.Name.Value)] = defs[i]
		f.names = append(f.names, b.Name.Value)
	}
	for i, b := range brains {
		f.brain(defs[i], b.Value, false)
	}
	f.loader.loaded = append(f.loader.loaded, defs...)
}

// Beside returns the path of a file that this one names.
func (f *File) Beside(name string) string {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(f.path), name)
}

// Brain finds the brain that a name or a path means, or reports why not and
// returns nil.
func (f *File) Brain(name source.Text) *compile.Definition {
	l := f.loader
	if name.Value == "" {
		return nil
	}
	if def := f.brains[source.Name(name.Value)]; def != nil {
		l.used[def] = true
		return def
	}
	file, isBuiltin := l.Builtins[source.Name(name.Value)]
	if !isBuiltin {
		file = f.Beside(name.Value)
	}
	def, err := l.file(file, false)
	switch {
	case err == nil:
		l.Links = append(l.Links, Link{name, filepath.Clean(file)})
		return def
	case errors.Is(err, fs.ErrNotExist) && path.Ext(name.Value) == "" && !strings.ContainsAny(name.Value, `/\`):
		known := slices.Clone(f.names)
		for builtin := range l.Builtins {
			known = append(known, builtin)
		}
		if _, err := l.ReadFile(file + ".yaml"); err == nil {
			l.Errorf(name.Pos, "unknown brain %q; did you mean %q?", name.Value, name.Value+".yaml")
			return nil
		}
		slices.Sort(known)
		l.Unknown("brain", name, slices.Values(known))
	default:
		l.Errorf(name.Pos, "cannot use the brain %s: %v", name.Value, err)
	}
	return nil
}
