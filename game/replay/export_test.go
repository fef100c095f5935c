package replay_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/scenariotest"
)

const kennel = `params: {pace: 100}
player: {at: [500, 500]}
pawns:
  - {name: dog, at: [900, 500], brain: b, params: {pace: 200}}
  - {name: pup, at: [900, 900], brain: b, params: {pace: 200}}
  - {name: cat, at: [100, 900], brain: b}
brains:
  b:
    params: {pace: 1}
    tree:
      sequence:
        - {name: Sniff, wait: 10t}
        - move_to: {target: player, speed: $pace}
timeline: [{at: 2t, press: D}]
expect: [{finally: false}]
`

const kennelInJSON = `{
	"params": {"pace": 100},
	"player": {"at": [500, 500]},
	"pawns": [
		{"name": "dog", "at": [900, 500], "brain": "b", "params": {"pace": 200}},
		{"name": "cat", "at": [100, 900], "brain": "b"}
	],
	"brains": {"b": {"params": {"pace": 1}, "tree": {"sequence": [
		{"name": "Sniff", "wait": "10t"},
		{"move_to": {"target": "player", "speed": "$pace"}}
	]}}},
	"expect": [{"finally": false}]
}`

func TestAnExportOfAnyFormOfFileRunsAlikeAndTakesAnExpect(t *testing.T) {
	wide, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(kennel)
	scenariotest.Must(t, err)
	const own = "brain: b, params: {pace: 200}"
	// In these two, a setting for the dog must not reach the pup.
	aliased := strings.Replace(kennel, own, "brain: b, params: &own {pace: 200}", 1)
	aliased = strings.Replace(aliased, own, "brain: b, params: *own", 1)
	merged := strings.Replace(kennel, "- {name: dog", "- &dog {name: dog", 1)
	merged = strings.Replace(merged, "[900, 900], "+own, "[900, 900], <<: *dog", 1)
	for form, text := range map[string]string{
		"plain":  kennel,
		"CRLF":   strings.ReplaceAll(kennel, "\n", "\r\n"),
		"alias":  aliased,
		"merge":  merged,
		"JSON":   kennelInJSON,
		"UTF-16": wide,
	} {
		for flags, options := range map[string]scenario.Options{
			"as written": {},
			"set":        {Set: []string{"pace=120", "Dog.pace=400"}},
			"mock":       {Mock: []string{"Sniff={time: 25t}"}},
			"both":       {Set: []string{"dog.pace=50"}, Mock: []string{"Sniff=success"}},
		} {
			t.Run(form+"/"+flags, func(t *testing.T) {
				s, err := scenario.Read("level.yaml", text, options)
				scenariotest.Must(t, err)
				want, file := record(t, s, func(*scenario.Run) {})
				got := scenariotest.Passes(t, export(t, file, ai.Forever)+"expect:\n  - finally: alive(dog)\n")
				if got.World.Hash() != want.World.Hash() {
					t.Errorf("it ends on %s, want %s", got.World.Hash(), want.World.Hash())
				}
			})
		}
	}
}

func export(t *testing.T, file []byte, ticks ai.Duration) string {
	t.Helper()
	recorded, err := recording.Read(bytes.NewReader(file), scenario.LoadGame, scenario.Options{})
	scenariotest.Must(t, err)
	text, _, err := replay.Export(recorded, "test.yaml", ticks)
	scenariotest.Must(t, err)
	return string(text)
}

func TestAnExportCanEndEarly(t *testing.T) {
	var want sim.Hash
	_, file := record(t, scenariotest.Start(t, kennel).Scenario, func(run *scenario.Run) {
		if run.World.Now() == 20 {
			want = run.World.Hash()
		}
	})
	text := export(t, file, 20)
	if scenariotest.Finished(t, text).World.Hash() != want || strings.Contains(text, "300") {
		t.Errorf("this is not just the first 20 ticks:\n%s", text)
	}
}

func TestOnlyAScenarioIsExported(t *testing.T) {
	_, _, err := replay.Export(&recording.Recording{Game: scenariotest.Dice(t)}, "test.yaml", ai.Forever)
	scenariotest.ErrorHas(t, err, "not of a scenario")
}

func TestAnExportKeepsTheAimAndTheMapThatWasPlayed(t *testing.T) {
	t.Chdir(t.TempDir())
	scenariotest.Must(t, os.WriteFile("room.txt", []byte("....\n"), 0o666))
	for _, text := range []string{
		"map: {file: room.txt}\nplayer: {at: [50, 50]}\nduration: 1s\ntimeline: [{at: 2t, aim: [10.25, 3], press: MouseLeft}, {at: 9t, aim: none}]",
		"",
	} {
		s, err := scenario.Load("gauntlet", scenario.Options{Set: []string{"overlord.poise=9"}})
		if text != "" {
			s, err = scenario.Read("level.yaml", text, scenario.Options{})
		}
		scenariotest.Must(t, err)
		s.Duration = 30
		want, err := s.Start(s.Seed)
		scenariotest.Must(t, err)
		var file bytes.Buffer
		scenariotest.Must(t, errors.Join(want.Finish(), recording.NewRecorder(recording.Seldom).Write(&file, want, nil)))
		scenariotest.Must(t, os.WriteFile("room.txt", []byte("#...\n"), 0o666))
		recorded, err := recording.Read(&file, scenario.LoadGame, scenario.Options{})
		scenariotest.Must(t, err)
		exported, copies, err := replay.Export(recorded, "test.yaml", ai.Forever)
		scenariotest.Must(t, err)
		for path, text := range copies {
			scenariotest.Must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, text, 0o666)))
		}
		if len(copies) != 1 || scenariotest.Finished(t, string(exported)).World.Hash() != want.World.Hash() {
			t.Errorf("with %d copies, this is not the recorded run:\n%s", len(copies), exported)
		}
	}
}
