package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
)

// complete teaches shells the built-ins, and a scenario's parameters and pawns.
func (a *app) complete(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	offers := map[string]cobra.CompletionFunc{
		"set": a.completeParams, "vary": a.completeParams,
		"from": cobra.FixedCompletions(scenario.Builtins(), cobra.ShellCompDirectiveNoFileComp),
	}
	for _, cmd := range root.Commands() {
		switch {
		case cmd.Name() == "completion":
			cmd.Example = "  source <(arena completion bash)\n  arena completion fish > ~/.config/fish/completions/arena.fish"
		case cmd.Name() == "help":
			cmd.Example = "  arena help sweep"
		case strings.Contains(cmd.Use, "SCENARIO") && cmd.Name() != "export" || cmd.Name() == "diff":
			cmd.ValidArgsFunction = a.completeArguments
		}
		for flag, offer := range offers {
			_ = cmd.RegisterFlagCompletionFunc(flag, offer) // not every command has it
		}
	}
}

func (a *app) completeArguments(cmd *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	if cmd.Name() != "why" || len(args) != 1 { // files are offered when no built-in matches
		other := func(name string) bool { return typed == "" || !strings.HasPrefix(name, typed) }
		return slices.DeleteFunc(scenario.Builtins(), other), cobra.ShellCompDirectiveDefault
	}
	if s, err := scenario.Load(args[0], scenario.Options{Registry: a.Registry}); err == nil {
		names = slices.Collect(s.Names())
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func (a *app) completeParams(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	var params []ai.Param
	if s, err := scenario.Load(append(args, "hello")[0], scenario.Options{Registry: a.Registry}); err == nil {
		params = s.Params()
	}
	for _, p := range params {
		names = append(names, cobra.CompletionWithDesc(p.Name.Value+"=", p.Doc))
	}
	return names, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
