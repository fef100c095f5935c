package panel

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"strings"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

const padding = 14

// toast is a message that shows for a moment.
type toast struct {
	text  string
	ink   color.NRGBA
	until time.Time
}

// Say shows good news for a moment.
func (d *Panels) Say(text string) {
	d.toast = toast{text, paint.Good, time.Now().Add(4 * time.Second)}
}

// Report puts an error, if there is one, on the screen, where it is of more use than closing the window.
func (d *Panels) Report(err error) {
	if err != nil {
		d.toast = toast{widget.Describe(err), paint.Bad, time.Now().Add(10 * time.Second)}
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

// DrawCard dims an area, and puts a message over it.
func DrawCard(c paint.Canvas, area gmath.Rect, title string, ink color.NRGBA, text string) {
	c.Fill(area, paint.Fade(paint.Backdrop, 0.45))
	width := min(520, area.Width()-2*padding)
	lines := c.Wrap(text, paint.Regular, width-40, 8)
	height := 92 + float64(len(lines))*paint.Regular.Height()
	box := paint.Box(area.Center().X-width/2, area.Min.Y+area.Height()/4-min(height/2, area.Height()/5), width, height)
	c.Framed(box, 12, paint.Panel, ink)
	c.Centered(title, paint.At(box.Center().X, box.Min.Y+42), paint.Font{Size: min(30, math.Round(width/13)), Bold: true}, ink)
	for i, line := range lines {
		c.Centered(line, paint.At(box.Center().X, box.Min.Y+84+float64(i)*paint.Regular.Height()), paint.Regular, paint.Ink)
	}
}

// drawTrouble says why the files on the disk are not the ones that are running, or the past is not as it was.
func (d *Panels) drawTrouble(c paint.Canvas, area gmath.Rect) {
	var title, text string
	conflicts := d.Bench.Conflicts()
	switch {
	case d.Bench.Broken() != nil:
		title = "A file has errors, so the run goes on as it was"
		text = widget.Describe(d.Bench.Broken())
	case conflicts != nil:
		title = "Changed both here and outside"
		text = strings.Join(conflicts, ", ")
	case d.Bench.Trouble() != nil:
		title = "Rewinding is not working as it should"
		text = d.Bench.Trouble().Error()
	default:
		return
	}
	var choices []widget.Button
	if d.Bench.CanCopy() && d.Bench.Unsaved() {
		choices = append(choices, widget.Button{Label: "Save mine as a copy", Tip: "Into a new folder, which the window then goes on with", Click: func() {
			d.Report(d.announce(d.Bench.SaveCopy()))
		}})
	}
	if d.Bench.Broken() == nil && conflicts != nil {
		choices = append(choices, widget.Button{Label: "Drop my changes", Click: d.Bench.TakeTheirs})
	}
	buttons := 30 * float64(min(len(choices), 1))
	area = paint.Grow(area, -10)
	width := min(560, area.Width())
	lines := widget.Paragraphs(c, text, paint.Small, width-24, 6)
	box := paint.Box(area.Center().X-width/2, area.Min.Y, width, 44+buttons+float64(len(lines))*paint.Small.Height())
	c.Framed(box, 8, paint.Panel, paint.Bad)
	box = paint.Grow(box, -11)
	c.Label(title, paint.CutTop(&box, 20), paint.Strong, paint.Bad)
	drawLines(c, lines, box, paint.Small)
	if buttons > 0 {
		row := paint.CutBottom(&box, 24)
		d.UI.TrailingButtons(c, &row, choices...)
	}
}

// DrawTag puts a line at the foot of an area.
func DrawTag(c paint.Canvas, area gmath.Rect, text string, plate color.NRGBA) {
	c.Tag(c.Fit(text, paint.Strong, area.Width()-3*padding), paint.At(area.Center().X, area.Max.Y-24), paint.Strong, paint.Backdrop, plate)
}

// DrawHalt says why time is not going on as usual, if it is not. A plain pause is told of only if asked.
func (d *Panels) DrawHalt(c paint.Canvas, area gmath.Rect, evenPlainPause bool) {
	switch {
	case d.Bench.Fault() != nil:
		DrawCard(c, area, "The run has stopped", paint.Bad, d.Bench.Fault().Error())
	case d.Paused && d.Stop == invariantBroken && evenPlainPause: // there is no Why to read it in
		DrawCard(c, area, d.Stop, paint.Bad, d.broken+" Press Tab to look into it, or P to play on.")
	case d.Paused && d.Stop == invariantBroken:
		DrawTag(c, area, d.Stop, paint.Bad)
	case d.Waiting:
		DrawTag(c, area, cmp.Or(d.Stop, "Move to begin, or press Enter to watch."), paint.Accent)
	case d.Paused && (d.Stop != "" || evenPlainPause):
		DrawTag(c, area, cmp.Or(d.Stop, "Paused"), paint.Busy)
	case d.Bench.Now() < d.Bench.End() && !d.Paused && d.moveToPlay():
		DrawTag(c, area, fmt.Sprintf("Replaying %s. Move to take over.", ai.Duration(d.Bench.End())), paint.Accent)
	case d.Bench.Now() < d.Bench.End() && !d.Paused:
		DrawTag(c, area, "Replaying the same input", paint.Accent)
	}
}

// DrawNews draws any trouble with the files, and the latest message.
func (d *Panels) DrawNews(c paint.Canvas, area gmath.Rect) {
	d.drawTrouble(c, area)
	d.toast.draw(c, area)
}

// HasNews reports whether there is anything for [Panels.DrawNews] to draw.
func (d *Panels) HasNews() bool { return d.Bench.Broken() != nil || time.Now().Before(d.toast.until) }
