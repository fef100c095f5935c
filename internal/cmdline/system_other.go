//go:build !js

package cmdline

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// hearOfClosedPipes makes writing to one an error, which lets a command clean up and say why it stopped.
func hearOfClosedPipes() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

func endingSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) { // under nohup
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// All returns the commands.
func (a *App) All() []*cobra.Command {
	return []*cobra.Command{
		a.runCommand(), a.testCommand(), a.replayCommand(), a.whyCommand(), a.diffCommand(), a.sweepCommand(), a.reportCommand(), a.tuneCommand(),
		a.exploreCommand(), a.checkCommand(), a.listCommand(), a.graphCommand(), a.schemaCommand(),
	}
}
