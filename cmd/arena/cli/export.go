package cli

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/wholefile"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export RECORDING SCENARIO.yaml",
		Short:   "Turn a recording into a scenario with its input as a timeline, ready for an expect",
		Example: "  arena export heist.replay stuck_guard.yaml --time 12.5s",
		Args:    cobra.ExactArgs(2),
	}
	time := cmd.Flags().String("time", "", "keep only this `duration` of it")
	cmd.RunE = a.action(func(_ *cobra.Command, args []string) error {
		recording, err := replay.Open(args[0], scenario.Options{Registry: a.registry})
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

// create writes new files, and none at all if one of them is already there.
func (a *app) create(files map[string][]byte) error {
	paths := slices.Sorted(maps.Keys(files))
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil {
			return source.Errorf(source.Pos{File: path}, "it is already there, and would be lost; nothing was written")
		}
	}
	for _, path := range paths {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := wholefile.WriteBytes(path, files[path]); err != nil {
			return err
		}
		a.printf("wrote %s\n", path)
	}
	return nil
}
