package scenario

import (
	"reflect"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/gamefiles"
)

// format is that of scenarios whose brains use a registry, which may be nil.
func format(registry *ai.Registry) *gamefiles.Format {
	return &gamefiles.Format{
		Game:     "arena",
		Document: reflect.TypeFor[document](),
		Noun:     "scenario",
		Owner:    "Arena's",
		ReadFile: ReadFile,
		ChecksNothing: func(path string) bool {
			s, err := Load(path, Options{Registry: registry})
			return err == nil && !s.HasExpectations()
		},
	}
}

// Found is the files under some paths, sorted for a run of tests. Its Tests are the scenarios that have
// expectations, and all that look like scenarios and do not load. PassedOver tells of the rest.
type Found = gamefiles.Found

// FindTests looks at each file or built-in, and at the YAML and JSON files under each folder.
// The registry, which may be nil, must have any extensions that the brains use.
func FindTests(paths []string, registry *ai.Registry) (*Found, error) {
	return format(registry).FindTests(paths)
}

// IsBrain reports whether a file is meant for a brain, whether or not it would load.
func IsBrain(path string) bool { return format(nil).SortOf(path) == gamefiles.BrainFile }

// CheckExpectations returns an error if the scenario has nothing for a test to check.
func (s *Scenario) CheckExpectations() error {
	if s.HasExpectations() {
		return nil
	}
	return gamefiles.NothingToCheck(s.Path, s.Sources()[s.Path])
}

// Schema returns a JSON Schema for scenario and brain files. It knows only the usual spelling of each word.
func Schema(registry *ai.Registry) ([]byte, error) { return format(registry).Schema(registry) }
