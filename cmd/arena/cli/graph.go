package cli

import (
	"os"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
)

func findBrain(args []string, registry *ai.Registry) (*ai.Program, error) {
	name := args[0]
	options := scenario.Options{Registry: registry}
	_, missing := os.Stat(name)
	onlyScenario := slices.Contains(scenario.Builtins(), source.Name(name)) && !slices.Contains(scenario.BuiltinBrains(), source.Name(name))
	if len(args) == 1 && (missing != nil && !onlyScenario || isBrain(name)) {
		program, _, err := scenario.LoadBrain(name, options)
		return program, err
	}
	s, err := scenario.Load(name, options)
	if err != nil {
		return nil, err
	}
	programs := s.Programs()
	names := slices.Collect(source.Names(programs, func(p *ai.Program) string { return p.Name }))
	for i, known := range names {
		if len(args) == 1 && len(names) == 1 || len(args) == 2 && source.Name(known) == source.Name(args[1]) {
			return programs[i], nil
		}
	}
	if names == nil {
		return nil, source.Errorf(source.Pos{File: name}, "no pawn in this scenario has a brain")
	}
	return nil, source.Errorf(source.Pos{File: name}, "name one of the brains that its pawns run: %s", source.Either(names))
}
