package view

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/view/paint"
)

func (s *session) drawTopBar(c paint.Canvas) {
	bar := s.areas.top
	c.Fill(bar, paint.Panel)
	c.Fill(paint.Box(0, bar.Max.Y-1, bar.Width(), 1), paint.Border)
	y := bar.Center().Y
	clock := fmt.Sprintf("%.1f s", s.run.World.Now().Seconds())
	if s.replays {
		clock = fmt.Sprintf("replay, %s of %s", clock, s.run.Duration)
	}
	c.Text(clock, paint.At(bar.Max.X-padding-c.Width(clock, paint.Strong), y), paint.Strong, paint.Faint)
	x := padding + c.Text(c.Fit(s.run.Name, paint.Heading, 220), paint.At(padding, y), paint.Heading, paint.Ink) + 16
	lines := c.Wrap(s.run.Description, paint.Regular, bar.Max.X-x-c.Width(clock, paint.Strong)-60, 2)
	for i, line := range lines {
		c.Text(line, paint.At(x, y+1+(float64(i)-float64(len(lines)-1)/2)*18), paint.Regular, paint.Faint)
	}
}

// drawControls draws as many as fit, the most needed first.
func (s *session) drawControls(c paint.Canvas) {
	bar := s.areas.bottom
	c.Fill(bar, paint.Panel)
	c.Fill(paint.Box(0, bar.Min.Y, bar.Width(), 1), paint.Border)
	var controls [][2]string
	if s.run.World.Player != ai.None && !s.replays {
		controls = [][2]string{{"WASD / arrows", "move"}, {"Space", "jump"}}
		controls = append(controls, s.run.Controls()...)
	}
	controls = append(controls, [][2]string{{"Esc", "scenarios"}, {"R", "restart"}, {"Tab", "brain"}, {"F5", "record"}, {"P", "pause"}, {"M", "mute"}, {"Click", "inspect"}, {"Wheel", "zoom"}, {"Drag", "pan"}}...)
	at := paint.At(padding, bar.Center().Y)
	for _, control := range controls {
		if at.X+c.Width(control[0]+control[1], paint.Small)+24 > bar.Max.X {
			break
		}
		at.X += c.Keycap(control[0], control[1], at) + 16
	}
}

// drawStatus draws the player's health, if it can be lost, and the scenario's hints.
func (s *session) drawStatus(c paint.Canvas) {
	w, area := s.run.World, s.areas.arena
	at := area.Min.Add(paint.At(padding, padding))
	if w.Player != ai.None {
		if share := healthShare(w.Stage, w.Player); share < 1 || s.run.IsGame() {
			c.Rounded(paint.Box(at.X, at.Y, 230, 26), 13, paint.Fade(paint.Backdrop, 0.85))
			c.Text("Health", at.Add(paint.At(12, 13)), paint.Small, paint.Ink)
			drawHealth(c, paint.Box(at.X+58, at.Y+9, 160, 8), share)
			at.Y += 30
		}
	}
	hints, err := s.run.Hints()
	s.fault = cmp.Or(s.fault, err)
	for _, hint := range hints {
		hint = c.Fit(hint, paint.Regular, area.Width()-4*padding)
		c.Tag(hint, at.Add(paint.At(c.Width(hint, paint.Regular)/2+7, 12)), paint.Regular, paint.Ink, paint.Fade(paint.Backdrop, 0.85))
		at.Y += 28
	}
}

// drawNotice says why the world is not moving, if it is not.
func (s *session) drawNotice(c paint.Canvas) {
	switch outcome := s.run.Outcome; {
	case s.fault != nil:
		s.drawCard(c, "The run has stopped", paint.Bad, s.fault.Error())
	case outcome.Lost:
		s.drawCard(c, "You lost", paint.Bad, "Press R to try again.")
	case outcome.Won:
		s.drawCard(c, "You won", paint.Good, fmt.Sprintf("It took %.1f s. Press R to play again.", s.run.World.Now().Seconds()))
	case s.replayEnded():
		c.Tag("The recording has ended. R shows it again.", paint.At(s.areas.arena.Center().X, s.areas.arena.Max.Y-28), paint.Strong, paint.Backdrop, paint.Accent)
	case s.waiting:
		s.drawCard(c, s.run.Name, paint.Accent, s.run.Description+" Move to begin, or press Enter to watch.")
	case s.paused:
		c.Tag("Paused", paint.At(s.areas.arena.Center().X, s.areas.arena.Max.Y-28), paint.Strong, paint.Backdrop, paint.Busy)
	}
}

func (s *session) drawCard(c paint.Canvas, title string, ink color.NRGBA, text string) {
	area := s.areas.arena
	c.Fill(area, paint.Fade(paint.Backdrop, 0.45))
	width := min(520, area.Width()-2*padding)
	lines := c.Wrap(text, paint.Regular, width-40, 8)
	height := 92 + float64(len(lines))*paint.Regular.Height()
	box := paint.Box(area.Center().X-width/2, area.Min.Y+area.Height()/4-min(height/2, area.Height()/5), width, height)
	c.Framed(box, 12, paint.Panel, ink)
	c.Centered(title, paint.At(box.Center().X, box.Min.Y+42), paint.Font{Size: 30, Bold: true}, ink)
	for i, line := range lines {
		c.Centered(line, paint.At(box.Center().X, box.Min.Y+84+float64(i)*paint.Regular.Height()), paint.Regular, paint.Ink)
	}
}
