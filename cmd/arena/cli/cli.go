// Package cli is the arena command. A program that calls [Main] with tasks of its
// own gets every command, and all of them know those tasks.
package cli

import (
	"context"
	"io"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/picture"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/cmdline"
	"github.com/btarena/arena/internal/explore"
)

// Main runs the command line, with extensions beside the built-in ones, and exits.
func Main(extensions ...ai.Extension) {
	cmdline.Exit(func(ctx context.Context, args []string, stdout, stderr io.Writer) int {
		return Run(ctx, args, stdout, stderr, extensions...)
	})
}

// Run is [Main] for tests. It returns the exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer, extensions ...ai.Extension) int {
	a := &app{cmdline.New(scenarios(controller.NewRegistry().Add(extensions...)), stdout, stderr)}
	root := a.playCommand()
	root.Use = "arena"
	root.Args = nil
	root.Short = "A 2D game and a workbench for game AI"
	root.Long = root.Short + ".\n\nWith no command it opens the window on the scenario hello.\nA SCENARIO is a file, or the name of a built-in."
	root.Example = "  arena\n  arena run hello\n  arena test ."
	root.Version = version()
	root.AddCommand(a.commands()...)
	a.Adopt(root)
	a.complete(root)
	return a.Execute(ctx, root, args)
}

// app adds the commands that only Arena's own game has.
type app struct{ *cmdline.App }

// scenarios is Arena's own game, as the commands for any game see it.
func scenarios(registry *ai.Registry) cmdline.Games {
	return cmdline.Games{
		Name:     "arena",
		Noun:     "scenario",
		Registry: registry,
		Load:     scenario.LoadGame,
		ReadFile: readFile,
		Rules:    game.Rules,
		FindTests: func(paths []string) ([]string, string, error) {
			found, err := scenario.FindTests(paths, registry)
			if err != nil {
				return nil, "", err
			}
			return found.Tests, found.PassedOver(), nil
		},
		LoadTest:   loadTest,
		Check:      check,
		FindBrain:  func(args []string) (*ai.Program, error) { return findBrain(args, registry) },
		Schema:     scenario.Schema,
		Contents:   contents,
		NewPicture: func(run sim.Run) cmdline.Picture { return picture.New(run.(*scenario.Run).World) },
		DrawSpots:  drawSpots,
	}
}

func loadTest(path string, options sim.Options) (sim.Game, error) {
	s, err := scenario.Load(path, options)
	if err != nil {
		return nil, err
	}
	return s, s.CheckExpectations()
}

func drawSpots(of sim.Game, spots []explore.Spot, to io.Writer) error {
	run, err := of.Begin(of.About().Start())
	if err != nil {
		return err
	}
	p := picture.New(run.(*scenario.Run).World)
	for what, mark := range []picture.Mark{explore.Visited: picture.Visited, explore.FirstSeen: picture.FirstSeen, explore.Died: picture.Died} {
		var places []gmath.Vec
		for _, spot := range spots {
			if spot.What == explore.Happening(what) {
				places = append(places, spot.At)
			}
		}
		p.Mark(mark, places)
	}
	return p.WritePNG(to)
}
