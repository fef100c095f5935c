//go:build !js

package cli

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/scenario"
)

var readFile = scenario.ReadFile

// hearOfClosedPipes makes writing to one an error, which lets a command clean up and say why it stopped.
func hearOfClosedPipes() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.playCommand(), a.runCommand(), a.testCommand(), a.checkCommand(), a.replayCommand(), a.whyCommand(), a.diffCommand(), a.exportCommand(),
		a.sweepCommand(), a.reportCommand(), a.tuneCommand(), a.newCommand(), a.listCommand(), a.graphCommand(), a.schemaCommand(), a.webCommand(),
	}
}

func endingSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) { // under nohup
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}
