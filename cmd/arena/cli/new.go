package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/cmdline"
)

func (a *app) newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new DIR",
		Short:   "Make a folder with a copy of a built-in to edit: a scenario, its brains, a test and the schema",
		Example: "  arena new mygame\n  arena new myheist --from heist",
		Args:    cobra.ExactArgs(1),
	}
	from := cmd.Flags().String("from", "hello", "the built-in scenario to copy, by `name`")
	cmd.RunE = a.Action(func(_ *cobra.Command, args []string) error {
		starter, err := scenario.Starter(*from, a.Registry)
		if err != nil {
			return err
		}
		files := map[string][]byte{}
		for name, text := range starter {
			files[filepath.Join(args[0], name)] = text
		}
		if err := a.Create(files); err != nil {
			return err
		}
		a.Printf("\nTry: arena test %s\n", cmdline.ShellWord(args[0]))
		return nil
	})
	return cmd
}
