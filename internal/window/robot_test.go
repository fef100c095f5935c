package window

import (
	"cmp"
	"context"
	"os"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/window/robot"
)

type script struct {
	scenario string
	play     func(*player)
}

var scripts = map[string]script{
	"hello": {"hello", walkUpToTheGuard}, "heist": {"hello", loseTheHeist}, "fault": {"faulty.yaml", stopOnAFault},
	"invariant": {"grounded.yaml", breakAnInvariant},
	"gauntlet":  {"hello", shootInTheGauntlet}, "workbench": {"level.yaml", useTheWorkbench}, "frames": {cmp.Or(framesOf, "crowd"), timeFrames},
}

func TestMain(m *testing.M) {
	robot.Main(m, func(name string) error { return playScript(scripts[name]) })
}

var check = robot.Check

// player is the real window, and a robot to play it.
type player struct {
	*window
	*robot.Robot
}

func (r *player) place(id string) gmath.Rect { return r.Place(&r.ui, id) }

func (r *player) click(id string) { r.Drag(r.place(id).Center()) }

// saved gets the path of each file that the window saves.
var saved = make(chan string, 10)

func playScript(s script) error {
	for name, text := range map[string]string{"faulty.yaml": faulty, "level.yaml": level, "guard.yaml": guard, "grounded.yaml": grounded} {
		check(os.WriteFile(name, []byte(text), 0o666))
	}
	loaded, err := scenario.Load(s.scenario, scenario.Options{})
	check(err)
	w, err := newWindow(context.Background(), Options{Scenario: loaded, Threads: 1, Saved: func(path string) { saved <- path }})
	check(err)
	r := &player{w, robot.New(w, "Arena")}
	w.session.Paused = true // until the keyboard is ours
	return r.Run(func() { s.play(r) })
}
