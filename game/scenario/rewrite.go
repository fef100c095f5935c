package scenario

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/yamltext"
)

// Rewrite returns, by path, the text of each file with settings such as "name=value" put in
// where their parameters are written. No other byte changes. It refuses if the files would
// then do anything but what this scenario does with those settings.
func (s *Scenario) Rewrite(set ...string) (map[string][]byte, error) {
	values := map[source.Pos]string{}
	for _, setting := range set {
		name, value, _ := strings.Cut(setting, "=")
		places := s.placesOf(name)
		if places == nil {
			return nil, source.Errorf(source.Pos{File: s.Path}, "%s is not written in any file, so there is nowhere to put its value", name)
		}
		for _, e := range s.timeline {
			if changed, ok := e.params[sim.SettingName(name)]; ok {
				return nil, source.Errorf(changed.Name.Pos, "the timeline changes %s, so a value in the file would not last as a setting does", name)
			}
		}
		for _, place := range places {
			if uses(brainfile.Parse(&source.Report{}, place.Pos.File, s.Sources()[place.Pos.File]), place.Pos) > 1 {
				return nil, source.Errorf(place.Pos, "an alias shares the value of %s with something else; change it in a text editor", name)
			}
			values[place.Pos] = value
			if inSeconds.MatchString(place.Value) && inSeconds.MatchString(value+"s") {
				values[place.Pos] += "s"
			}
		}
	}
	return s.replace(values, yamltext.Typed)
}

var inSeconds = regexp.MustCompile(`^[\d.]+s$`)

// uses counts the times that the value at a place is read, once aliases are expanded.
func uses(v *source.Value, place source.Pos) (count int) {
	if v.Pos == place || v.Quoted && v.Pos.Right(1) == place {
		return 1
	}
	for _, item := range v.Items {
		count += uses(item, place)
	}
	for _, field := range v.Fields {
		count += uses(field.Value, place)
	}
	return count
}

// replace returns the files that have new values at some places.
func (s *Scenario) replace(values map[source.Pos]string, read func(string) yamltext.Value) (map[string][]byte, error) {
	files := map[string][]byte{}
	docs := map[string]*yamltext.Doc{}
	lastFirst := func(a, b source.Pos) int { return cmp.Or(b.Line-a.Line, b.Column-a.Column) }
	for _, place := range slices.SortedFunc(maps.Keys(values), lastFirst) {
		var err error
		if docs[place.File] == nil {
			docs[place.File], err = yamltext.Open(s.Sources()[place.File])
			if err != nil {
				return nil, source.Errorf(place, "%v", err)
			}
		}
		doc := docs[place.File]
		path, _ := doc.At(place) // Set refuses no path
		if err := doc.Set(path, read(values[place])); err != nil {
			return nil, source.Errorf(place, "%v", err)
		}
		files[place.File] = doc.Bytes()
	}
	return files, nil
}

// Written returns a parameter's value as the files have it, in each place that [Scenario.Rewrite] would change.
func (s *Scenario) Written(name string) []string {
	return slices.Collect(source.Names(s.placesOf(name), func(place code) string { return place.Value }))
}

// placesOf finds the nearest place where a parameter is written, or each if it has several.
func (s *Scenario) placesOf(setting string) (places []code) {
	pawn, name := sim.SplitSetting(setting)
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
