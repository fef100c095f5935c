package replay_test

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/scenariotest"
)

// These are of today's rules. The input in heist.replay was given in
// the window. .ci/run also runs this on other CPUs, with a recording that it has just made.
func TestGoldenRecordingsReplay(t *testing.T) {
	for _, path := range []string{
		"../../testdata/v4/heist.replay",
		"../../testdata/v4/changes.replay",
		"../../testdata/v5/gauntlet.replay",
		os.Getenv("ARENA_REPLAY"),
	} {
		if path == "" {
			continue
		}
		recorded, err := recording.Open(path, scenario.LoadGame, scenario.Options{})
		scenariotest.Must(t, err)
		run, err := play(recorded)
		scenariotest.Must(t, err)
		if len(run.History()) < 4 {
			t.Errorf("%s has only the input %v", path, run.History())
		}
	}
}

// Files of one name are of the same moment, so each version must run on to the same end.
func TestGoldenSnapshotsOfEveryVersionRunOn(t *testing.T) {
	for name, want := range map[string]string{
		"v1/squad":   "96d3cb57d0164238",
		"v1/heist":   "fc90acf471d245e0",
		"v1/changes": "108419c5bdd4a68a",
		"v2/heist":   "fc90acf471d245e0",
		"v2/changes": "108419c5bdd4a68a",
		"v3/squad":   "96d3cb57d0164238",
		"v3/changes": "108419c5bdd4a68a",
		"v4/door":    "03aafb2fde2c7539",
		"v5/melee":   "689eedba5c8f9934",
	} {
		file, err := os.ReadFile("../../testdata/" + name + ".snapshot")
		scenariotest.Must(t, err)
		run, err := replay.ReadSnapshot(bytes.NewReader(file), nil)
		scenariotest.Must(t, err)
		if run.World.Now() < 200 || run.Done() {
			t.Errorf("%s is at tick %d", name, run.World.Now())
		}
		scenariotest.Must(t, run.Finish())
		if got := run.World.Hash().String(); got != want {
			t.Errorf("%s runs on to %s, want %s", name, got, want)
		}
	}
}

// Under revision 1, curly quotes were part of an event's name. Under 1 and 2, a reload started a brain afresh. Up to 3, paths were others.
func TestARecordingUnderOtherRulesSaysSoAndCanBeRenewed(t *testing.T) {
	for name, tick := range map[string]ai.Tick{"v1/quotes": -1, "v1/heist": 0, "v1/changes": 0, "v2/changes": 0, "v3/changes": 0} {
		recorded, err := recording.Open("../../testdata/"+name+".replay", scenario.LoadGame, scenario.Options{})
		scenariotest.Must(t, err)
		_, err = play(recorded)
		mismatch, differs := errors.AsType[*recording.Mismatch](err)
		if !differs || !strings.Contains(err.Error(), "the rules have changed") || mismatch.Last < tick {
			t.Fatalf("%s gives %v", name, err)
		}
		run, err := begin(recorded)
		scenariotest.Must(t, err)
		var file bytes.Buffer
		scenariotest.Must(t, recorded.Renew(t.Context(), run, &file))
		renewed, err := recording.Read(&file, scenario.LoadGame, scenario.Options{})
		scenariotest.Must(t, err)
		_, err = play(renewed)
		scenariotest.Must(t, err)
	}
}

// Each of these is the state of one task, in another release of a user's game.
type (
	before    struct{ Steps, Turns int32 }
	reordered struct{ Turns, Steps int32 }
	widened   struct {
		Spare        bool
		Turns, Steps int64
	}
	narrowed struct{ Steps, Turns int8 }
	renamed  struct{ Paces, Turns int32 }
)

// counter counts steps by the hundred and turns by one, and succeeds on a count of both.
type counter[S any] struct{}

func (counter[S]) Start(*ai.Context, *S) ai.Status { return ai.Running }

func (counter[S]) Update(_ *ai.Context, state *S) ai.Status {
	steps := reflect.ValueOf(state).Elem().FieldByNameFunc(func(name string) bool { return name == "Steps" || name == "Paces" })
	turns := reflect.ValueOf(state).Elem().FieldByName("Turns")
	steps.SetInt(steps.Int() + 100)
	turns.SetInt(turns.Int() + 1)
	if steps.Int() == 2000 && turns.Int() == 20 {
		return ai.Success
	}
	return ai.Running
}

func counting[S any]() *ai.Registry {
	return controller.NewRegistry().Add(ai.NewTask("count_up", "", counter[S]{}))
}

func TestStoredFilesOutliveChangesToATasksState(t *testing.T) {
	files := folder{"level.yaml": `
duration: 30t
pawns: [{name: bot, brain: b}]
brains: {b: {tree: {sequence: [count_up, jump, {wait: forever}]}}}
expect: [{finally: jumps(bot) == 1}]`}
	run, err := files.load(t, counting[before]()).Start(1)
	scenariotest.Must(t, err)
	recorder := recording.NewRecorder(recording.EveryTick)
	for range 10 {
		scenariotest.Must(t, run.Tick())
		recorder.Note(run)
	}
	var snapshot, file bytes.Buffer
	scenariotest.Must(t, replay.WriteSnapshot(&snapshot, run))
	scenariotest.Must(t, recorder.Write(&file, run, nil))

	for _, registry := range []*ai.Registry{counting[reordered](), counting[widened]()} {
		run, err := replay.ReadSnapshot(bytes.NewReader(snapshot.Bytes()), registry)
		scenariotest.Must(t, err)
		scenariotest.Must(t, run.Finish())
		failures, err := run.Failures()
		scenariotest.Must(t, err)
		if failures != nil {
			t.Error(failures)
		}
	}
	for want, registry := range map[string]*ai.Registry{
		"does not fit the int8": counting[narrowed](),
		"is no longer a field":  counting[renamed](),
	} {
		_, err := replay.ReadSnapshot(bytes.NewReader(snapshot.Bytes()), registry)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "bot: sequence/count_up[0] cannot go on, as the int32 Steps") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	recorded, err := recording.Read(&file, scenario.LoadGame, scenario.Options{Registry: counting[reordered]()})
	scenariotest.Must(t, err)
	_, err = play(recorded)
	scenariotest.Must(t, err)
}
