package debugger

import (
	"bytes"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/robot"
)

const ant = `params: {patience: {value: 1, min: 1, max: 9, step: 1}}
blackboard: {Laps: int}
tree:
  sequence:
    - {name: Rest, wait: $patience / 10}
    - {name: Lap, set: {Laps: Laps + 1}}
`

// pixels is a game with a small Layout, in a window three times as large. It makes only the two calls.
type pixels struct {
	overlay *Overlay
	crowd   *ai.Crowd
	steps   int
}

func (p *pixels) Update() error {
	return p.overlay.Update(func() error {
		p.steps++
		return p.crowd.Tick()
	})
}

func (p *pixels) Draw(screen *ebiten.Image)  { p.overlay.Draw(screen) }
func (p *pixels) Layout(int, int) (int, int) { return 320, 220 }

// sharp passes the final screen on as well.
type sharp struct {
	*pixels
	ebiten.FinalScreenDrawer
}

func TestMain(m *testing.M) { robot.Main(m, playScript) }

func TestTheOverlayWithRealInput(t *testing.T) {
	play := robot.Display(t)
	for _, script := range []string{"cramped", "sharp", "turns"} {
		t.Run(script, func(t *testing.T) { play(t, script) })
	}
}

type player struct {
	*robot.Robot
	*pixels
	isCramped bool
}

func playScript(script string) error {
	if script == "turns" {
		return playTurns()
	}
	robot.Check(os.WriteFile("ant.yaml", []byte(ant), 0o666))
	brain, err := brainfile.Load("ant.yaml", bt.NewRegistry())
	robot.Check(err)
	game := &pixels{crowd: ai.NewCrowd(1, nil)}
	game.overlay = New(game.crowd, ebiten.KeyF1)
	for range 3 {
		_, err = game.crowd.Add(ai.Spawn{Name: "ant", Program: brain})
		robot.Check(err)
	}
	p := &player{robot.New(game, "Ants"), game, script == "cramped"}
	if !p.isCramped {
		p.Game = sharp{game, game.overlay}
	}
	p.Zoom = 3
	ebiten.SetWindowTitle("Ants")
	ebiten.SetWindowSize(960, 660)
	return p.Run(p.play)
}

// at returns the pixel that is a share of the way along a control.
func (p *player) at(id string, share float64) gmath.Vec {
	box := p.Place(&p.overlay.ui, id)
	point := paint.At(box.Min.X+share*box.Width(), box.Center().Y)
	if p.isCramped {
		return point.Mulf(p.Zoom * p.overlay.screen.scale)
	}
	return point
}

func (p *player) click(id string) { p.Drag(p.at(id, 0.5)) }

func (p *player) show(pane string) {
	if p.isCramped {
		p.click("pane " + pane)
	}
}

func (p *player) seeItRun() {
	from := -1
	p.See("the game run", func() bool {
		if from < 0 {
			from = p.steps
		}
		return p.steps > from+5
	})
}

func (p *player) play() {
	panels := p.overlay.panels
	p.Keys("p")
	p.seeItRun() // a closed overlay takes no keys
	p.Keys("F1")
	p.show("More")
	p.click("Agents")
	p.click("agent ant#2")
	p.See("the third ant", func() bool { return panels.Bench.Watched() == 2 && len(panels.Bench.Lanes().Spans) > 0 })

	p.click("Values")
	p.Drag(p.at("slider ant.patience", 0.3), p.at("slider ant.patience", 1))
	p.See("more patience", func() bool {
		patience, _ := p.crowd.Param(0, "patience")
		return patience.Float == 9
	})
	p.click("Save")
	p.See("the file", func() bool {
		text, _ := os.ReadFile("ant.yaml") // it is not there while it is being replaced
		return bytes.Contains(text, []byte("value: 9"))
	})

	p.show("Brain")
	p.click("part 3")
	p.Keys("F9")
	p.See("the breakpoint", func() bool { return panels.Paused && panels.Stop == "Breakpoint: Lap" })
	p.Keys("F1")
	p.seeItRun()

	robot.Check(os.WriteFile("ant.yaml", []byte("blackboard: {Laps: int}\ntree: {set: {Laps: -1}}"), 0o666))
	p.See("a reload while it is closed", func() bool { return p.crowd.Blackboard(1).Get("Laps").Int == -1 })
}
