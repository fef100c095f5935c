package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/panel"
	"github.com/btarena/arena/internal/window/widget"
	"github.com/btarena/arena/pawn"
)

// session is one scenario in the window, and how it is being looked at.
type session struct {
	*panel.Panels
	working bool // the workbench shows, and not the clean game

	input      sim.Input
	aimer      aimer
	isPlaying  bool // the person has given some input since the run began
	keepsFault bool // the first fault of a live run is saved as a recording
	camera     camera
	subject    inspect.Identity // that the camera follows in the workbench
	grabbed    ai.Actor
	arena      arena
	areas      areas
}

// areas is where the parts of the window are.
type areas struct{ top, middle, arena, bottom gmath.Rect }

func newSession(bench *workbench.Workbench, w *window) *session {
	run := bench.Run().(*scenario.Run)
	s := &session{Panels: panel.New(bench, &w.ui), working: !run.IsGame()}
	s.Saved = w.Saved
	s.Picked = s.lookAt
	s.arena.effects = effects{speaker: &w.speaker, camera: &s.camera}
	s.Waiting = run.IsGame() && bench.End() == 0
	s.keepsFault = bench.End() == 0 && !panel.InBrowser
	s.Watch(firstWithBrain(run))
	s.frame(w.size)
	return s
}

// firstWithBrain prefers one that is on another team than the player.
func firstWithBrain(run *scenario.Run) ai.Actor {
	w := run.World
	best := min(0, ai.Actor(run.World.Crowd.Len()-1))
	for a := range w.Crowd.Actors() {
		if a == w.Player || len(w.Crowd.Program(a).Outline().Parts) == 1 {
			continue
		}
		if w.Player == ai.None || w.Stage.Traits(a).Team != w.Stage.Traits(w.Player).Team {
			return a
		}
		best = a
	}
	return best
}

func (s *session) run() *scenario.Run { return s.Bench.Run().(*scenario.Run) }

func (s *session) lookAt(a ai.Actor) {
	s.subject = inspect.Agent{Crowd: s.run().World.Crowd, Actor: a}.Identity()
	s.camera.panned = false
}

func (s *session) restart() {
	if err := s.Bench.Restart(); err != nil {
		s.Report(err)
		return
	}
	s.Paused = false
	s.isPlaying = false
	s.Waiting = s.run().IsGame()
	s.Stop = ""
}

func (s *session) update(size gmath.Vec, typing bool) {
	pressed := inpututil.IsKeyJustPressed
	s.Update(s.working, typing)
	switch {
	case typing:
	case pressed(ebiten.KeyTab):
		s.working = !s.working
	case pressed(ebiten.KeyF5):
		s.SaveRecording()
	case justPressed(ebiten.KeyR, ebiten.StandardGamepadButtonCenterLeft):
		s.restart()
	case justPressed(ebiten.KeyEnter, ebiten.StandardGamepadButtonRightRight):
		s.Waiting, s.Stop = false, ""
	}
	s.Poll(100 * time.Millisecond)
	s.takeInput(typing)
	s.takeAim()
	s.advance()
	s.frame(size)
}

func (s *session) ghost() *game.World {
	if ghost, ok := s.Bench.Ghost().(*scenario.Run); ok {
		return ghost.World
	}
	return nil
}

// takeInput reads the person's input. Moving ends a wait, and takes over from recorded input.
func (s *session) takeInput(typing bool) {
	before := s.input
	s.input = readInput(s.hasMouse() && s.areas.arena.Contains(s.UI.Cursor))
	if typing || s.working && widget.Command() {
		s.input = sim.Input{}
	}
	const modifiers = 1<<pawn.KeyShift | 1<<pawn.KeyControl | 1<<pawn.KeyAlt
	if moved := s.input.Keys&^before.Keys&^modifiers != 0 || s.input.Stick != before.Stick; !moved || s.Paused {
		return
	}
	s.isPlaying = true
	s.Waiting = false
	s.Stop = ""
	s.camera.panned = false
	if s.run().World.Player != ai.None {
		s.lookAt(s.run().World.Player)
	}
	if s.Bench.Now() < s.Bench.End() {
		s.Report(s.Bench.TakeOver())
	}
}

func (s *session) advance() {
	const catchingUp = 4 * time.Millisecond
	s.arena.show(s.run(), s.Bench.Watched())
	s.run().World.Watch(s.arena.effects.note) // only now, as seeking should make no sound
	s.Advance(s.input)
	s.run().World.Watch(nil)
	budget := catchingUp
	if s.Paused || s.Waiting {
		budget *= 3
	}
	s.Bench.Work(budget)
	if s.Bench.Fault() != nil && s.keepsFault {
		s.keepsFault = false
		s.SaveRecording()
	}
}

// frame lays the window out, and moves the camera.
func (s *session) frame(size gmath.Vec) {
	a := &s.areas
	subject := s.run().World.Player
	a.middle = gmath.Rect{Max: size}
	a.top = paint.CutTop(&a.middle, 46)
	a.bottom = paint.CutBottom(&a.middle, 32)
	a.arena = a.middle
	if s.working {
		a.arena = s.ArenaIn(a.middle)
		subject = s.followed()
	}
	s.camera.update(s.run().World, a.arena, s.UI.Cursor, subject)
}

// followed returns the pawn for the camera to follow in the workbench: the player, unless the watched one was picked later.
func (s *session) followed() ai.Actor {
	w := s.run().World
	if watched := s.Bench.Watched(); w.Player == ai.None || watched != ai.None && (inspect.Agent{Crowd: w.Crowd, Actor: w.Player}).Identity() != s.subject {
		return watched
	}
	return w.Player
}

// arenaRegion picks pawns with a click. A drag moves one in the workbench, and otherwise pans.
func (s *session) arenaRegion() widget.Region {
	zoom := func(by float64) { s.camera.wheel += by }
	if s.hasMouse() {
		return widget.Region{ID: "arena", Box: s.areas.arena, Wheel: zoom}
	}
	return widget.Region{
		ID: "arena", Box: s.areas.arena,
		Wheel: zoom,
		Press: func() { s.grabbed = s.arena.pawnAt(&s.camera, s.UI.Cursor) },
		Click: func() {
			if s.grabbed != ai.None {
				s.Watch(s.grabbed)
				s.working = true
			}
		},
		Drag: func(by gmath.Vec, _ bool) {
			if crowd := s.run().World.Crowd; !s.working || !crowd.Has(s.grabbed) {
				s.camera.pan(by)
			} else {
				s.camera.panned = true
				_ = s.Bench.Poke(sim.Poke{Pawn: crowd.Name(s.grabbed), Place: s.camera.toWorld(s.UI.Cursor).Rounded()}) // it stays out of walls
			}
		},
	}
}

func (s *session) draw(c paint.Canvas) {
	inside := c.Clip(s.areas.arena)
	s.UI.Add(c, s.arenaRegion())
	s.arena.show(s.run(), s.Bench.Watched())
	s.arena.queries = nil
	if witness, _ := s.Bench.Witness(); witness != nil && s.working {
		s.arena.queries = witness.Queries()
	}
	s.arena.draw(inside, &s.camera, s.working, s.ghost())
	s.drawStatus(inside)
	s.drawNotice(inside)
	s.DrawNews(inside, s.areas.arena)
	s.drawTopBar(c)
	s.drawControls(c)
	if s.working {
		s.Draw(c, s.areas.middle)
	}
}
