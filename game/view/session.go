package view

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/view/paint"
	"github.com/btarena/arena/game/view/sound"
)

// session is one run in the window, and how it is being looked at.
type session struct {
	run     *scenario.Run
	fault   error
	paused  bool
	waiting bool // a game does not begin until the person is ready

	replays bool // its input is a recording's
	tape    *tape

	camera    camera
	brain     *brainPanel // of the selected pawn; nil if there are no pawns
	showBrain bool
	arena     arena
	areas     areas
}

// areas is where the parts of the window are.
type areas struct{ top, arena, panel, bottom gmath.Rect }

// newSession keeps the view of the one before, if that was of the same scenario.
func newSession(run *scenario.Run, before *session, speaker *sound.Speaker) *session {
	s := &session{run: run, showBrain: !run.IsGame(), waiting: run.IsGame(), arena: arena{run: run}}
	s.arena.effects = effects{world: run.World, speaker: speaker, camera: &s.camera}
	run.World.Watch(s.arena.effects.note)
	selected := firstWithBrain(run)
	if before != nil && before.run.Scenario == run.Scenario && before.brain != nil {
		s.showBrain, s.camera.zoom, selected = before.showBrain, before.camera.zoom, before.brain.actor
	}
	s.pick(selected)
	return s
}

// firstWithBrain prefers anyone to the player.
func firstWithBrain(run *scenario.Run) ai.Actor {
	w := run.World
	for a := range ai.Actor(w.Crowd.Len()) {
		if a != w.Player && len(w.Crowd.Program(a).Parts()) > 1 {
			return a
		}
	}
	return min(0, ai.Actor(w.Crowd.Len()-1))
}

func (s *session) pick(a ai.Actor) {
	if a != ai.None {
		s.brain = newBrainPanel(s.run.World, a)
		s.arena.choose(a)
		s.run.World.Trace(s.brain.note, a)
	}
}

func (s *session) layOut(size gmath.Vec) {
	const top, bottom = 52, 38
	panel := 0.0
	if s.showBrain && s.brain != nil {
		panel = gmath.Clamp(size.X*0.3, 260, 460)
	}
	s.areas = areas{
		top:    paint.Box(0, 0, size.X, top),
		arena:  paint.Box(0, top, size.X-panel, size.Y-top-bottom),
		panel:  paint.Box(size.X-panel, top, panel, size.Y-top-bottom),
		bottom: paint.Box(0, size.Y-bottom, size.X, bottom),
	}
}

func (s *session) update(size, cursor gmath.Vec) {
	s.showBrain = s.showBrain != inpututil.IsKeyJustPressed(ebiten.KeyTab)
	s.paused = s.paused != inpututil.IsKeyJustPressed(ebiten.KeyP)
	hands := readHands()
	s.waiting = s.waiting && hands == scenario.Hands{} && !justPressed(ebiten.KeyEnter, ebiten.StandardGamepadButtonRightRight)
	if s.fault == nil && !s.paused && !s.waiting && !s.run.Over() && !s.replayEnded() {
		s.tick(hands)
	}
	if inpututil.IsKeyJustPressed(ebiten.KeyF5) {
		s.tape.save(s.fault)
	}
	s.frame(size, cursor)
}

func (s *session) replayEnded() bool { return s.replays && s.run.Done() }

func (s *session) tick(hands scenario.Hands) {
	if !s.replays {
		s.run.Hold(hands)
	}
	if s.fault = s.run.Tick(); s.fault == nil {
		s.tape.recorder.Note()
	} else if !s.replays {
		s.tape.save(s.fault)
	}
}

// frame lays the window out, and follows the mouse.
func (s *session) frame(size, cursor gmath.Vec) {
	s.layOut(size)
	if s.areas.panel.Contains(cursor) && s.brain != nil {
		s.brain.scrollByWheel()
	}
	if s.camera.update(s.run.World, s.areas.arena, cursor) {
		if a := s.arena.pawnAt(&s.camera, cursor); a != ai.None {
			s.pick(a)
			s.showBrain = true
		}
	}
}

func (s *session) draw(c paint.Canvas) {
	s.arena.draw(c.Clip(s.areas.arena), &s.camera, s.showBrain)
	if s.showBrain && s.brain != nil {
		s.brain.draw(c.Clip(s.areas.panel), s.areas.panel)
	}
	s.drawTopBar(c)
	s.drawControls(c)
	s.drawStatus(c)
	s.drawNotice(c)
	s.tape.draw(c, s.areas.arena)
}
