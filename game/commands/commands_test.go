package commands_test

import (
	"encoding/gob"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/commands"
	"github.com/btarena/arena/game/own"
	"github.com/btarena/arena/internal/cavegame"
	"github.com/btarena/arena/internal/scenariotest"
)

type cave = own.Game[*cavegame.World, cavegame.Input]

// exchange is a command line, its exit status, and some words from its output.
type exchange struct {
	line   string
	status int
	words  string
}

// play runs some commands in turn, in a new folder that has the files.
func play(t *testing.T, game cave, files map[string]string, exchanges ...exchange) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		scenariotest.Must(t, os.WriteFile(name, []byte(text), 0o666))
	}
	for _, e := range exchanges {
		var out strings.Builder
		status := commands.Run(t.Context(), game, strings.Fields(e.line), &out, &out)
		if status != e.status || !strings.Contains(out.String(), e.words) {
			t.Errorf("%s exits with %d, want %d and %q in:\n%s", e.line, status, e.status, e.words, &out)
		}
	}
}

func TestEveryCommand(t *testing.T) {
	play(t, cavegame.Game(), map[string]string{"goblin.yaml": string(cavegame.Files["goblin.yaml"].Data)},
		exchange{"run --set aim=1 --record sure.replay", 0, "cave: 59 ticks (0.98 s), won, health 80, slain 20, turns 59"},
		exchange{"run --set aim=0 --ticks 4 --json", 0, `{"name":"goblin#2","brain":"goblin","state":"","blackboard":{"HP":2,"Torch":false}}`},
		exchange{"replay sure.replay", 0, "replays as it was recorded: cave, 59 ticks"},
		exchange{"why sure.replay grum", 0, "hero_health() (80) is 50 or more"},
		exchange{"why goblin --set aim=1 --at 1t", 0, "It last went into Die, at 0.02 s"},
		exchange{"why goblin#2 --set aim=0 --at 5t", 0, "goblin#2 has taken Bite on every tick since 0.05 s"},
		exchange{"why goblin[1] --set aim=0 --at 5t", 0, "goblin#2 has taken Bite"},
		exchange{"why gobin", 2, `did you mean "goblin"?`},
		exchange{"diff --set goblin.bite=3", 0, "The worlds first differ on tick 0 (0 s), in the value health (99 and 97)"},
		exchange{"diff sure.replay --set aim=0", 0, "The runs first act differently on tick 1 (0.02 s), in goblin"},
		exchange{"sweep --set aim=1 --vary goblin.bite --out bite.csv", 0, "10 "},
		exchange{"report bite.csv", 0, "goblin.bite"},
		exchange{"tune --set aim=1 --vary goblin.bite=0:4:1 --goal health=60 --seeds 2 --write", 0, "wrote goblin.yaml"},
		exchange{"tune --vary troll.bite=0:4:1 --goal health=max --write", 2, "troll.yaml is not in this folder"},
		exchange{"list", 0, "goblin.bite      2"},
		exchange{"tune --vary aim --goal won=50% --write", 2, "no file has a value for aim alone"},
		exchange{"run --set speed=1", 2, `unknown parameter "speed"`},
		exchange{"run --set goblin.bite=1.5", 2, "1.5 is not a whole number"},
		exchange{"graph troll", 0, "Asleep"},
		exchange{"schema", 0, `"Hurts the hero."`},
		exchange{"help sweep", 0, "cave sweep [TEST]"},
	)
}

func TestTestFiles(t *testing.T) {
	play(t, cavegame.Game(), map[string]string{
		"turns.yaml": `
params: {aim: 1, goblin.bite: 5}
duration: 1s
timeline:
  - {at: 10t, input: {rest: true}, for: 4t}
  - {at: 20t, agent: goblin, set: {Torch: true}}
  - {at: 20t, agent: "goblin[1]", send: hit, payload: 2, from: grum}
  - {at: 30t, input: {rest: true}, for: 1t}
expect:
  - {at: 9t, that: turns == 0}
  - {at: 19t, that: turns == 4 and count(goblin) == 2 and health == 75}
  - finally: health == 75 and slain == 1 and goblin.Torch and in_state(grum, "Asleep")`,
		"alone.yaml": `
brain: troll
mocks: {hero_health(): round(100 - 60 * time), hurt: success}
expect:
  - {at: 0.8s, that: 'in_state(troll, "Asleep")'}
  - {by: 0.9s, that: 'in_state(troll, "Awake")'}`,
		"other.yaml":    "game: chess\nexpect: [{finally: false}]",
		"failing.txt":   "params: {aim: 0}\nexpect: [{always: 'all(goblin, it.HP == 2) and count(goblin) < 3'}, {finally: won}]",
		"several.txt":   "params: {aim: 0}\nexpect: [{always: goblin.HP > 0}]",
		"unmocked.txt":  "brain: troll\nexpect: [{finally: true}]",
		"nobody.txt":    "timeline: [{at: 0, agent: goblin, set: {HP: 1}}]\nexpect: [{finally: true}]",
		"slips.txt":     "timeline: [{at: 0, input: {strik: true}}]\nexpect: [{finally: helth > 0}]",
		"empty.txt":     "# nothing yet",
		"mock.txt":      "mocks: {hero_health: 3}\nexpect: [{finally: true}]",
		"parameter.txt": "params: {byte: 3}\nexpect: [{finally: true}]",
	},
		exchange{"test --seeds 3", 0, "passed over 1 file: 1 that is not cave's\n2 passed, 0 failed"},
		exchange{"test alone.yaml --cover", 0, "goblin.yaml:10:7: Die die never started"},
		exchange{"test turns.yaml --mock Bite=failure", 1, "repeat it with: cave test turns.yaml --seed 1 --mock Bite=failure"},
		exchange{"test failing.txt", 1, "count(goblin) = 3"},
		exchange{"test several.txt", 1, "tick 3: goblin is more than one agent now"},
		exchange{"test unmocked.txt", 1, "this test has no world, so mock each task and function that needs one"},
		exchange{"test nobody.txt", 1, "nobody.txt:1:12: tick 0: there is nobody for this entry to act on"},
		exchange{"test slips.txt", 2, `slips.txt:1:28: unknown key "strik"; did you mean "strike"?`},
		exchange{"test slips.txt", 2, `did you mean "health"?`},
		exchange{"run empty.txt", 2, "empty.txt:1:1: the file is empty"},
		exchange{"test mock.txt", 2, "mock it as hero_health()"},
		exchange{"test parameter.txt", 2, `did you mean "bite"?`},
	)
}

func TestAGameThatIsNotDeterministicIsToldWhere(t *testing.T) {
	files := map[string]string{"long.yaml": "params: {health: 1000}\nexpect: [{finally: true}]"}
	game := cavegame.Game()
	tick := game.Tick
	shared := 0
	game.Tick = func(w *cavegame.World, in cavegame.Input) error {
		if w.Turn == 7 {
			shared++
			w.Health += shared
		}
		return tick(w, in)
	}
	const told = "not deterministic: two runs with seed 1 first differ on tick 7 (0.12 s), in the value health"
	play(t, game, files, exchange{"test", 1, told}, exchange{"sweep --vary aim", 1, told}, exchange{"tune --vary aim --goal won=max", 1, told})

	game = cavegame.Game()
	load := game.Load
	game.Load = func(w *cavegame.World, from io.Reader) error {
		defer func(rolls ai.Random) { w.Rolls = rolls }(w.Rolls)
		return load(w, from)
	}
	play(t, game, files, exchange{"test", 1, "not the same after Save and Load: with seed 1, a run that was saved after 30 ticks and loaded first differs on tick 29"})

	game = cavegame.Game()
	game.Save = func(w *cavegame.World, to io.Writer) error { return gob.NewEncoder(to).Encode(w.State) }
	game.Load = func(w *cavegame.World, from io.Reader) error { return gob.NewDecoder(from).Decode(&w.State) }
	files["short.yaml"] = "duration: 9t\nexpect: [{finally: true}]"
	play(t, game, files, exchange{"test short.yaml", 1, "has run for 9 ticks and then loads a save of its start differs from that, in the value slain"})
}

func TestAPanicInTheGameStopsOnlyItsRun(t *testing.T) {
	game := cavegame.Game()
	tick := game.Tick
	game.Tick = func(w *cavegame.World, in cavegame.Input) error {
		if w.Health > 100 {
			panic("too healthy")
		}
		return tick(w, in)
	}
	play(t, game, map[string]string{"healthy.yaml": "params: {health: 200}\nexpect: [{finally: true}]"},
		exchange{"sweep --vary health=100,200", 1, "tick 0: panic: too healthy"},
		exchange{"run --set health=200 --record crash.replay", 1, "commands_test.go"},
		exchange{"replay crash.replay", 1, "panic: too healthy"},
		exchange{"test healthy.yaml", 1, "commands_test.go"},
		exchange{"check --set health=200", 2, "panic: too healthy"},
	)
}

func TestCheckKnowsWhatGoWrites(t *testing.T) {
	files := map[string]string{"troll.yaml": "blackboard: {Torch: bool, Stench: int, Lair: vec}\ntree: {when: Torch and Stench > 0 and is_set(Lair) or event(\"hit\"), succeed: }"}
	game := cavegame.Game()
	game.Keys = []string{"Lair"}
	play(t, game, files, exchange{"check", 0, "ok    cave\ntroll.yaml:1:27: warning: the key Stench is never written\n"})
	var out strings.Builder
	commands.Run(t.Context(), game, []string{"check"}, &out, &out)
	if strings.Count(out.String(), "warning") != 1 {
		t.Errorf("got:\n%s", &out)
	}
}

func TestBrainsAloneAreEnoughToCheck(t *testing.T) {
	whole := cavegame.Game()
	play(t, cave{Name: "cave", Registry: whole.Registry, Brains: whole.Brains, Files: whole.Files},
		map[string]string{"imp.yaml": "tree: {move_to: player}", "alone.yaml": "brain: goblin\nmocks: {Bite: success, hero_health(): 1}\nexpect: [{always: goblin.HP == 2}]"},
		exchange{"check", 0, "ok    cave"},
		exchange{"check imp.yaml", 2, `unknown key or node type "move_to"`},
		exchange{"test alone.yaml", 0, "1 passed"},
		exchange{"run", 2, "the game has no Start"},
	)
}

func TestTurnsNeedAPlayer(t *testing.T) {
	game := cavegame.Game()
	game.Bot = nil
	play(t, game, nil, exchange{"sweep --vary aim", 1, "nobody takes the turns"}, exchange{"check", 0, "ok"})
}

func TestTuningKeepsTicks(t *testing.T) {
	files := map[string]string{"troll.yaml": "params: {rest: 3t}\ntree: {sequence: [{wait: $rest}, {hurt: 1}]}\n"}
	play(t, cavegame.Game(), files, exchange{"tune --set goblin.bite=0 --set aim=1 --vary troll.rest=1t:20t:1t --goal health=95 --seeds 1 --write", 0, "wrote"})
	if text, _ := os.ReadFile("troll.yaml"); !regexp.MustCompile(`rest: \d+t}`).Match(text) {
		t.Errorf("the file has:\n%s", text)
	}
}
