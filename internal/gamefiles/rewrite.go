package gamefiles

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/yamltext"
)

// ChangedLater returns the error for rewriting a parameter that a timeline changes.
func ChangedLater(where source.Pos, setting string) error {
	name, _, _ := strings.Cut(setting, "=")
	return source.Errorf(where, "the timeline changes %s, so a value in the file would not last as a setting does", name)
}

// Rewrite is [sim.Rewriter]'s, given where each parameter is written.
func Rewrite(s sim.Loaded, placesOf func(name string) []source.Code, set []string) (map[string][]byte, error) {
	values := map[source.Pos]string{}
	for _, setting := range set {
		name, value, _ := strings.Cut(setting, "=")
		places := placesOf(name)
		if places == nil {
			return nil, source.Errorf(source.Pos{File: s.MainFile()}, "%s is not written in any file, so there is nowhere to put its value", name)
		}
		for _, place := range places {
			if uses(brainfile.Parse(&source.Report{}, place.Pos.File, s.Sources()[place.Pos.File]), place.Pos) > 1 {
				return nil, source.Errorf(place.Pos, "an alias shares the value of %s with something else; change it in a text editor", name)
			}
			values[place.Pos] = sim.InUnitOf(place.Value, value)
		}
	}
	return Replace(s, values, yamltext.Typed)
}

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

// Replace returns the files that have new values at some places.
func Replace(s sim.Loaded, values map[source.Pos]string, read func(string) yamltext.Value) (map[string][]byte, error) {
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
