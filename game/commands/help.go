//go:build !js

package commands

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// help is how a command is told of in a game that has no scenarios. Its examples leave out the game's name.
type help struct {
	arguments, short string
	examples         []string
}

var helps = map[string]help{
	"play":    {"[TEST or RECORDING]", "Open the window", []string{"play --set speed=200", "play bug.replay"}},
	"run":     {"[TEST]", "Run the game with no display, and print what happened", []string{"run --time 30s --set speed=200", "run tests/boss.yaml --json"}},
	"test":    {"[PATH ...]", "Check the expectations of every test file under the paths", []string{"test", "test tests --seeds 100 --cover"}},
	"replay":  {"RECORDING", "", []string{"run --record bug.replay", "replay bug.replay"}},
	"why":     {"[TEST or RECORDING] AGENT", "", []string{"why boss --at 30s", "why bug.replay 'grunt#12'"}},
	"diff":    {"[A [B]]", "", []string{"diff --set speed=200", "diff before.replay after.replay"}},
	"sweep":   {"[TEST]", "", []string{"sweep --vary speed=50:200:25 --seeds 20 --plot speed.png"}},
	"report":  {"FILE.csv ...", "", []string{"report part-*.csv --plot speed.png"}},
	"tune":    {"[TEST]", "", []string{"tune --vary speed=50:400 --goal seconds=30 --write"}},
	"explore": {"[TEST]", "", []string{"explore", "explore tests/rules.yaml --budget 1M --goal 'score >= 100'"}},
	"check":   {"[FILE ...]", "List the errors and warnings in the brains, and in any test files", []string{"check", "check tests/boss.yaml"}},
	"list":    {"", "List the brains, parameters and metrics, the node types and the functions", []string{"list", "list --reference > nodes.md"}},
	"graph":   {"BRAIN", "", []string{"graph boss --format dot | dot -Tsvg > boss.svg"}},
	"schema":  {"", "Print a JSON Schema that gives editors completion in brains and test files", []string{"schema > schema.json"}},
}

var words = strings.NewReplacer("scenario's", "game's", "each scenario", "each test", "scenarios", "test files", "pawn.name", "brain.name",
	"a pawn", "an agent", "pawn", "agent", "a named node, as", "a named node, a task or a function(), as")

func reword(root *cobra.Command, name string) {
	root.Use = name
	root.Short = name + ", with tools for its AI"
	for _, cmd := range append(root.Commands(), root) {
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			f.Usage = words.Replace(f.Usage)
			f.Hidden = f.Name == "png"
		})
		if h, known := helps[cmd.Name()]; known && cmd != root {
			cmd.Use = strings.TrimSpace(cmd.Name() + " " + h.arguments)
			cmd.Short = cmp.Or(h.short, words.Replace(cmd.Short))
			cmd.Long = words.Replace(cmd.Long)
			cmd.Example = "  " + name + " " + strings.Join(h.examples, "\n  "+name+" ")
		}
	}
}
