package cmdline

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/explain"
)

func (a *App) diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff A [B]",
		Short: "Find the first tick and pawn at which two runs act differently, and say why",
		Long: "Find the first tick and pawn at which two runs act differently, and say why.\n\n" +
			"A and B are scenarios or recordings. Given one, it is compared with itself under\n--set, --mock and --seed. Given two, those apply to both.",
		Example: "  arena diff hello --set threshold=600\n  arena diff before.yaml after.yaml",
		Args:    a.gameAnd(0, 1),
	}
	f := AddWorldFlags(cmd)
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error {
		args = named(args, 0)
		flags := [2]*WorldFlags{f, f}
		names := [2]string{args[0], args[len(args)-1]}
		labels := [2]string{cmp.Or(names[0], a.Name), names[1]}
		if len(args) == 1 {
			changes := strings.Join(append(append([]string{}, f.set...), f.mock...), " ")
			if cmd.Flags().Changed("seed") {
				changes = strings.TrimSpace(changes + " seed " + cmd.Flags().Lookup("seed").Value.String())
			}
			if changes == "" {
				return BadFlag("diff", "give a second %s, or --set, --mock or --seed for the second run", a.Noun)
			}
			flags[0] = &WorldFlags{cmd: cmd.Root(), threads: f.threads}
			labels[1] = labels[0] + " with " + changes
		}
		var sides [2]explain.Side
		for i := range sides {
			s, err := a.Open(names[i], flags[i])
			if err != nil {
				return err
			}
			if err := trust(cmd.Context(), s, flags[i].start(s)); err != nil {
				return err
			}
			sides[i] = explain.Side{Name: labels[i], Game: s, Start: flags[i].start(s)}
		}
		report, err := explain.Diff(cmd.Context(), sides, f.threads)
		a.Printf("%s", report)
		return err
	})
	return cmd
}
