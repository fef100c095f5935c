package cmdline

import (
	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/game/explain"
)

func (a *App) listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the built-in scenarios and brains, the node types and the functions",
		Example: "  arena list\n  arena list --reference > nodes.md",
		Args:    cobra.NoArgs,
	}
	reference := cmd.Flags().Bool("reference", false, "print the full reference of nodes, with their arguments, in Markdown")
	cmd.RunE = a.Action(func(*cobra.Command, []string) error {
		if *reference {
			a.Printf("%s", explain.Reference(a.Registry))
			return nil
		}
		contents, err := a.Contents()
		if err == nil {
			a.list(contents)
		}
		return err
	})
	return cmd
}

func (a *App) list(contents string) {
	row := func(name, doc string) { a.Printf("  %-16s %s\n", name, doc) }
	a.Printf("%s\nComposites, check and run\n", contents)
	for _, form := range host.RegistryOf(a.Registry).Forms() {
		row(form.Name, form.Doc)
	}
	a.Printf("\nTasks\n")
	for _, t := range host.RegistryOf(a.Registry).Tasks() {
		row(t.Name, t.Doc)
	}
	a.Printf("\nDecorators\n")
	for _, t := range host.RegistryOf(a.Registry).Decorators() {
		row(t.Name, t.Doc)
	}
	a.Printf("\nFunctions\n")
	for _, f := range host.RegistryOf(a.Registry).Functions() {
		row(f.Name, f.Doc)
	}
}

func (a *App) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print a JSON Schema that gives editors completion in brains and scenarios",
		Example: "  arena schema > arena.schema.json\n  then begin a file with: # yaml-language-server: $schema=arena.schema.json",
		Args:    cobra.NoArgs,
		RunE: a.Action(func(*cobra.Command, []string) error {
			schema, err := a.Schema(a.Registry)
			a.Printf("%s\n", schema)
			return err
		}),
	}
}
