package window

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

const padding = 14

func (s *session) drawTopBar(c paint.Canvas) {
	bar := s.areas.top
	run := s.run()
	c.Fill(bar, paint.Panel)
	c.Fill(paint.Box(0, bar.Max.Y-1, bar.Width(), 1), paint.Border)
	row := paint.Box(padding, bar.Center().Y-13, bar.Width()-padding-10, 26)
	toggle := widget.Button{ID: "mode", Label: "Workbench", Tip: "Tab", Click: func() { s.working = !s.working }}
	if s.working {
		toggle.Label = "Game"
		s.UI.TrailingButtons(c, &row, append(s.FileButtons(), toggle)...)
	} else {
		s.UI.TrailingButtons(c, &row, toggle)
		c.Trailing(fmt.Sprintf("%.1f s", run.World.Now().Seconds()), &row, paint.Strong, paint.Faint)
	}
	paint.CutLeft(&row, c.Label(run.Name, paint.Box(row.Min.X, row.Min.Y, 220, row.Height()), paint.Heading, paint.Ink)+16)
	lines := c.Wrap(run.Description, paint.Regular, row.Width()-16, 2)
	for i, line := range lines {
		c.Text(line, paint.At(row.Min.X, row.Center().Y+1+(float64(i)-float64(len(lines)-1)/2)*18), paint.Regular, paint.Faint)
	}
}

var (
	gameControls = [][2]string{{"Tab", "workbench"}, {"Esc", "scenarios"}, {"R", "restart"}, {"P", "pause"}, {"F5", "record"}, {"M", "mute"}, {"Wheel", "zoom"}, {"Drag", "pan"}}
	workControls = [][2]string{{"Tab", "game"}, {"Click", "a pawn or a node"}, {"Drag", "move it"}, {"P", "pause"}, {"R", "restart"}, {"Esc", "scenarios"}, {"F5", "record"}, {"M", "mute"}}
)

// drawControls draws as many as fit, the most needed first.
func (s *session) drawControls(c paint.Canvas) {
	bar := s.areas.bottom
	c.Fill(bar, paint.Panel)
	c.Fill(paint.Box(0, bar.Min.Y, bar.Width(), 1), paint.Border)
	var controls [][2]string
	if s.run().World.Player != ai.None {
		controls = [][2]string{{"WASD / arrows", "move"}, {"Space", "jump"}}
	}
	own := s.run().Controls()
	isTaken := func(control [2]string) bool {
		return control[0] == "Drag" && s.hasMouse() || slices.ContainsFunc(own, func(other [2]string) bool { return other[0] == control[0] })
	}
	controls = slices.DeleteFunc(controls, isTaken)
	if s.working {
		controls = append(controls, workControls...)
	} else {
		controls = slices.Concat(controls, own, slices.DeleteFunc(slices.Clone(gameControls), isTaken))
	}
	at := paint.At(padding, bar.Center().Y)
	for _, control := range controls {
		if at.X+c.Width(control[0]+control[1], paint.Small)+24 > bar.Max.X {
			break
		}
		at.X += c.Keycap(control[0], control[1], at) + 16
	}
}

// drawStatus draws the player's health, if it can be lost, and in the game the scenario's hints.
func (s *session) drawStatus(c paint.Canvas) {
	w := s.run().World
	area := s.areas.arena
	at := area.Min.Add(paint.At(padding, padding))
	if w.Player != ai.None {
		if share := healthShare(w.Stage, w.Player); (share < 1 || s.run().IsGame()) && !s.working {
			c.Rounded(paint.Box(at.X, at.Y, 230, 26), 13, paint.Fade(paint.Backdrop, 0.85))
			c.Text("Health", at.Add(paint.At(12, 13)), paint.Small, paint.Ink)
			drawHealth(c, paint.Box(at.X+58, at.Y+9, 160, 8), share)
			at.Y += 30
		}
	}
	hints, err := s.run().Hints()
	if err != nil {
		hints = []scenario.Hint{{Text: widget.Describe(err)}}
	}
	for i := 0; i < len(hints) && !s.working; i++ {
		drawHint(c, hints[i], at, area.Width()-4*padding)
		at.Y += 28
	}
}

func drawHint(c paint.Canvas, hint scenario.Hint, at gmath.Vec, room float64) {
	const meterWidth = 160
	text := c.Fit(hint.Text, paint.Regular, room)
	width := c.Width(text, paint.Regular)
	if !hint.HasMeter {
		c.Tag(text, at.Add(paint.At(width/2+7, 12)), paint.Regular, paint.Ink, paint.Fade(paint.Backdrop, 0.85))
		return
	}
	c.Rounded(paint.Box(at.X, at.Y, width+meterWidth+34, 24), 12, paint.Fade(paint.Backdrop, 0.85))
	c.Text(text, at.Add(paint.At(12, 12)), paint.Regular, paint.Ink)
	bar := paint.Box(at.X+width+22, at.Y+8, meterWidth, 8)
	c.Rounded(paint.Grow(bar, 1), 4, paint.Border)
	bar.Max.X = bar.Min.X + meterWidth*hint.Meter
	if hint.Meter > 0 {
		c.Rounded(bar, 3, paint.Mix(paint.Busy, paint.Bad, 2*hint.Meter-1))
	}
}
