package window

import (
	"cmp"
	"fmt"
	"image/color"
	"strings"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// toast is a message that shows for a moment.
type toast struct {
	text  string
	ink   color.NRGBA
	until time.Time
}

func (s *session) say(text string) {
	s.toast = toast{text, paint.Good, time.Now().Add(4 * time.Second)}
}

// report puts an error, if there is one, on the screen, where it is of more use than closing the window.
func (s *session) report(err error) {
	if err != nil {
		s.toast = toast{widget.Describe(err), paint.Bad, time.Now().Add(10 * time.Second)}
	}
}

func (t toast) draw(c paint.Canvas, area gmath.Rect) {
	if time.Now().After(t.until) {
		return
	}
	lines := widget.Paragraphs(c, t.text, paint.Regular, min(560, area.Width()-4*padding), 4)
	width := 0.0
	for _, line := range lines {
		width = max(width, c.Width(line, paint.Regular))
	}
	height := float64(len(lines))*paint.Regular.Height() + 12
	box := paint.Box(area.Center().X-width/2-12, area.Max.Y-44-height, width+24, height)
	c.Framed(box, 8, paint.Panel, t.ink)
	drawLines(c, lines, paint.Box(box.Min.X+12, box.Min.Y+6, width+1, height), paint.Regular)
}

func drawLines(c paint.Canvas, lines []string, area gmath.Rect, f paint.Font) {
	for _, line := range lines {
		c.Label(line, paint.CutTop(&area, f.Height()), f, paint.Ink)
	}
}

// drawNotice says why the world is not moving, if it is not.
func (s *session) drawNotice(c paint.Canvas) {
	run := s.run()
	area := s.areas.arena
	tag := func(text string, plate color.NRGBA) {
		c.Tag(c.Fit(text, paint.Strong, area.Width()-3*padding), paint.At(area.Center().X, area.Max.Y-24), paint.Strong, paint.Backdrop, plate)
	}
	switch {
	case s.Bench.Fault() != nil:
		s.drawCard(c, "The run has stopped", paint.Bad, s.Bench.Fault().Error())
	case run.Outcome.Lost && s.working:
		tag("You lost. Drag the timeline back to see why.", paint.Bad)
	case run.Outcome.Lost:
		s.drawCard(c, "You lost", paint.Bad, "Press R to try again, or Tab to rewind and see why.")
	case run.Outcome.Won && s.working:
		tag("You won", paint.Good)
	case run.Outcome.Won:
		s.drawCard(c, "You won", paint.Good, fmt.Sprintf("It took %.1f s. Press R to play again.", run.World.Now().Seconds()))
	case s.Waiting && s.Stop == "" && !s.working:
		s.drawCard(c, run.Name, paint.Accent, run.Description+" Move to begin, or press Enter to watch.")
	case s.Waiting:
		tag(cmp.Or(s.Stop, "Move to begin, or press Enter to watch."), paint.Accent)
	case s.Paused && (s.Stop != "" || !s.working):
		tag(cmp.Or(s.Stop, "Paused"), paint.Busy)
	case s.Bench.Now() < s.Bench.End() && !s.Paused:
		tag(fmt.Sprintf("Replaying %s. ", ai.Duration(s.Bench.End()))+"Move to take over.", paint.Accent)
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

// drawTrouble says why the files on the disk are not the ones that are running.
func (s *session) drawTrouble(c paint.Canvas) {
	var title, text string
	conflicts := s.Bench.Conflicts()
	buttons := 0.0
	switch {
	case s.Bench.Broken() != nil:
		title = "A file has errors, so the old brain runs on"
		text = widget.Describe(s.Bench.Broken())
	case conflicts != nil:
		title = "Changed both here and outside"
		text = strings.Join(conflicts, ", ")
		buttons = 30
	default:
		return
	}
	choices := []widget.Button{{Label: "Save mine as a copy", Tip: "Into a new folder, which the window then goes on with", Click: func() { s.report(s.announce(s.Bench.SaveCopy())) }}}
	if s.Bench.Broken() == nil {
		choices = append(choices, widget.Button{Label: "Drop my changes", Click: s.Bench.TakeTheirs})
	} else if s.Bench.Unsaved() {
		buttons = 30
	}
	area := paint.Grow(s.areas.arena, -10)
	width := min(560, area.Width())
	lines := widget.Paragraphs(c, text, paint.Small, width-24, 6)
	box := paint.Box(area.Center().X-width/2, area.Min.Y, width, 44+buttons+float64(len(lines))*paint.Small.Height())
	c.Framed(box, 8, paint.Panel, paint.Bad)
	box = paint.Grow(box, -11)
	c.Label(title, paint.CutTop(&box, 20), paint.Strong, paint.Bad)
	drawLines(c, lines, box, paint.Small)
	if buttons > 0 {
		row := paint.CutBottom(&box, 24)
		s.UI.TrailingButtons(c, &row, choices...)
	}
}
