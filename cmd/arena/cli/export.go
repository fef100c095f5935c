package cli

import (
	"maps"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/cmdline"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export RECORDING SCENARIO.yaml",
		Short:   "Turn a recording into a scenario with its input as a timeline, ready for an expect",
		Example: "  arena export heist.replay stuck_guard.yaml --time 12.5s",
		Args:    cobra.ExactArgs(2),
	}
	time := cmd.Flags().String("time", "", "keep only this `duration` of it")
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error {
		recorded, err := a.OpenRecording(cmd.Context(), args[0], scenario.Options{Registry: a.Registry})
		ticks := ai.Forever
		if err == nil && *time != "" {
			ticks, err = cmdline.ParseDuration("--time", *time)
		}
		if err != nil {
			return err
		}
		text, files, err := replay.Export(recorded, args[1], ticks)
		if err != nil {
			return err
		}
		all := map[string][]byte{args[1]: text}
		maps.Copy(all, files)
		return a.Create(all)
	})
	return cmd
}
