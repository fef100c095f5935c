package window

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/game/scenario"
)

// A window needs the main thread and its own display, so each script runs in a
// child process of the test binary, which this variable tells what to play.
const scriptVariable = "ARENA_WINDOW_SCRIPT"

type script struct {
	scenario string
	play     func(*robot)
}

var scripts = map[string]script{
	"hello": {"hello", walkUpToTheGuard}, "heist": {"hello", loseTheHeist}, "fault": {"faulty.yaml", stopOnAFault},
	"workbench": {"level.yaml", useTheWorkbench}, "frames": {cmp.Or(framesOf, "crowd"), timeFrames},
}

func TestMain(m *testing.M) {
	if name := os.Getenv(scriptVariable); name != "" {
		check(playScript(scripts[name]))
		return
	}
	os.Exit(m.Run())
}

func check(err error) {
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

// display starts an X server, and returns what plays a script on it.
func display(t testing.TB) (play func(t testing.TB, script string) (output string)) {
	for _, program := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("no display to test on: %s is not installed", program)
		}
	}
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	out, err := server.StdoutPipe()
	err = errors.Join(err, server.Start())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it ends by the interrupt
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb gave no display: ", err)
	}
	return func(t testing.TB, script string) string {
		child := exec.CommandContext(t.Context(), os.Args[0])
		child.Dir = t.TempDir()
		child.Env = append(os.Environ(), scriptVariable+"="+script, "DISPLAY=:"+strings.TrimSpace(number))
		output, err := child.CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return string(output)
	}
}

// robot is the real window, watched from inside and played through the X server.
type robot struct {
	*window
	looks chan func(*ebiten.Image)

	buttonDown bool
	keysDown   int
	updates    int
	updating   time.Duration // in all
	drawn      time.Duration // the latest frame
}

func (r *robot) Update() error {
	began := time.Now()
	err := r.window.Update()
	r.updates++
	r.updating += time.Since(began)
	r.buttonDown = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	r.keysDown = len(slices.DeleteFunc(inpututil.AppendPressedKeys(nil), func(k ebiten.Key) bool { return k == ebiten.KeyControl }))
	return err
}

func (r *robot) Draw(screen *ebiten.Image) {
	began := time.Now()
	r.window.Draw(screen)
	r.drawn = time.Since(began)
	select {
	case look := <-r.looks:
		look(screen)
	default:
	}
}

// until waits for a frame of which the test holds.
func (r *robot) until(what string, holds func(screen *ebiten.Image) bool) {
	for answer, deadline := make(chan bool), time.Now().Add(30*time.Second); time.Now().Before(deadline); {
		r.looks <- func(screen *ebiten.Image) { answer <- holds(screen) }
		if <-answer {
			return
		}
	}
	check(fmt.Errorf("never saw %s", what))
}

func (r *robot) do(command string) {
	if output, err := exec.Command("xdotool", strings.Fields(command)...).CombinedOutput(); err != nil {
		check(fmt.Errorf("xdotool %s: %w: %s", command, err, output))
	}
}

// see waits for a frame after which the test holds.
func (r *robot) see(what string, holds func() bool) {
	r.until(what, func(*ebiten.Image) bool { return holds() })
}

// place waits until a control has stopped moving, and returns where it is.
func (r *robot) place(id string) (box gmath.Rect) {
	r.see(id, func() bool {
		before := box
		box, _ = r.ui.Find(id)
		return box == before && !box.IsEmpty()
	})
	return box
}

func (r *robot) point(at gmath.Vec) {
	at = at.Rounded()
	r.do(fmt.Sprintf("search --name ^Arena mousemove --window %%1 %.0f %.0f", at.X, at.Y))
	r.see("the mouse move", func() bool { return r.ui.Cursor == at })
}

func (r *robot) button(down bool) {
	if down {
		r.do("mousedown 1")
	} else {
		r.do("mouseup 1")
	}
	r.see("the button", func() bool { return r.buttonDown == down })
}

// drag presses at the first point, and lets go at the last.
func (r *robot) drag(points ...gmath.Vec) {
	r.point(points[0])
	r.button(true)
	for _, p := range points[1:] {
		r.point(p)
	}
	r.button(false)
}

func (r *robot) click(id string) { r.drag(r.place(id).Center()) }

// keys presses keys, or holds down such as ctrl+z, each for some frames.
func (r *robot) keys(keys ...string) {
	for _, key := range keys {
		r.do("keydown " + key)
		r.see(key+" go down", func() bool { return r.keysDown > strings.Count(key, "+") })
		r.do("keyup " + key)
		r.see(key+" come up", func() bool { return r.keysDown == 0 })
	}
}

// saved gets the path of each file that the window saves.
var saved = make(chan string, 10)

func playScript(s script) error {
	for name, text := range map[string]string{"faulty.yaml": faulty, "level.yaml": level, "guard.yaml": guard} {
		check(os.WriteFile(name, []byte(text), 0o666))
	}
	loaded, err := scenario.Load(s.scenario, scenario.Options{})
	check(err)
	w, err := newWindow(context.Background(), Options{Scenario: loaded, Threads: 1, Saved: func(path string) { saved <- path }})
	check(err)
	r := &robot{window: w, looks: make(chan func(*ebiten.Image))}
	w.session.Paused = true // until the keyboard is ours
	go func() {
		time.AfterFunc(3*time.Minute, func() { check(errors.New("the script has hung")) })
		r.see("a frame", func() bool { return true })
		r.do("search --sync --name ^Arena windowfocus --sync")
		s.play(r)
		r.see("the end", func() bool { r.closed = true; return true })
	}()
	return ebiten.RunGame(r)
}
