package cli

import (
	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/cmdline"
	"github.com/btarena/arena/internal/window"
)

func (a *app) playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "play [SCENARIO or RECORDING]",
		Short:   "Open the window",
		Example: "  arena play hello --set threshold=600",
		Args:    cobra.MaximumNArgs(1),
	}
	f := cmdline.AddWorldFlags(cmd)
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error {
		s, err := a.Open(append(args, "hello")[0], f)
		if err != nil {
			return err
		}
		options := window.Options{Seed: f.Seed(), Threads: f.Threads(), Saved: func(path string) { a.Printf("saved %s\n", path) }}
		if recorded, ok := s.(*recording.Recording); ok {
			options.Recording = recorded
			s = recorded.Game
		}
		options.Scenario = s.(*scenario.Scenario)
		return window.Play(cmd.Context(), options)
	})
	return cmd
}
