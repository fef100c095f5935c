package cli

import (
	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/scenario"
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
		return view.Play(cmd.Context(), view.Options{
			Scenario: s.Scenario, Recording: s.recording, Start: f.start,
			Saved: func(path string) { a.printf("saved the recording %s\n", path) },
			Load: func(name string) (*scenario.Scenario, error) {
				return scenario.Load(name, scenario.Options{Registry: a.registry})
			},
		})
	})
	return cmd
}
