package window

import (
	"fmt"
	"image/color"

	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/panel"
)

// drawNotice says why the world is not moving, if it is not.
func (s *session) drawNotice(c paint.Canvas) {
	run := s.run()
	area := s.areas.arena
	tag := func(text string, plate color.NRGBA) { panel.DrawTag(c, area, text, plate) }
	switch {
	case s.Bench.Fault() != nil:
		s.DrawHalt(c, area, false)
	case run.Outcome.Lost && s.working:
		tag("You lost. Drag the timeline back to see why.", paint.Bad)
	case run.Outcome.Lost:
		panel.DrawCard(c, area, "You lost", paint.Bad, "Press R to try again, or Tab to rewind and see why.")
	case run.Outcome.Won && s.working:
		tag("You won", paint.Good)
	case run.Outcome.Won:
		panel.DrawCard(c, area, "You won", paint.Good, fmt.Sprintf("It took %.1f s. Press R to play again.", run.World.Now().Seconds()))
	case s.Waiting && s.Stop == "" && !s.working:
		panel.DrawCard(c, area, run.Name, paint.Accent, run.Description+" Move to begin, or press Enter to watch.")
	default:
		s.DrawHalt(c, area, !s.working)
	}
}
