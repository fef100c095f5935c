package cli

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check FILE ...",
		Short:   "List the errors and warnings in brains and scenarios",
		Example: "  arena check level.yaml guard.yaml",
		Args:    cobra.MinimumNArgs(1),
	}
	var set []string
	cmd.Flags().StringArrayVar(&set, "set", nil, "set a parameter as `name=value` (repeatable)")
	cmd.RunE = a.Action(func(_ *cobra.Command, args []string) error {
		var all source.Report
		for _, name := range args {
			warnings, err := a.check(name, scenario.Options{Registry: a.Registry, Set: set})
			for _, w := range warnings {
				all.Warnf(w.Pos, "warning: %s", w.Message)
			}
			all.Add(err)
			if err == nil {
				a.Printf("ok    %s\n", name)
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

func (a *app) check(name string, options scenario.Options) (source.Problems, error) {
	if isBrain(name) {
		_, warnings, err := scenario.LoadBrain(name, options)
		if err != nil {
			return nil, err // a mistake makes for false warnings
		}
		return warnings, nil
	}
	s, err := scenario.Load(name, options)
	if err != nil {
		return nil, err
	}
	return s.Warnings, nil
}

// isBrain reports whether a name means a brain file, or a built-in brain and no scenario.
func isBrain(name string) bool {
	if _, err := os.Stat(name); err == nil {
		return scenario.SortOf(name) == scenario.BrainFile
	}
	return slices.Contains(scenario.BuiltinBrains(), source.Name(name)) && !slices.Contains(scenario.Builtins(), source.Name(name))
}
