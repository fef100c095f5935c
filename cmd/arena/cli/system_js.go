package cli

import (
	"encoding/base64"
	"io/fs"
	"syscall/js"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
)

// readFile reads the files that "arena web" has put in the page.
func readFile(path string) ([]byte, error) {
	if sim.IsBuiltin(path) {
		return scenario.ReadFile(path)
	}
	if files := js.Global().Get("arenaFiles"); files.Truthy() && files.Get(path).Type() == js.TypeString {
		return base64.StdEncoding.DecodeString(files.Get(path).String())
	}
	return nil, fs.ErrNotExist
}

// commands has only the window, which keeps the download small.
func (a *app) commands() []*cobra.Command { return []*cobra.Command{a.playCommand()} }
