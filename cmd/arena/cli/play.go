package cli

import (
	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/view"
)

func (a *app) playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "play [SCENARIO or RECORDING]",
		Short:   "Open the window",
		Example: "  arena play hello --set threshold=600",
		Args:    cobra.MaximumNArgs(1),
	}
	f := addWorldFlags(cmd)
	cmd.RunE = a.action(func(cmd *cobra.Command, args []string) error {
		s, err := a.open(append(args, "hello")[0], f)
		if err != nil {
			return err
		}
		options := view.Options{Scenario: s.Scenario, Recording: s.recording, Threads: f.threads, Saved: func(path string) { a.printf("saved %s\n", path) }}
		if cmd.Flags().Changed("seed") {
			options.Seed = &f.seed
		}
		return view.Play(cmd.Context(), options)
	})
	return cmd
}
