package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/source"
)

// Rewrite returns, by path, the text of each file with settings such as "name=value" put in
// where their parameters are written. No other byte changes. It checks that the files then
// load as this scenario would with those settings.
func (s *Scenario) Rewrite(set ...string) (map[string][]byte, error) {
	files := map[string][]byte{}
	type edit struct {
		old   code
		value string
	}
	var edits []edit
	for _, setting := range set {
		name, value, _ := strings.Cut(setting, "=")
		places := s.placesOf(name)
		if places == nil {
			return nil, source.Errorf(source.Pos{File: s.Path}, "%s is not written in any file, so there is nowhere to put its value", name)
		}
		for _, place := range places {
			edits = append(edits, edit{place, value})
		}
	}
	slices.SortFunc(edits, func(a, b edit) int { return b.old.Pos.Column - a.old.Pos.Column }) // each line from its end
	for _, e := range slices.Compact(edits) {
		path := e.old.Pos.File
		if IsBuiltin(path) {
			return nil, source.Errorf(e.old.Pos, "a built-in cannot be changed; arena new makes a copy that can")
		}
		if files[path] == nil {
			files[path] = s.Sources()[path]
		}
		if files[path] = splice(files[path], e.old, e.value); files[path] == nil {
			return nil, source.Errorf(e.old.Pos, "cannot put a value here; write it as a plain number, in a UTF-8 file")
		}
	}
	return files, s.checkRewrite(files, set)
}

// placesOf finds the nearest place where a parameter is written, or each if it has several.
func (s *Scenario) placesOf(setting string) (places []code) {
	pawn, name := splitSetting(setting)
	named := func(text source.Text) bool { return source.Name(text.Value) == source.Name(name) }
	for _, sp := range s.spawns {
		for _, param := range sp.decl.Params {
			if source.Name(sp.Name) == pawn && named(param.Name) {
				return []code{param.Value}
			}
		}
	}
	for _, param := range s.files.params {
		if pawn == "" && named(param.Name) {
			return []code{param.Written}
		}
	}
	for _, program := range s.Programs() {
		for _, param := range program.Params() {
			if pawn == "" && named(param.Name) && !slices.Contains(places, param.Written) {
				places = append(places, param.Written)
			}
		}
	}
	return places
}

// splice returns the text with a value replaced, or nil if it is not where it should be.
func splice(text []byte, old code, value string) []byte {
	lines := bytes.SplitAfter(text, []byte("\n"))
	if old.Pos.Line > len(lines) {
		return nil
	}
	line := []rune(string(lines[old.Pos.Line-1]))
	start := old.Pos.Column - 1
	if len(line) > 0 && line[0] == '\uFEFF' {
		start++
	}
	if start < len(line) && line[start] == '&' { // an anchor comes first
		start += slices.Index(line[start:], ' ')
	}
	before := len(string(line[:min(start, len(line))]))
	rest := lines[old.Pos.Line-1][before:]
	at := bytes.Index(rest, []byte(old.Value))
	if at < 0 {
		return nil
	}
	lines[old.Pos.Line-1] = slices.Concat(lines[old.Pos.Line-1][:before+at], []byte(value), rest[at+len(old.Value):])
	return slices.Concat(lines...)
}

// checkRewrite catches a value that an alias shares with something else, or that a timeline changes.
func (s *Scenario) checkRewrite(files map[string][]byte, set []string) error {
	all, options := maps.Clone(s.Sources()), s.files.options
	maps.Copy(all, files)
	options.Set, options.ReadFile = s.Set, func(path string) ([]byte, error) {
		if text, ok := all[path]; ok {
			return text, nil
		}
		return nil, fmt.Errorf("%s is not part of the scenario", path)
	}
	var hashes [2]fmt.Stringer
	for i, load := range []func() (*Scenario, error){
		func() (*Scenario, error) { return s.With(set...) },
		func() (*Scenario, error) { return Load(s.Path, options) },
	} {
		loaded, err := load()
		if err != nil {
			return err
		}
		run, err := loaded.Start(loaded.Seed)
		if err != nil {
			return err
		}
		_ = run.Finish() // a fault that both meet is no difference
		hashes[i] = run.World.Hash()
	}
	if hashes[0] != hashes[1] {
		return errors.New("with the values written in, the scenario would not do what it does with --set; an alias may share one, or the timeline change it")
	}
	return nil
}
