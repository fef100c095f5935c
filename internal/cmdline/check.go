package cmdline

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

func (a *App) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check FILE ...",
		Short:   "List the errors and warnings in brains and scenarios",
		Example: "  arena check level.yaml guard.yaml",
		Args:    cobra.MinimumNArgs(1),
	}
	if a.HasDefault {
		cmd.Args = nil
	}
	var set []string
	cmd.Flags().StringArrayVar(&set, "set", nil, "set a parameter as `name=value` (repeatable)")
	cmd.RunE = a.Action(func(_ *cobra.Command, args []string) error {
		var all source.Report
		for _, name := range named(args, 0) {
			warnings, err := a.Check(name, sim.Options{Registry: a.Registry, Set: set})
			for _, w := range warnings {
				all.Warnf(w.Pos, "warning: %s", w.Message)
			}
			all.Add(err)
			if err == nil {
				a.Printf("ok    %s\n", cmp.Or(name, a.Name))
			}
		}
		if all.Failed() {
			return append(all.Problems(), all.Warnings()...)
		}
		for _, warning := range all.Warnings() {
			a.Warnf("%v\n", warning)
		}
		return nil
	})
	return cmd
}
