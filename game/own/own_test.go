package own_test

import (
	"bytes"
	"errors"
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/own"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/cavegame"
	"github.com/btarena/arena/internal/scenariotest"
)

func begin(t *testing.T, game own.Game[*cavegame.World, cavegame.Input], set ...string) sim.Rewindable {
	t.Helper()
	loaded, err := game.Open("", set...)
	scenariotest.Must(t, err)
	return scenariotest.Begin(t, loaded).(sim.Rewindable)
}

func TestATickHasTheStepsOfTheGamesRate(t *testing.T) {
	for _, rate := range []int{1, 30, 60, 144} {
		game := cavegame.Game()
		game.TurnBased = false
		game.Rate = rate
		game.Duration = ai.Seconds(2)
		game.Won = nil
		game.Lost = nil
		run := begin(t, game)
		scenariotest.Must(t, sim.Finish(t.Context(), run, nil))
		if turns := game.WorldOf(run).Turn; turns != 2*rate {
			t.Errorf("at %d steps a second, two seconds have %d", rate, turns)
		}
	}
}

func TestAWrongDescriptionIsRefused(t *testing.T) {
	_, err := own.Game[int, struct{ fire bool }]{}.Open("")
	scenariotest.ErrorHas(t, err, "the input has the field fire, which must be exported")
	_, err = own.Game[int, struct{ Order fmt.Stringer }]{}.Open("")
	scenariotest.ErrorHas(t, err, "the input's Order is a fmt.Stringer, which cannot be recorded")
	for words, start := range map[string]func(*own.Setup){
		"it has not called Setup.NewCrowd": func(*own.Setup) {},
		"is called once for each world":    func(s *own.Setup) { s.NewCrowd(s.NewCrowd(nil)) },
		`did you mean "goblin"?`:           func(s *own.Setup) { s.Brain("gobin") },
		`did you mean "health"?`:           func(s *own.Setup) { s.Param("helth") },
	} {
		game := cavegame.Game()
		game.Start = func(s *own.Setup) (*cavegame.World, error) {
			start(s)
			return nil, nil
		}
		_, err := game.NewWorld(1)
		scenariotest.ErrorHas(t, err, words)
	}
}

func TestHashOfGoesByValuesAndNotByAddressesOrMapOrder(t *testing.T) {
	type node struct {
		name  string
		next  *node
		items map[int]*node
	}
	build := func(last string) *node {
		first := &node{name: "first", items: map[int]*node{}}
		first.next = first
		for i := range 50 {
			first.items[i] = &node{name: fmt.Sprint(i), next: first}
		}
		first.items[50] = &node{name: last}
		return first
	}
	one, same, other := own.HashOf(build("a")), own.HashOf(build("a")), own.HashOf(build("b"))
	if one != same || one == other {
		t.Errorf("got %x, %x and %x", one, same, other)
	}
}

// Whatever is done in the workbench, its recording replays to the world that it shows.
func TestRewindingShowsWhatARunFromTheStartDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	rapid.Check(t, func(t *rapid.T) {
		game := cavegame.Game()
		game.TurnBased = false
		game.Rate = rapid.SampledFrom([]int{20, 60, 150}).Draw(t, "rate")
		if rapid.Bool().Draw(t, "cannot save") {
			game.Save = nil
			game.Load = nil
		}
		loaded, err := game.Open("", "health=100000")
		scenariotest.Must(t, err)
		bench, err := workbench.New(loaded.(sim.Editable), workbench.Options{Seed: new(rapid.Uint64().Draw(t, "seed"))})
		scenariotest.Must(t, err)
		seek := func(tick ai.Tick) {
			bench.Seek(tick)
			for !bench.Work(time.Second) {
			}
		}
		for range 8 {
			switch rapid.IntRange(0, 4).Draw(t, "deed") {
			case 0, 1:
				input := sim.Input{Data: rapid.SampledFrom([]string{`{"Strike":true}`, "{}\n" + `{"Rest":true}`}).Draw(t, "input")}
				for range rapid.IntRange(1, 90).Draw(t, "ticks") {
					bench.Step(input)
				}
			case 2:
				seek(ai.Tick(rapid.IntRange(0, int(bench.End())).Draw(t, "tick")))
			case 3:
				scenariotest.Must(t, bench.Set(rapid.SampledFrom([]string{"goblin.bite", "bite", "aim"}).Draw(t, "name"), fmt.Sprint(rapid.IntRange(0, 3).Draw(t, "value"))))
			case 4:
				bench.Watch(ai.Actor(rapid.IntRange(0, 3).Draw(t, "actor")))
				if undo, _ := bench.CanUndo(); undo {
					scenariotest.Must(t, bench.Undo())
				}
			}
		}
		seek(bench.End())
		var file bytes.Buffer
		scenariotest.Must(t, errors.Join(bench.Trouble(), bench.WriteRecording(&file)))
		recorded, err := recording.Read(&file, game.Rules().LoadGame, sim.Options{})
		scenariotest.Must(t, err)
		again := scenariotest.Begin(t, recorded)
		scenariotest.Must(t, recorded.Replay(t.Context(), again))
		if _, whole := bench.Witness(); sim.HashOf(again) != sim.HashOf(bench.Run()) || bench.Lanes() != nil && !whole {
			t.Fatalf("the workbench has %+v and the replay %+v; the witness is whole: %v", game.WorldOf(bench.Run()).State, game.WorldOf(again).State, whole)
		}
	})
}

func TestOnlyAParameterThatStartReadsStartsTheGameAgain(t *testing.T) {
	loaded, err := cavegame.Game().Open("")
	scenariotest.Must(t, err)
	bench, err := workbench.New(loaded.(sim.Editable), workbench.Options{})
	scenariotest.Must(t, err)
	bench.Step(sim.Input{})
	scenariotest.Must(t, bench.Set("aim", "0.5"))
	afterAim := bench.Now()
	scenariotest.Must(t, bench.Set("health", "5"))
	if afterAim != 1 || bench.Now() != 0 || bench.Unsaved() {
		t.Errorf("it is at %d after aim, and at %d after health; unsaved: %v", afterAim, bench.Now(), bench.Unsaved())
	}
}
