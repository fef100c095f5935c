package gamefiles

import (
	"bytes"
	"errors"
	"reflect"
	"regexp"
	"slices"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/checks"
)

// Sort is what a file is meant to be, whether or not it would load.
type Sort uint8

// The sorts.
const (
	OtherFile Sort = iota
	BrainFile
	ScenarioFile // with no sign of an expectation
	TestFile
)

// scenarioLine is what gives away a scenario that is not well-formed YAML or JSON.
var scenarioLine = regexp.MustCompile(`(?im)(^\W?|[{,]\s*)"?(pawns|brains|expects?|invariants)"?\s*:|^\s*(- *\{? *)"?(finally|never)"?\s*:|^\s*pawns\s*:|^(player|timeline)\s*:|arena\.schema\.json`)

// SortOf looks at a file just closely enough to tell what it is. One that cannot be read
// is taken for a test, so that it cannot pass by being left out.
func (f *Format) SortOf(path string) Sort {
	text, err := f.ReadFile(path)
	if errors.Is(err, brainfile.ErrTooLarge) {
		return OtherFile
	} else if err != nil {
		return TestFile
	}
	var syntax source.Report
	v := brainfile.Parse(&syntax, path, text)
	isBrain := brainfile.IsBrain(v) || v.Lookup("blackboard") != nil
	switch {
	case f.isAnothers(v):
		return OtherFile
	case holdsExpectation(v):
		return TestFile
	case isBrain && v.Lookup("pawns") == nil:
		return BrainFile
	case f.hasOwnKeys(v) && (v.Lookup("expect") != nil || v.Lookup("invariants") != nil):
		return TestFile
	case f.hasOwnKeys(v):
		return ScenarioFile
	case syntax.Failed() && hasScenarioLine(text):
		return TestFile
	}
	return OtherFile
}

func (f *Format) isAnothers(v *source.Value) bool {
	game := v.Lookup("game")
	if game == nil || game.Kind != source.Scalar || v.Lookup("pawns") != nil {
		return false
	}
	_, isNear := source.Nearest(game.Text, slices.Values([]string{f.Game})) // a slip is then an error, and not a test passed over
	return !isNear
}

// hasScenarioLine looks at the two ends of a long file, between which may be a map.
func hasScenarioLine(text []byte) bool {
	const end = 256 << 10
	if len(text) > 2*end {
		text = slices.Concat(text[:end], text[len(text)-end:])
	}
	return scenarioLine.Match(bytes.ReplaceAll(text, []byte{0}, nil)) // in UTF-16 too
}

// hasOwnKeys reports whether a document has pawns, or else mostly a scenario's keys, not
// all of which are common in other programs' files.
func (f *Format) hasOwnKeys(v *source.Value) bool {
	names := source.Names(source.Keys(f.Document), func(k source.Key) string { return k.Name })
	common := []string{"description", "seed", "params", "metrics", "map", "mocks", "controls", "hints", "game"}
	known, telling := 0, false
	for _, field := range v.Fields {
		if name, near := source.Nearest(field.Name.Value, names); near {
			known++
			telling = telling || !slices.Contains(common, name)
		}
	}
	return v.Lookup("pawns") != nil || telling && 2*known > len(v.Fields)
}

// holdsExpectation reports whether anything in a document, under any key, is written as an expectation is.
func holdsExpectation(v *source.Value) bool {
	seen := map[*source.Value]bool{} // aliases share values
	var search func(v *source.Value) bool
	search = func(v *source.Value) bool {
		if v.Kind != source.List && v.Kind != source.Map || seen[v] {
			return false
		}
		seen[v] = true
		return slices.ContainsFunc(v.Items, isExpectation) || slices.ContainsFunc(v.Items, search) ||
			slices.ContainsFunc(v.Fields, func(f source.Field) bool { return search(f.Value) })
	}
	return search(v)
}

func isExpectation(v *source.Value) bool {
	keys := source.Keys(reflect.TypeFor[checks.ExpectDecl]())
	for _, field := range v.Fields {
		if source.IndexOf(keys, field.Name.Value) < 0 || field.Value.Kind == source.List || field.Value.Kind == source.Map {
			return false
		}
	}
	return slices.ContainsFunc([]string{"that", "always", "never", "finally"}, func(key string) bool { return v.Lookup(key) != nil })
}
