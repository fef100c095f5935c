package cmdline

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/wholefile"
)

type replayFlags struct {
	json, noPawns, update bool
	threads               int
}

func (a *App) replayCommand() *cobra.Command {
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
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error { return a.replay(cmd.Context(), args[0], f) })
	return cmd
}

func (a *App) replay(ctx context.Context, path string, f replayFlags) error {
	recorded, err := recording.Open(path, a.Load, sim.Options{Registry: a.Registry})
	if err != nil {
		return err
	}
	run, err := recorded.Begin(recorded.About().Start())
	if err != nil {
		return err
	}
	run.Crowd().Threads = f.threads
	verdict := "ok    %s replays as it was recorded"
	if f.update {
		verdict = "renewed %s"
		err = wholefile.Write(path, func(out io.Writer) error { return recorded.Renew(ctx, run, out) })
	} else {
		err = recorded.Replay(ctx, run)
	}
	if _, differs := errors.AsType[*recording.Mismatch](err); differs {
		return fmt.Errorf("%w\nif today's run is right, renew the recording with: %s replay %s --update", err, a.Name, ShellWord(path))
	} else if err != nil {
		return err
	}
	if f.json {
		return a.writeJSON(run, !f.noPawns)
	}
	now := run.Now()
	a.Printf(verdict+": %s, %d ticks (%s), hash %s\n", path, recorded.About().Name, now, ai.Duration(now), sim.HashOf(run))
	if ai.Duration(now) < recorded.About().Duration {
		a.Warnf("the run now ends sooner than the %s that were recorded\n", recorded.About().Duration)
	}
	return nil
}

// OpenRecording warns if the rules have changed what a recording does, since all that a
// command says of it would be of another run than the one that was seen.
func (a *App) OpenRecording(ctx context.Context, path string, options sim.Options) (*recording.Recording, error) {
	recorded, err := recording.Open(path, a.Load, options)
	if err != nil || recorded.Rules() == a.Rules || options.Set != nil || options.Mock != nil {
		return recorded, err
	}
	run, err := recorded.Begin(recorded.About().Start())
	if err != nil {
		return nil, err
	}
	if mismatch, differs := errors.AsType[*recording.Mismatch](recorded.Replay(ctx, run)); differs {
		a.Warnf("warning: %s: %v\n", path, mismatch)
	}
	return recorded, ctx.Err()
}
