package cli

import (
	"maps"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export RECORDING SCENARIO.yaml",
		Short:   "Turn a recording into a scenario with its input as a timeline, ready for an expect",
		Example: "  arena export heist.replay stuck_guard.yaml --time 12.5s",
		Args:    cobra.ExactArgs(2),
	}
	time := cmd.Flags().String("time", "", "keep only this `duration` of it")
	cmd.RunE = a.action(func(cmd *cobra.Command, args []string) error {
		recording, err := a.openRecording(cmd.Context(), args[0], scenario.Options{Registry: a.registry})
		ticks := ai.Forever
		if err == nil && *time != "" {
			ticks, err = parseDuration("--time", *time)
		}
		if err != nil {
			return err
		}
		text, files, err := recording.Export(args[1], ticks, a.registry)
		if err != nil {
			return err
		}
		all := map[string][]byte{args[1]: text}
		maps.Copy(all, files)
		return a.create(all)
	})
	return cmd
}
