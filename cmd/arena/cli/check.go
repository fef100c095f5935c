package cli

import (
	"os"
	"slices"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
)

func check(name string, options scenario.Options) (source.Problems, error) {
	if isBrain(name) {
		_, warnings, err := scenario.LoadBrain(name, options)
		if err != nil {
			return nil, err // a mistake makes for false warnings
		}
		return warnings, nil
	}
	s, err := scenario.Load(name, options)
	if err != nil {
		return nil, err
	}
	return s.Warnings, nil
}

// isBrain reports whether a name means a brain file, or a built-in brain and no scenario.
func isBrain(name string) bool {
	if _, err := os.Stat(name); err == nil {
		return scenario.IsBrain(name)
	}
	return slices.Contains(scenario.BuiltinBrains(), source.Name(name)) && !slices.Contains(scenario.Builtins(), source.Name(name))
}
