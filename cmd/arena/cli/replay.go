package cli

import (
	"context"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
)

type replayFlags struct {
	json, noPawns bool
	threads       int
}

func (a *app) replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "replay RECORDING",
		Short:   "Run a recording again, and check that it does just the same",
		Example: "  arena run hello --record hello.replay\n  arena replay hello.replay",
		Args:    cobra.ExactArgs(1),
	}
	var f replayFlags
	cmd.Flags().BoolVar(&f.json, "json", false, "print the world after the last tick as JSON")
	cmd.Flags().BoolVar(&f.noPawns, "no-pawns", false, "leave the pawns out of the JSON")
	cmd.Flags().IntVar(&f.threads, "threads", runtime.GOMAXPROCS(0), "use up to `N` threads; results do not depend on it")
	cmd.RunE = a.action(func(cmd *cobra.Command, args []string) error { return a.replay(cmd.Context(), args[0], f) })
	return cmd
}

func (a *app) replay(ctx context.Context, path string, f replayFlags) error {
	recording, err := replay.Open(path, scenario.Options{Registry: a.registry})
	if err != nil {
		return err
	}
	run, err := recording.Start()
	if err != nil {
		return err
	}
	run.World.Crowd.Threads = f.threads
	if err := finish(ctx, run, func() error { return recording.Check(run) }); err != nil {
		return err
	}
	if f.json {
		return run.WriteJSON(a.stdout, !f.noPawns)
	}
	now := run.World.Now()
	a.printf("ok    %s replays as it was recorded: %s, %d ticks (%s), hash %s\n", path, run.Name, now, ai.Duration(now), run.World.Hash())
	return nil
}
