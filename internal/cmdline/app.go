// Package cmdline is the commands that work on any game. Package cli puts them together for
// Arena's own, and package commands for a user's.
package cmdline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/explore"
	"github.com/btarena/arena/internal/wholefile"
)

// The exit statuses.
const (
	exitOK       = 0
	exitFailed   = 1
	exitBadInput = 2
)

// Exit runs a command line with the process's own arguments, streams and signals, and exits with its status.
func Exit(run func(ctx context.Context, args []string, stdout, stderr io.Writer) int) {
	hearOfClosedPipes()
	os.Exit(run(untilSignalled(), os.Args[1:], os.Stdout, os.Stderr))
}

// untilSignalled lets a command stop in good order on a first signal. A second ends the
// process at once, but leaves no half-written file.
func untilSignalled() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, endingSignals()...)
	go func() {
		<-signals
		cancel()
		<-signals
		wholefile.Abandon()
		os.Exit(exitFailed)
	}()
	return ctx
}

// Execute runs a command line, and returns the exit status. The root has all its commands.
func (a *App) Execute(ctx context.Context, root *cobra.Command, args []string) int {
	root.SilenceErrors = true
	root.SilenceUsage = true
	readFlagsPlainly(root)
	root.SetArgs(append([]string{}, args...))
	cmd, err := root.ExecuteContextC(ctx)
	if a.stdout.err != nil {
		a.started = true
		err = fmt.Errorf("cannot write the output: %w", cmp.Or(errors.Unwrap(a.stdout.err), a.stdout.err))
	}
	return a.exit(cmd, err)
}

// Games is what the commands are told of the games that they work on.
type Games struct {
	// Name is the program's, and Noun is what it calls the files that it runs.
	Name, Noun string
	// HasDefault is set if a command needs no such file, and Load then takes an empty path.
	HasDefault bool
	Registry   *ai.Registry
	Load       sim.Loader
	// ReadFile is given to Load.
	ReadFile func(path string) ([]byte, error)
	// Rules is the revision that they have today; see [sim.About].
	Rules int
	// FindTests lists the tests under some paths, and says what it has passed over. LoadTest
	// is Load for one of them, and refuses one that checks nothing.
	FindTests func(paths []string) (tests []string, passedOver string, err error)
	LoadTest  sim.Loader
	// Check returns the warnings for a file of any sort, or its mistakes.
	Check func(path string, options sim.Options) (source.Problems, error)
	// FindBrain returns the one that the arguments of graph name.
	FindBrain func(args []string) (*ai.Program, error)
	Schema    func(*ai.Registry) ([]byte, error)
	// Contents is the text that list begins with.
	Contents func() (string, error)
	// NewPicture begins what "run --png" draws.
	NewPicture func(sim.Run) Picture
	// DrawSpots writes what "explore --png" draws.
	DrawSpots func(sim.Game, []explore.Spot, io.Writer) error
}

// Picture is a drawing of a run.
type Picture interface {
	// Note is called after each tick.
	Note()
	WritePNG(io.Writer) error
}

// App is what the commands share.
type App struct {
	Games
	stdout  *checkedWriter
	stderr  io.Writer
	started bool // the command line was understood
}

// New returns the commands' common ground, which prints to the given streams.
func New(games Games, stdout, stderr io.Writer) *App {
	return &App{Games: games, stdout: &checkedWriter{Writer: stdout}, stderr: stderr}
}

// Adopt makes a root command print where the app does.
func (a *App) Adopt(root *cobra.Command) {
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
}

// checkedWriter remembers its first error, so that printing need not check each.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(text []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.Writer.Write(text)
	}
	return n, w.err
}

// Printf prints a result, and Warnf anything else.
func (a *App) Printf(format string, args ...any) { _, _ = fmt.Fprintf(a.stdout, format, args...) }
func (a *App) Warnf(format string, args ...any)  { _, _ = fmt.Fprintf(a.stderr, format, args...) }

// errTold stands for a failure that has already been printed.
var errTold = errors.New("failed")

func (a *App) exit(cmd *cobra.Command, err error) int {
	_, badInput := errors.AsType[source.Problems](err)
	fault, faulted := errors.AsType[*ai.RunError](err)
	switch {
	case err == nil:
		return exitOK
	case badInput:
		a.Warnf("%v\n", err)
		return exitBadInput
	case !a.started:
		a.Warnf("%s: %v\nUsage: %s\nRun '%s --help' for more.\n", a.Name, err, cmd.UseLine(), cmd.CommandPath())
		return exitBadInput
	case faulted:
		a.Warnf("%v\n%s", err, fault.Stack)
	case errors.Is(err, context.Canceled):
		a.Warnf("%s: interrupted\n", a.Name)
	case !errors.Is(err, errTold):
		a.Warnf("%s: %v\n", a.Name, err)
	}
	return exitFailed
}

// Action adapts a command's work to cobra.
func (a *App) Action(work func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		a.started = true
		return work(cmd, args)
	}
}
