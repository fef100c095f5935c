package controller_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"
	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/scenariotest"
)

// A query that puts off and prunes its costly terms must pick what going through every candidate would.
func TestAQueryPicksWhatLookingAtEveryCandidateWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1))
		var rows strings.Builder
		for range 12 {
			rows.WriteString("    ")
			for range 12 {
				rows.WriteByte("....#c"[random.IntN(6)])
			}
			rows.WriteString(".\n")
		}
		where := rapid.SampledFrom([]string{
			"true", "not line_clear(player, it)", "path_length(self, it) < 600 and it.x > 200", "700 <= 2 * path_length(self, it) and line_clear(it, player)",
		}).Draw(t, "where")
		score := rapid.SampledFrom([]string{
			"0", "-path_length(self, it)", "it.y - path_length(self, it) / 2", "min(path_length(it, player), 900) - distance(self, it)",
			"(line_clear(self, it) ? 300 : 0) - 1.5 * path_length(it, player)", "-max(path_length(self, it), path_length(player, it))",
			"-abs(path_length(self, it) - 400)", "100 / (1 + path_length(self, it))", "count(enemies(), line_clear(it, outer)) * 200 - it.x",
		}).Draw(t, "score")
		run := scenariotest.Start(t, fmt.Sprintf(`
duration: 1t
map:
  legend: {c: cover}
  tiles: |
%s
player: {solid: false}
pawns: [{name: bot, solid: false, brain: bot}]
brains:
  bot:
    blackboard: {Best: vec}
    tree: {query: {into: Best, from: places("cover"), where: %q, score: %q}}`, rows.String(), where, score))
		witness := inspect.NewWitness(run.World.Crowd, 1)
		witness.Follow()
		scenariotest.Must(t, run.Finish())
		choice, want := witness.Queries()[0].Choice, -1
		for i, c := range choice.Candidates {
			if !c.IsOut() && (want < 0 || c.Score > choice.Candidates[want].Score) {
				want = i
			}
		}
		if choice.Winner != want {
			t.Fatalf("it picked %d, and %d is the best of %+v", choice.Winner, want, choice.Candidates)
		}
	})
}

func TestAQuerySearchesOnlyForThoseThatCouldWin(t *testing.T) {
	searches := 0
	registry := controller.NewRegistry()
	real := host.RegistryOf(registry).Functions()
	counted := *real[slices.IndexFunc(real, func(f *ai.Function) bool { return f.Name == "path_length" })]
	compile := counted.Compile
	counted.Compile = func(ch *host.Checker, call *expr.Node, hint ai.Type) host.Term {
		term := compile(ch, call, hint)
		search := term.Float
		term.Float = func(c *host.Context) float64 {
			searches++
			return search(c)
		}
		return term
	}
	s, err := scenario.Read("test.yaml", `
duration: 1t
pawns: [{name: bot, at: [2000, 2000], brain: bot}]
brains:
  bot:
    blackboard: {Best: vec}
    tree: {query: {into: Best, from: "grid([1010, 1020], 600, 100)", where: "path_length(self, it) < 5000 and it.y < 900", score: "-path_length(self, it)"}}
`, scenario.Options{Registry: registry.Add(&counted)})
	scenariotest.Must(t, err)
	run, err := s.Start(1)
	scenariotest.Must(t, err)
	scenariotest.Must(t, run.Finish())
	if best := run.World.Crowd.Blackboard(0).Get("Best").Vec; searches != 2 || best != (gmath.Vec{X: 1510, Y: 820}) {
		t.Errorf("%d searches found %v", searches, best)
	}
}

func TestATestThatGuardsAScoreStillDoesWhenItIsPutOff(t *testing.T) {
	scenariotest.Passes(t, `
duration: 1t
map: {tiles: "..#.."}
pawns: [{name: bot, at: [50, 50], brain: bot}]
brains:
  bot:
    blackboard: {Best: vec}
    tree: {query: {into: Best, from: [[450, 50], [150, 50]], where: "line_clear(self, it)", score: "sqrt(200 - it.x)"}}
expect: [{finally: "bot.Best == [150, 50]"}]`)
}

func TestWhySaysWhichCandidateWonAndWhatRuledTheOthersOut(t *testing.T) {
	s, err := scenario.Load("testdata/cover.yaml", scenario.Options{})
	scenariotest.Must(t, err)
	run, err := s.Start(1)
	scenariotest.Must(t, err)
	second, _ := run.World.Find("second")
	witness := inspect.NewWitness(run.World.Crowd, second.Actor)
	witness.Follow()
	scenariotest.Must(t, run.Tick())
	const want = "The query for Cover at 0 s picked [150, 350], with a score of -141.42 against -223.61 for [150, 50]; " +
		"of 4, 1 failed not line_clear(player, it), and 1 was claimed by first."
	if why := witness.Why(); !strings.Contains(why, want) {
		t.Errorf("got:\n%s", why)
	}
}
