package cli

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/commands"
)

func (a *app) graphCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "graph BRAIN | graph SCENARIO [BRAIN]",
		Short:   "Draw a brain as Mermaid or DOT",
		Example: "  arena graph hello\n  arena graph guard.yaml --format dot | dot -Tsvg > guard.svg\n  arena graph level.yaml walk_up",
		Args:    cobra.RangeArgs(1, 2),
	}
	format := cmd.Flags().String("format", "mermaid", "mermaid or dot")
	cmd.RunE = a.Action(func(_ *cobra.Command, args []string) error {
		draw := map[string]func(*ai.Program) string{"mermaid": inspect.Mermaid, "dot": inspect.DOT}[source.Word(*format)]
		if draw == nil {
			return commands.BadFlag("--format", "it is mermaid or dot, not %q", *format)
		}
		program, err := a.findBrain(args)
		if err == nil {
			a.Printf("%s", draw(program))
		}
		return err
	})
	return cmd
}

func (a *app) findBrain(args []string) (*ai.Program, error) {
	name := args[0]
	options := scenario.Options{Registry: a.Registry}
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
