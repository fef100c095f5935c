package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/wholefile"
)

type replayFlags struct {
	json, noPawns, update bool
	threads               int
}

func (a *app) replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "replay RECORDING",
		Short:   "Run a recording again, and check that it does just the same",
		Example: "  arena run hello --record hello.replay\n  arena replay hello.replay\n  arena replay old.replay --update",
		Args:    cobra.ExactArgs(1),
	}
	var f replayFlags
	cmd.Flags().BoolVar(&f.json, "json", false, "print the world after the last tick as JSON")
	cmd.Flags().BoolVar(&f.noPawns, "no-pawns", false, "leave the pawns out of the JSON")
	cmd.Flags().BoolVar(&f.update, "update", false, "renew its hashes, to be those of its input under today's rules and tasks")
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
	verdict := "ok    %s replays as it was recorded"
	if f.update {
		verdict = "renewed %s"
		err = wholefile.Write(path, func(out io.Writer) error { return recording.Renew(ctx, run, out) })
	} else {
		err = recording.Replay(ctx, run)
	}
	if _, differs := errors.AsType[*replay.Mismatch](err); differs {
		return fmt.Errorf("%w\nif today's run is right, renew the recording with: arena replay %s --update", err, shellWord(path))
	} else if err != nil {
		return err
	}
	if f.json {
		return run.WriteJSON(a.stdout, !f.noPawns)
	}
	now := run.World.Now()
	a.printf(verdict+": %s, %d ticks (%s), hash %s\n", path, run.Name, now, ai.Duration(now), run.World.Hash())
	if ai.Duration(now) < recording.Duration() {
		a.warnf("the run now ends sooner than the %s that were recorded\n", recording.Duration())
	}
	return nil
}

// openRecording warns if the rules have changed what a recording does, since all that a
// command says of it would be of another run than the one that was seen.
func (a *app) openRecording(ctx context.Context, path string, options scenario.Options) (*replay.Recording, error) {
	recording, err := replay.Open(path, options)
	if err != nil || recording.Rules() == game.Rules || options.Set != nil || options.Mock != nil {
		return recording, err
	}
	run, err := recording.Start()
	if err != nil {
		return nil, err
	}
	if mismatch, differs := errors.AsType[*replay.Mismatch](recording.Replay(ctx, run)); differs {
		a.warnf("warning: %s: %v\n", path, mismatch)
	}
	return recording, ctx.Err()
}
