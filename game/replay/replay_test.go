package replay_test

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/pawn"
)

func begin(recorded *recording.Recording) (*scenario.Run, error) {
	run, err := recorded.Begin(recorded.About().Start())
	own, _ := run.(*scenario.Run)
	return own, err
}

func play(recorded *recording.Recording) (*scenario.Run, error) {
	run, err := begin(recorded)
	if err != nil {
		return nil, err
	}
	return run, recorded.Replay(context.Background(), run)
}

func goldenFile(t testing.TB, name string) []byte {
	data, err := os.ReadFile("../../testdata/" + name)
	scenariotest.Must(t, err)
	return data
}

var readers = map[string]func([]byte) error{
	"v4/heist.replay": func(data []byte) error {
		recorded, err := recording.Read(bytes.NewReader(data), scenario.LoadGame, scenario.Options{})
		if err != nil {
			return err
		}
		run, err := begin(recorded)
		for i := 0; i < 100 && err == nil && !run.Done(); i++ {
			err = errors.Join(run.Tick(), recorded.Check(run))
		}
		return err
	},
	"v1/squad.snapshot": func(data []byte) error {
		run, err := replay.ReadSnapshot(bytes.NewReader(data), nil)
		if err != nil {
			return err
		}
		return errors.Join(run.Tick(), run.WriteJSON(io.Discard, true))
	},
}

func TestEveryCutAndEveryChangedByteIsAClearError(t *testing.T) {
	for name, read := range readers {
		data := goldenFile(t, name)
		scenariotest.Must(t, read(data))
		for i := range data {
			changed := bytes.Clone(data)
			changed[i] ^= 1 << (i % 8)
			for _, damaged := range [][]byte{data[:i], changed} {
				if err := read(damaged); err == nil || !strings.Contains(err.Error(), "damaged") {
					t.Fatalf("%s, at byte %d: %v", name, i, err)
				}
			}
		}
	}
}

// fuzz changes what is inside a file and seals it again, to get past the checksum.
func fuzz(f *testing.F, name string) {
	line, rest, _ := bytes.Cut(goldenFile(f, name), []byte("\n"))
	contents, err := io.ReadAll(flate.NewReader(bytes.NewReader(rest)))
	scenariotest.Must(f, err)
	f.Add(contents)
	f.Fuzz(func(t *testing.T, inside []byte) {
		file := bytes.NewBufferString(string(line) + "\n")
		deflater, _ := flate.NewWriter(file, flate.NoCompression)
		_, err := deflater.Write(inside)
		scenariotest.Must(t, errors.Join(err, deflater.Close()))
		if err := readers[name](binary.BigEndian.AppendUint64(file.Bytes(), xxh3.Hash(file.Bytes()))); bytes.Equal(inside, contents) {
			scenariotest.Must(t, err)
		}
	})
}

func FuzzRecording(f *testing.F) { fuzz(f, "v4/heist.replay") }
func FuzzSnapshot(f *testing.F)  { fuzz(f, "v1/squad.snapshot") }

// folder is a disk in memory.
type folder map[string]string

func (f folder) load(t *testing.T, registry *ai.Registry, set ...string) *scenario.Scenario {
	s, err := scenario.Load("level.yaml", scenario.Options{Set: set, Registry: registry, ReadFile: func(path string) ([]byte, error) {
		if text, ok := f[filepath.ToSlash(path)]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}})
	scenariotest.Must(t, err)
	return s
}

func level() folder {
	return folder{
		"level.yaml": `
params: {pace: 100} # of the dog
map: {file: maps/yard.map}
player: {at: [50, 50]}
pawns: [{name: dog, at: [350, 150], brain: dog.yaml}]
timeline: [{at: 2t, press: D}, {at: 20t, params: {pace: 150}}]
expect: [{finally: false}]`,
		"maps/yard.map": "....\n.#..\n....\n",
		"dog.yaml":      "params: {pace: 1}\ntree: {move_to: {target: player, speed: $pace}}",
	}
}

// record plays 60 ticks with keys, a stick and a parameter, calling also before each.
func record(t *testing.T, s *scenario.Scenario, also func(*scenario.Run)) (*scenario.Run, []byte) {
	run, err := s.Start(7)
	scenariotest.Must(t, err)
	recorder := recording.NewRecorder(recording.EveryTick)
	for tick := range 60 {
		also(run)
		switch tick {
		case 5:
			run.Hold(sim.Input{Keys: 1<<pawn.KeyS | 1<<pawn.KeySpace})
		case 15:
			run.Hold(sim.Input{Stick: sim.Stick{X: 90, Y: -20}})
		case 30:
			scenariotest.Must(t, run.Set("pace=300"))
			run.Hold(sim.Input{})
		}
		scenariotest.Must(t, run.Tick())
		recorder.Note(run)
	}
	var file bytes.Buffer
	scenariotest.Must(t, recorder.Write(&file, run, nil))
	return run, file.Bytes()
}

func TestARecordingHoldsSourcesInputSettingsAndReloads(t *testing.T) {
	files := level()
	want, data := record(t, files.load(t, nil, "pace=120"), func(run *scenario.Run) {
		files["dog.yaml"] = "tree: {circle: {around: player, speed: $pace}}"
		if run.World.Now() == 40 {
			scenariotest.Must(t, run.Reload(files.load(t, nil, "pace=120")))
		}
	})
	recorded, err := recording.Read(bytes.NewReader(data), scenario.LoadGame, scenario.Options{})
	scenariotest.Must(t, err)
	got, err := play(recorded)
	scenariotest.Must(t, err)
	if got.World.Hash() != want.World.Hash() || len(data) > 1700 {
		t.Errorf("%d bytes replay to %s, want %s", len(data), got.World.Hash(), want.World.Hash())
	}
	var snapshot bytes.Buffer
	scenariotest.Must(t, replay.WriteSnapshot(&snapshot, want))
	got, err = replay.ReadSnapshot(&snapshot, nil)
	scenariotest.Must(t, err)
	scenariotest.Must(t, errors.Join(got.Tick(), want.Tick()))
	if got.World.Hash() != want.World.Hash() {
		t.Error("a snapshot taken after the reload runs on differently")
	}
}

func TestAReplayNamesTheFirstTickThatDiffers(t *testing.T) {
	withClock := func(turns ai.Tick) *ai.Registry {
		return controller.NewRegistry().Add(ai.Func0("late", "", func(c *ai.Context) bool { return c.Now() >= turns }))
	}
	files := level()
	files["dog.yaml"] = "tree: {when: late() and $pace > 0, jump: }"
	_, data := record(t, files.load(t, withClock(40)), func(*scenario.Run) {})
	recorded, err := recording.Read(bytes.NewReader(data), scenario.LoadGame, scenario.Options{Registry: withClock(33)})
	scenariotest.Must(t, err)
	if _, err := play(recorded); err == nil || !strings.Contains(err.Error(), "on tick 33 ") {
		t.Errorf("got %v", err)
	}
}

func TestAnExportDoesWhatTheRecordingDid(t *testing.T) {
	t.Chdir(t.TempDir())
	want, data := record(t, level().load(t, nil, "pace=120"), func(run *scenario.Run) {
		if run.World.Now() == 45 {
			run.Hold(sim.Input{Keys: 1 << pawn.KeyA})
		}
	})
	recorded, err := recording.Read(bytes.NewReader(data), scenario.LoadGame, scenario.Options{})
	scenariotest.Must(t, err)
	text, copies, err := replay.Export(recorded, "tests/odd.yaml", ai.Forever)
	scenariotest.Must(t, err)
	s, err := scenario.Read("tests/odd.yaml", string(text), scenario.Options{ReadFile: func(path string) ([]byte, error) { return copies[path], nil }})
	scenariotest.Must(t, err)
	got, err := s.Start(s.Seed)
	scenariotest.Must(t, err)
	scenariotest.Must(t, got.Finish())
	if got.World.Hash() != want.World.Hash() || s.HasExpectations() || len(copies) != 2 {
		t.Errorf("with the files %v, this does something else:\n%s", copies, text)
	}
}
