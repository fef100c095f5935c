package cmdline

import (
	"cmp"
	"context"
	"io"
	"maps"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
)

// WorldFlags are the flags of every command that runs a scenario.
type WorldFlags struct {
	cmd       *cobra.Command
	seed      uint64
	set, mock []string
	threads   int
}

// AddWorldFlags gives a command the flags.
func AddWorldFlags(cmd *cobra.Command) *WorldFlags {
	f := &WorldFlags{cmd: cmd}
	cmd.Flags().Uint64Var(&f.seed, "seed", 0, "use seed `N` in place of the scenario's")
	cmd.Flags().StringArrayVar(&f.set, "set", nil, "set a parameter as `name=value`, or pawn.name=value (repeatable)")
	cmd.Flags().StringArrayVar(&f.mock, "mock", nil, "put a mock in place of a named node, as `node=failure` (repeatable)")
	cmd.Flags().IntVar(&f.threads, "threads", runtime.GOMAXPROCS(0), "use up to `N` threads; results do not depend on it")
	return f
}

func (a *App) options(f *WorldFlags) (sim.Options, error) {
	if f.threads < 1 {
		return sim.Options{}, BadFlag("--threads", "it is 1 or more")
	}
	return sim.Options{Registry: a.Registry, Set: f.set, Mock: f.mock, ReadFile: a.ReadFile}, nil
}

// Open loads a game or a recording, which most commands take alike.
func (a *App) Open(name string, f *WorldFlags) (sim.Game, error) {
	options, err := a.options(f)
	if err != nil {
		return nil, err
	}
	if !recording.IsRecording(name) {
		return a.Load(name, options)
	}
	return a.OpenRecording(f.cmd.Context(), name, options)
}

// Seed returns the one that was given, or nil.
func (f *WorldFlags) Seed() *uint64 {
	if f.cmd.Flags().Changed("seed") {
		return &f.seed
	}
	return nil
}

// Threads returns how many may be used.
func (f *WorldFlags) Threads() int { return f.threads }

// start returns a game's own, but for the seed if one was given.
func (f *WorldFlags) start(game sim.Game) sim.Start {
	start := game.About().Start()
	start.Seed = *cmp.Or(f.Seed(), &start.Seed)
	return start
}

func (f *WorldFlags) begin(game sim.Game, start sim.Start) (sim.Run, error) {
	run, err := game.Begin(start)
	if err == nil {
		run.Crowd().Threads = f.threads
	}
	return run, err
}

// sourcesOf lists the files that a game was read from.
func sourcesOf(game sim.Game) []string {
	if recorded, ok := game.(*recording.Recording); ok {
		game = recorded.Game
	}
	return slices.Collect(maps.Keys(sim.Sources(game)))
}

// writeJSON prints the world as it is now.
func (a *App) writeJSON(run sim.Run, withPawns bool) error {
	world, ok := run.(interface{ WriteJSON(io.Writer, bool) error })
	if !ok {
		return BadFlag("--json", "this game cannot write its world as JSON")
	}
	return world.WriteJSON(a.stdout, withPawns)
}

// gameAnd checks the arguments of a command that takes a game, and then up to so many more.
func (a *App) gameAnd(least, most int) cobra.PositionalArgs {
	if a.HasDefault {
		return cobra.RangeArgs(least, most+1)
	}
	if least == most {
		return cobra.ExactArgs(least + 1)
	}
	return cobra.RangeArgs(least+1, most+1)
}

// named puts the default game before the other arguments, if no game is there.
func named(args []string, others int) []string {
	if len(args) == others {
		return append([]string{""}, args...)
	}
	return args
}

// trust refuses a foreign game that is not deterministic, as all that many runs said of it would be wrong.
func trust(ctx context.Context, game sim.Game, start sim.Start) error {
	if !game.About().Foreign {
		return nil
	}
	return explain.CheckDeterminism(ctx, game, start)
}
