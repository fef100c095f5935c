package cmdline_test

import (
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/cmdline"
	"github.com/btarena/arena/internal/dicegame"
	"github.com/btarena/arena/internal/scenariotest"
)

var dice = cmdline.Games{
	Name:      "dice",
	Load:      dicegame.Load,
	LoadTest:  dicegame.Load,
	Rules:     1,
	FindTests: func(paths []string) ([]string, string, error) { return paths, "", nil },
}

// exchange is a command line, its exit status, and some words from its output.
type exchange struct {
	line   string
	status int
	words  string
}

// play runs some commands in turn, in a folder that has dice.yaml.
func play(t *testing.T, games cmdline.Games, exchanges []exchange) {
	t.Helper()
	t.Chdir(t.TempDir())
	scenariotest.Must(t, os.WriteFile("dice.yaml", []byte(dicegame.Brain), 0o666))
	for _, e := range exchanges {
		var out strings.Builder
		app := cmdline.New(games, &out, &out)
		root := &cobra.Command{Use: "dice"}
		root.AddCommand(app.All()...)
		app.Adopt(root)
		status := app.Execute(t.Context(), root, strings.Fields(e.line))
		if status != e.status || !strings.Contains(out.String(), e.words) {
			t.Errorf("%s exits with %d, want %d and %q in:\n%s", e.line, status, e.status, e.words, &out)
		}
	}
}

func TestEveryCommandWorksOnAGameWithNoPawns(t *testing.T) {
	play(t, dice, []exchange{
		{"run dice.yaml --set sides=1 --record one.replay", 0, "dice: 291 ticks (4.85 s), won, seed 1"},
		{"run dice.yaml --ticks 1 --trace -", 0, `{"tick":0,"pawn":"bob","kind":"start","node":"Rest"}`},
		{"replay one.replay", 0, "replays as it was recorded: dice, 291 ticks"},
		{"why one.replay bob --at 3t", 0, "Rest"},
		{"diff one.replay dice.yaml", 0, "The first key to differ"},
		{"test dice.yaml --seeds 5 --cover", 0, "3 of 3 nodes"},
		{"sweep dice.yaml --vary sides=1,2 --seeds 3 --out dice.csv", 0, "291"},
		{"report dice.csv", 0, "291"},
		{"tune dice.yaml --vary sides=1:3:1 --goal ticks=160..220 --write", 0, "sides=2"},
		{"diff dice.yaml --set sides=2", 0, "The runs act alike for all"},
	})
}

func TestAFailureExitsWith1AndBadInputWith2(t *testing.T) {
	play(t, dice, []exchange{
		{"test dice.yaml --set sides=-1", 1, "somebody wins\n"},
		{"run gone.yaml", 2, "gone.yaml"},
		{"run dice.yaml --set faces=3", 2, "no parameter faces"},
		{"run dice.yaml --time -1s", 2, "cannot be negative"},
		{"run dice.yaml --threads 0", 2, "1 or more"},
		{"run dice.yaml --trace dice.yaml", 2, "--trace"},
		{"why dice.yaml bop", 2, `did you mean "bob"?`},
		{"run", 2, "Usage:"},
	})
}

func TestWhatAGameCannotDoIsRefusedInWords(t *testing.T) {
	bare := dice
	bare.Load = func(path string, options sim.Options) (sim.Game, error) {
		loaded, err := dicegame.Load(path, options)
		return dicegame.Bare{Game: loaded}, err
	}
	play(t, bare, []exchange{
		{"run dice.yaml --record one.replay", 2, "cannot be recorded"},
		{"run dice.yaml --png a.png", 2, "cannot be drawn"},
		{"run dice.yaml --json", 2, "cannot write its world as JSON"},
		{"tune dice.yaml --vary sides=1:3:1 --goal ticks=160..220 --write", 2, "--write"},
	})
}
