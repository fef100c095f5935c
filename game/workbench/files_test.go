package workbench_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/scenariotest"
)

func save(t tester, w *workbench.Workbench) []string {
	t.Helper()
	paths, err := w.Save()
	scenariotest.Must(t, err)
	return paths
}

func TestASettingTakesEffectAtOnceAndSavesAsOneNumber(t *testing.T) {
	w := openLevel(t)
	before := color(w)
	scenariotest.Must(t, w.Set("threshold", "650"))
	if after := color(w); before != "red" || after != "blue" || !w.Unsaved() {
		t.Errorf("the guard was %s and is %s", before, after)
	}
	scenariotest.Must(t, w.Reset("threshold"))
	if color(w) != "red" || w.Unsaved() {
		t.Error("the reset has not taken")
	}
	scenariotest.Must(t, w.Undo())
	save(t, w)
	if read(t, "level.yaml") != strings.Replace(level, "400", "650", 1) || read(t, "guard.yaml") != guard || w.Unsaved() {
		t.Errorf("saved:\n%s", read(t, "level.yaml"))
	}
}

func TestAnEditWithAnErrorChangesNothing(t *testing.T) {
	w := openLevel(t)
	err := errors.Join(fill(t, w, "Far", "when", "Distnce > 3"), w.Set("threshold", "far"))
	if err == nil || !strings.Contains(err.Error(), `did you mean "Distance"`) || !strings.Contains(err.Error(), "far is not a number") || w.Unsaved() {
		t.Errorf("got %v", err)
	}
}

func TestOutsideEditsAreTakenInAndNeverOverwritten(t *testing.T) {
	w := openLevel(t)
	scenariotest.Must(t, fill(t, w, "Near", "color", "green"))
	pink := strings.Replace(guard, "red", "pink", 1)
	write(t, "guard.yaml", pink)
	if !slices.Equal(w.Poll(), []string{"guard.yaml"}) || color(w) != "pink" {
		t.Fatal("the outside edit has not come in: ", w.Broken(), w.Conflicts())
	}
	scenariotest.Must(t, w.Undo())
	if color(w) != "pink" || w.Unsaved() {
		t.Error("undo has taken back more than the edit made here")
	}
	scenariotest.Must(t, w.Redo())

	write(t, "guard.yaml", strings.Replace(pink, "selector", "selecter", 1))
	w.Poll()
	if _, err := w.Save(); err == nil || !strings.Contains(w.Broken().Error(), "guard.yaml:5:3") || color(w) != "pink" {
		t.Errorf("with a broken file, saving gave %v and the error is %v", err, w.Broken())
	}

	navy := strings.Replace(pink, "blue", "navy", 1)
	write(t, "guard.yaml", navy)
	if _, err := w.Save(); err == nil || read(t, "guard.yaml") != navy || w.Broken() != nil || len(w.Conflicts()) != 1 {
		t.Errorf("with a conflict, saving gave %v", err)
	}
	w.TakeTheirs()
	if w.Unsaved() || w.Conflicts() != nil || part(t, w, "Near").Args != "navy" {
		t.Error("their file has not been taken")
	}
}

func TestAValueChangedOutsideWinsOverASliderAndRestartsNothing(t *testing.T) {
	w := openLevel(t)
	scenariotest.Must(t, w.Set("threshold", "100"))
	play(w, 5)
	hash := w.Run().(*scenario.Run).World.Hash()
	write(t, "level.yaml", strings.Replace(level, "400", "900", 1))
	w.Poll()
	if w.Run().(*scenario.Run).World.Hash() != hash || color(w) != "blue" || w.Unsaved() {
		t.Error("the new value has not been taken as it is")
	}
	write(t, "level.yaml", strings.Replace(level, "[800, 700]", "[900, 700]", 1))
	w.Poll()
	if w.Now() != 0 || w.Run().(*scenario.Run).World.Stage.Pawns[1].Pos.X != 900 {
		t.Error("a new starting place has not started the run again")
	}
}

func TestABuiltInIsSavedAsACopy(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, folder := range []string{"heist", "heist-2"} {
		w := open(t, "heist", "hall")
		scenariotest.Must(t, errors.Join(fill(t, w, "Chase", "abort", "self"), w.Set("stroll", "200"), w.Set("sight", "700")))
		save(t, w)
		again := open(t, folder+"/heist.yaml", "hall")
		if again.Brain().Outline().Fingerprint() != w.Brain().Outline().Fingerprint() || w.Unsaved() || w.Outdated() ||
			!strings.Contains(read(t, folder+"/brains/watchman.yaml"), "stroll: {value: 200,") || again.Run().(*scenario.Run).World.Stage.Traits(w.Watched()).SightRange != 700 {
			t.Errorf("%s is not what was on screen", folder)
		}
	}
	write(t, "own.yaml", "player:\npawns: [{name: guard, brain: hello}]\n")
	w := open(t, "own.yaml", "guard")
	scenariotest.Must(t, w.Set("threshold", "123"))
	if paths := save(t, w); len(paths) != 2 || !strings.Contains(read(t, "hello.yaml"), "123") || !strings.Contains(read(t, "own.yaml"), "brain: hello.yaml}") {
		t.Errorf("saved %v", paths)
	}

	var file bytes.Buffer
	w = open(t, "hello", "guard")
	scenariotest.Must(t, errors.Join(w.Set("threshold", "123"), w.SaveZip(&file)))
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	scenariotest.Must(t, err)
	if text, _ := fs.ReadFile(archive, "hello/hello.yaml"); !bytes.Contains(text, []byte("value: 123")) || w.Unsaved() {
		t.Errorf("the archive has:\n%s", text)
	}
}

type blink struct {
	Times ai.Expr[int] `key:",main,required"`
}

func (*blink) Run(*ai.Context) ai.Status { return ai.Success }

func TestAUsersOwnTaskCanBeAdded(t *testing.T) {
	openLevel(t)
	s, err := scenario.Load("level.yaml", scenario.Options{Registry: controller.NewRegistry().Add(ai.NewInstant("blink", "", &blink{}))})
	scenariotest.Must(t, err)
	w, err := workbench.New(s, workbench.Options{})
	scenariotest.Must(t, err)
	w.Watch(1)
	list := w.Additions(part(t, w, "Far"))
	added, err := w.Add(part(t, w, "Far"), list[slices.IndexFunc(list, func(a workbench.Addition) bool { return a.Name == "blink" })], "3")
	scenariotest.Must(t, err)
	save(t, w)
	if added.Label() != "blink 3" || read(t, "guard.yaml") != strings.Replace(guard, "red\n", "red\n    - blink: 3\n", 1) {
		t.Errorf("saved:\n%s", read(t, "guard.yaml"))
	}
}

func TestRenamingAStateRenamesItInTransitions(t *testing.T) {
	w := open(t, "statetree", "goblin")
	scenariotest.Must(t, fill(t, w, "Engage", "name", "교전"))
	if targets := workbench.Targets(part(t, w, "교전")); !slices.Contains(targets, "교전") || part(t, w, "Alert/to[0]").Target != part(t, w, "교전") {
		t.Errorf("the targets are %v", targets)
	}
}

func TestAPawnsOwnValueChangedOutsideIsNotOverwritten(t *testing.T) {
	w := openLevel(t)
	own := strings.Replace(level, "brain:", "params: {threshold: 5}, brain:", 1)
	write(t, "level.yaml", own)
	w.Poll()
	scenariotest.Must(t, w.Set("guard.threshold", "7"))
	theirs := "# above\n" + strings.Replace(own, "threshold: 5", "threshold: 99", 1) + "# below\n"
	write(t, "level.yaml", theirs)
	save(t, w)
	if read(t, "level.yaml") != theirs {
		t.Errorf("saved:\n%s", read(t, "level.yaml"))
	}
}

func TestEditsThatDoNotLoadTogetherAreAConflict(t *testing.T) {
	w := openLevel(t)
	write(t, "guard.yaml", strings.Replace(guard, "float}", "float, Spare: bool}", 1))
	w.Poll()
	scenariotest.Must(t, fill(t, w, "Near", "when", "Spare"))
	write(t, "guard.yaml", guard)
	w.Poll()
	if w.Broken() != nil || len(w.Conflicts()) != 1 {
		t.Fatal(w.Broken(), w.Conflicts())
	}
	scenariotest.Must(t, w.Undo())
	if w.Poll() == nil || w.Conflicts() != nil || w.Unsaved() {
		t.Error("undoing the edit has not ended the conflict")
	}
}

func TestPawnsCanComeAndGo(t *testing.T) {
	w := openLevel(t)
	for text, want := range map[string]ai.Actor{"pawns: []": ai.None, "pawns: [{name: new}]": 0} {
		write(t, "level.yaml", text)
		w.Poll()
		if w.Watched() != want || w.Broken() != nil {
			t.Errorf("under %q it watches %d (%v)", text, w.Watched(), w.Broken())
		}
	}
}

func TestARecordingKeepsInputThatHasNotBeenRerunAndSavesItsValues(t *testing.T) {
	w := openLevel(t)
	play(w, 300)
	seek(w, 60)
	var file bytes.Buffer
	scenariotest.Must(t, errors.Join(w.Set("threshold", "650"), w.WriteRecording(&file)))
	recorded, err := recording.Read(&file, scenario.LoadGame, scenario.Options{})
	scenariotest.Must(t, err)
	opened, err := workbench.Replay(recorded, 1)
	scenariotest.Must(t, err)
	if opened.End() != 300 || opened.Unsaved() {
		t.Errorf("it has %d ticks", opened.End())
	}
	save(t, opened)
	if !strings.Contains(read(t, "level/level.yaml"), "650") || read(t, "level.yaml") != level {
		t.Errorf("saved:\n%s", read(t, "level/level.yaml"))
	}
}

func TestABrainThatFaultsAsItIsLeftCanStillBeReplaced(t *testing.T) {
	w := openLevel(t)
	write(t, "guard.yaml", "blackboard: {Z: int}\nstates: [{name: A, exit: [{set: {Z: 1 % Z}}]}]")
	w.Poll()
	play(w, 5)
	write(t, "guard.yaml", guard)
	w.Poll()
	if w.Broken() != nil || color(w) != "red" || replayed(t, w) != w.Run().(*scenario.Run).World.Hash() {
		t.Error(w.Broken())
	}
}
