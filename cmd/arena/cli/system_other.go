//go:build !js

package cli

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/btarena/arena/game/scenario"
)

var readFile = scenario.ReadFile

// hearOfClosedPipes makes writing to one an error, which lets a command clean up and say why it stopped.
func hearOfClosedPipes() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
