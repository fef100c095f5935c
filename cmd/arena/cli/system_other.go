//go:build !js

package cli

import (
	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/scenario"
)

var readFile = scenario.ReadFile

func (a *app) commands() []*cobra.Command {
	return append(a.All(),
		a.playCommand(), a.exportCommand(), a.newCommand(), a.webCommand())
}
