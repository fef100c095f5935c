package workbench_test

import (
	"bytes"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/braingen"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestMain(m *testing.M) { braingen.Main(m, 100) }

type tester interface {
	Helper()
	Fatal(...any)
	Fatalf(string, ...any)
}

func open(t tester, name, pawn string) *workbench.Workbench {
	t.Helper()
	s, err := scenario.Load(name, scenario.Options{})
	scenariotest.Must(t, err)
	w, err := workbench.New(s, workbench.Options{})
	scenariotest.Must(t, err)
	watched, err := w.Run().(*scenario.Run).Pawn(pawn)
	scenariotest.Must(t, err)
	w.Watch(watched.Actor)
	seek(w, 0)
	return w
}

func seek(w *workbench.Workbench, to ai.Tick) {
	for w.Seek(to); !w.Work(time.Minute); {
	}
}

func play(w *workbench.Workbench, ticks int) {
	for range ticks {
		w.Step(sim.Input{})
	}
}

func part(t tester, w *workbench.Workbench, title string) *outline.Part {
	t.Helper()
	i := slices.IndexFunc(w.Brain().Outline().Parts[1:], func(p *outline.Part) bool { return p.Title() == title })
	if i < 0 {
		t.Fatalf("there is no %s", title)
	}
	return w.Brain().Outline().Parts[i+1]
}

func fill(t tester, w *workbench.Workbench, title, label, text string) error {
	t.Helper()
	form, err := w.Form(part(t, w, title))
	scenariotest.Must(t, err)
	_, err = w.Fill(part(t, w, title), slices.IndexFunc(form, func(f workbench.Field) bool { return f.Label == label }), text)
	return err
}

func read(t tester, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	scenariotest.Must(t, err)
	return string(text)
}

// write saves by rename, as editors do.
func write(t tester, path, text string) {
	t.Helper()
	scenariotest.Must(t, os.WriteFile(path+"~", []byte(text), 0o666))
	scenariotest.Must(t, os.Rename(path+"~", path))
}

// replayed runs the workbench's recording with nothing else, checking each tick.
func replayed(t tester, w *workbench.Workbench) game.Hash {
	t.Helper()
	var file bytes.Buffer
	scenariotest.Must(t, w.WriteRecording(&file))
	recorded, err := recording.Read(&file, scenario.LoadGame, scenario.Options{})
	scenariotest.Must(t, err)
	run, err := recorded.Begin(recorded.About().Start())
	for scenariotest.Must(t, err); !run.Done(); {
		scenariotest.Must(t, run.Tick())
		scenariotest.Must(t, recorded.Check(run))
	}
	return sim.HashOf(run)
}

const level = `# A level
params:
  threshold: {value:  400, min: 50, max: 1200} # near
player: {at: [300, 700]}
pawns: [{name: guard, at: [800, 700], brain: guard.yaml}]
`

const guard = `blackboard: {Distance: float}
tree:
  services:
    - set: {Distance: "distance(self, player)"}
  selector:
    # far away
    - name: Far
      when: Distance > $threshold
      set_color: red

    - name: Near # the rest
      set_color: blue
`

func openLevel(t *testing.T) *workbench.Workbench {
	t.Chdir(t.TempDir())
	write(t, "level.yaml", level)
	write(t, "guard.yaml", guard)
	w := open(t, "level.yaml", "guard")
	w.Poll()
	return w
}

func color(w *workbench.Workbench) string {
	play(w, 1)
	return w.Run().(*scenario.Run).World.Stage.Pawns[w.Watched()].Color.String()
}
