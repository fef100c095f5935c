package debugger

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/panel"
	"github.com/btarena/arena/internal/window/widget"
)

// View is what an [Overlay] and a [Session] have in common: the part that is seen.
type View struct {
	// Pick, if it is given, returns the agent at a point of the game's screen, or ai.None.
	Pick func(x, y float64) ai.Actor
	// Locate, if it is given, returns where an agent is on the game's screen. The overlay then
	// rings the one that it watches, and with no Pick a click takes the nearest.
	Locate func(ai.Actor) (x, y float64)

	key    ebiten.Key
	open   bool
	ui     widget.UI
	panels *panel.Panels
	picked bool // a person has chosen the agent, so its end is not covered up by another
	last   inspect.Identity

	pressedAt int64 // the frame of the latest press of a mouse button
	ownsPress bool  // which was not for the game
	replays   bool  // closing does not take over from the recorded input

	frames     int
	hasNews    bool
	cursorMode ebiten.CursorModeType // the game's
	guardsExit bool                  // the overlay, and not the game, hears of the window's closing
	closing    bool
	screen     screen
}

func (v *View) show(bench *workbench.Workbench) {
	v.panels = panel.New(bench, &v.ui)
	v.panels.Picked = func(ai.Actor) { v.picked = true }
	bench.Watch(ai.None)
	bench.SetThrifty(true)
}

// IsOpen reports whether the overlay shows.
func (v *View) IsOpen() bool { return v.open }

// HasInput reports whether a key or a click on this frame is meant for the overlay, and not for the game.
// A click on the game's picture is the game's, unless it picks another agent.
func (v *View) HasInput() bool {
	return v.open && (v.isTyping() || widget.Command() || v.hasMouse())
}

func (v *View) hasMouse() bool {
	isDown := false
	for button := range ebiten.MouseButtonMax + 1 {
		if inpututil.IsMouseButtonJustPressed(button) && v.pressedAt != ebiten.Tick() {
			point := v.screen.cursor()
			v.pressedAt = ebiten.Tick()
			v.ownsPress = v.ui.IDAt(point) != pictureID || button == ebiten.MouseButtonLeft && v.otherAgentAt(point) != ai.None
		}
		isDown = isDown || ebiten.IsMouseButtonPressed(button) || inpututil.IsMouseButtonJustReleased(button)
	}
	return isDown && v.ownsPress
}

// CursorPosition is [ebiten.CursorPosition] on the game's screen, which is shown smaller while the overlay is open.
func (v *View) CursorPosition() (x, y int) {
	if !v.open || v.screen.picture.IsEmpty() {
		return ebiten.CursorPosition()
	}
	at := v.screen.inGame(v.ui.Cursor)
	return int(at.X), int(at.Y)
}

func (v *View) isTyping() bool { return v.ui.TakesKeys() || v.panels.Busy() }

func (v *View) update() error {
	typing := v.open && v.isTyping()
	if inpututil.IsKeyJustPressed(v.key) && !typing {
		v.setOpen(!v.open)
	}
	v.frames++
	const framesALook = 30 // a closed overlay does next to nothing
	if v.open || v.guardsExit || v.frames%framesALook == 0 {
		v.panels.Poll(100 * time.Millisecond)
		v.hasNews = v.panels.HasNews()
		v.guardExit()
	}
	if v.open {
		v.follow(typing)
	}
	if v.closing {
		return ebiten.Termination
	}
	return nil
}

func (v *View) follow(typing bool) {
	v.hasMouse() // before the press changes who is watched
	v.ui.Update(v.screen.cursor())
	if v.panels.Asks(inpututil.IsKeyJustPressed(ebiten.KeyEscape)) {
		return
	}
	bench := v.panels.Bench
	bench.SetThrifty(false)
	if !v.picked && bench.Watched() == ai.None && bench.Now() == bench.End() && !v.panels.Paused {
		v.watchAny()
	}
	v.panels.Update(true, typing)
}

// watchAny prefers an agent that has a brain.
func (v *View) watchAny() {
	bench := v.panels.Bench
	crowd := bench.Run().Crowd()
	for a := range crowd.Actors() {
		if len(crowd.Program(a).Outline().Parts) > 1 {
			bench.Watch(a)
			return
		}
	}
}

func (v *View) setOpen(open bool) {
	if open == v.open {
		return
	}
	v.open = open
	bench := v.panels.Bench
	crowd := bench.Run().Crowd()
	if open {
		v.cursorMode = ebiten.CursorMode()
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
		bench.Watch(host.CrowdOf(crowd).Seek(v.last))
		v.picked = v.picked && bench.Watched() != ai.None
		return
	}
	v.ui.Blur()
	ebiten.SetCursorMode(v.cursorMode)
	ebiten.SetCursorShape(ebiten.CursorShapeDefault)
	v.last = inspect.Agent{Crowd: crowd, Actor: bench.Watched()}.Identity()
	bench.Watch(ai.None)
	bench.Seek(bench.Now())
	v.replays = v.replays && bench.Now() < bench.End()
	if bench.Now() < bench.End() && !v.replays {
		v.panels.Report(bench.TakeOver())
	}
	bench.SetThrifty(true)
	v.panels.Resume()
}

// guardExit asks before the window closes on unsaved changes, unless the game sees to its closing itself.
func (v *View) guardExit() {
	unsaved := v.panels.Bench.Unsaved()
	if v.guardsExit && ebiten.IsWindowBeingClosed() {
		v.setOpen(true)
		v.panels.Leave(func() { v.closing = true })
	}
	if unsaved != v.guardsExit && (v.guardsExit || !ebiten.IsWindowClosingHandled()) {
		v.guardsExit = unsaved
		ebiten.SetWindowClosingHandled(unsaved)
	}
}

// pickAt watches the agent at a point of the overlay, if there is one.
func (v *View) pickAt(point gmath.Vec) {
	if a := v.otherAgentAt(point); a != ai.None {
		v.panels.Watch(a)
	}
}

// otherAgentAt returns None for the agent that a person has picked already.
func (v *View) otherAgentAt(point gmath.Vec) ai.Actor {
	const reach = 24
	crowd := v.panels.Bench.Run().Crowd()
	picked := ai.None
	switch at := v.screen.inGame(point); {
	case v.Pick != nil:
		picked = v.Pick(at.X, at.Y)
	case v.Locate != nil:
		nearest := float64(reach)
		for a := range crowd.Actors() {
			if distance := v.screen.onOverlay(paint.At(v.Locate(a))).DistanceTo(point); distance < nearest {
				picked = a
				nearest = distance
			}
		}
	}
	if !crowd.Has(picked) || v.picked && picked == v.panels.Bench.Watched() {
		return ai.None
	}
	return picked
}
