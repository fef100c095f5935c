package cmdline

import (
	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
)

func (a *App) graphCommand() *cobra.Command {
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
			return BadFlag("--format", "it is mermaid or dot, not %q", *format)
		}
		program, err := a.FindBrain(args)
		if err == nil {
			a.Printf("%s", draw(program))
		}
		return err
	})
	return cmd
}
