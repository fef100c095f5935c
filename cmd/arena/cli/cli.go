// Package cli is the arena command. A program that calls [Main] with tasks of its
// own gets every command, and all of them know those tasks.
package cli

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
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/internal/wholefile"
)

// The exit statuses.
const (
	exitOK       = 0
	exitFailed   = 1
	exitBadInput = 2
)

// Main runs the command line, with extensions beside the built-in ones, and exits.
func Main(extensions ...ai.Extension) {
	hearOfClosedPipes()
	os.Exit(Run(untilSignalled(), os.Args[1:], os.Stdout, os.Stderr, extensions...))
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

// Run is [Main] for tests. It returns the exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer, extensions ...ai.Extension) int {
	a := &app{registry: controller.NewRegistry().Add(extensions...), stdout: &checkedWriter{Writer: stdout}, stderr: stderr}
	root := a.playCommand()
	root.Use = "arena"
	root.Args = nil
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.Short = "A 2D game and a workbench for game AI"
	root.Long = root.Short + ".\n\nWith no command it opens the window on the scenario hello.\nA SCENARIO is a file, or the name of a built-in."
	root.Example = "  arena\n  arena run hello\n  arena test ."
	root.AddCommand(a.commands()...)
	root.SetOut(a.stdout)
	readFlagsPlainly(root)
	root.Version = version()
	a.complete(root)
	root.SetArgs(append([]string{}, args...))
	root.SetErr(stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if a.stdout.err != nil {
		a.started = true
		err = fmt.Errorf("cannot write the output: %w", cmp.Or(errors.Unwrap(a.stdout.err), a.stdout.err))
	}
	return a.exit(cmd, err)
}

// app is what the commands share.
type app struct {
	registry *ai.Registry
	stdout   *checkedWriter
	stderr   io.Writer
	started  bool // the command line was understood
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

func (a *app) printf(format string, args ...any) { _, _ = fmt.Fprintf(a.stdout, format, args...) }
func (a *app) warnf(format string, args ...any)  { _, _ = fmt.Fprintf(a.stderr, format, args...) }

// errTold stands for a failure that has already been printed.
var errTold = errors.New("failed")

func (a *app) exit(cmd *cobra.Command, err error) int {
	_, badInput := errors.AsType[source.Problems](err)
	fault, faulted := errors.AsType[*ai.RunError](err)
	switch {
	case err == nil:
		return exitOK
	case badInput:
		a.warnf("%v\n", err)
		return exitBadInput
	case !a.started:
		a.warnf("arena: %v\nUsage: %s\nRun '%s --help' for more.\n", err, cmd.UseLine(), cmd.CommandPath())
		return exitBadInput
	case faulted:
		a.warnf("%v\n%s", err, fault.Stack)
	case errors.Is(err, context.Canceled):
		a.warnf("arena: interrupted\n")
	case !errors.Is(err, errTold):
		a.warnf("arena: %v\n", err)
	}
	return exitFailed
}

// action adapts a command's work to cobra.
func (a *app) action(work func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		a.started = true
		return work(cmd, args)
	}
}
