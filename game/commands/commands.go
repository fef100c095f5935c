//go:build !js

// Package commands gives a game of your own Arena's command line: run, test, why, diff, replay,
// sweep, report, tune, explore, check, list, graph and schema. They know only your nodes and the ones that
// need no world. It links no Ebitengine.
package commands

import (
	"context"
	"fmt"
	"io"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/own"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/cmdline"
	"github.com/btarena/arena/internal/owngame"
)

// Main runs the command line, and exits.
func Main[W, I any](game own.Game[W, I]) {
	cmdline.Exit(func(ctx context.Context, args []string, stdout, stderr io.Writer) int {
		return Run(ctx, game, args, stdout, stderr)
	})
}

// Run is [Main] for tests. It returns the exit status.
func Run[W, I any](ctx context.Context, game own.Game[W, I], args []string, stdout, stderr io.Writer) int {
	app := cmdline.New(gamesOf(game.Rules()), stdout, stderr)
	root := &cobra.Command{}
	if game.Play != nil {
		root = playCommand(app, game)
		root.Args = nil
		root.AddCommand(playCommand(app, game))
	}
	root.AddCommand(app.All()...)
	reword(root, app.Name)
	app.Adopt(root)
	return app.Execute(ctx, root, args)
}

func playCommand[W, I any](app *cmdline.App, game own.Game[W, I]) *cobra.Command {
	cmd := &cobra.Command{Use: "play", Args: cobra.MaximumNArgs(1)}
	f := cmdline.AddWorldFlags(cmd)
	bot := cmd.Flags().Bool("bot", false, "watch the bot play")
	cmd.RunE = app.Action(func(_ *cobra.Command, args []string) error {
		loaded, err := app.Open(append(args, "")[0], f)
		if err != nil {
			return err
		}
		_, isRecording := loaded.(*recording.Recording)
		signal.Reset() // the window is the game's, so Ctrl-C ends it as it would any program
		return game.Play(&own.Launch[W, I]{Game: game, Loaded: loaded, Seed: f.Seed(), Watch: *bot || len(args) > 0 && !isRecording})
	})
	return cmd
}

func gamesOf(rules *owngame.Rules) cmdline.Games {
	return cmdline.Games{
		Name:       rules.Name,
		Noun:       rules.Format().Noun,
		HasDefault: true,
		Registry:   rules.Registry,
		Load:       rules.LoadGame,
		LoadTest:   rules.LoadTest,
		Rules:      rules.Version,
		FindTests: func(paths []string) ([]string, string, error) {
			found, err := rules.Format().FindTests(paths)
			if err != nil {
				return nil, "", err
			}
			return found.Tests, found.PassedOver(), nil
		},
		Check:     rules.Check,
		FindBrain: func(args []string) (*ai.Program, error) { return findBrain(rules, args) },
		Schema:    rules.Format().Schema,
		Contents:  func() (string, error) { return contents(rules) },
	}
}

// findBrain takes a brain's name or its file, or a test file and then a name.
func findBrain(rules *owngame.Rules, args []string) (*ai.Program, error) {
	name := args[len(args)-1]
	path := ""
	if len(args) > 1 || filepath.Ext(name) != "" {
		path = args[0]
		name = strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	}
	game, err := rules.Load(path, sim.Options{})
	if err != nil {
		return nil, err
	}
	brain, err := game.Brain(name)
	if err != nil {
		return nil, cmdline.BadFlag("graph", "%v", err)
	}
	return brain, nil
}

func contents(rules *owngame.Rules) (string, error) {
	game, err := rules.Load("", sim.Options{})
	if err != nil {
		return "", err
	}
	text := "Brains\n  " + strings.Join(slices.Collect(source.Names(game.Programs(), func(p *ai.Program) string { return p.Name })), ", ")
	text += "\n\nParameters\n"
	for _, p := range game.Params() {
		text += strings.TrimRight(fmt.Sprintf("  %-16s %-8s %s", p.Name.Value, p.Value, p.Doc), " ") + "\n"
	}
	return text + "\nMetrics\n  " + strings.Join(game.About().Metrics, ", ") + "\n", nil
}
