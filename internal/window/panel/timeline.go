package panel

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"sort"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// ruler is the stretch of time that the timeline shows.
type ruler struct {
	from, length float64 // in ticks
	zoomed       bool
	box          gmath.Rect
}

func (r *ruler) x(tick ai.Tick) float64 {
	return r.box.Min.X + (float64(tick)-r.from)/r.length*r.box.Width()
}

func (r *ruler) tick(x float64) float64 { return r.from + (x-r.box.Min.X)/r.box.Width()*r.length }

// fit shows the whole run or, if it is zoomed, keeps a tick in view.
func (r *ruler) fit(now, end, least ai.Tick) {
	whole := float64(max(end, least))
	r.zoomed = r.zoomed && r.length < whole
	if !r.zoomed {
		r.length = whole
	}
	r.from = gmath.Clamp(gmath.Clamp(r.from, float64(now)-r.length, float64(now)), 0, whole-r.length)
}

// follow shows the recent past of a game that only goes forwards.
func (r *ruler) follow(now ai.Tick) {
	r.zoomed = r.zoomed && r.length < workbench.Recent
	if !r.zoomed {
		r.length = workbench.Recent
	}
	r.from = max(0, float64(now)-r.length)
}

func (r *ruler) zoom(by, x float64) {
	under := r.tick(x)
	r.length = max(30, r.length*math.Exp2(-by/3))
	r.zoomed = true
	r.from += under - r.tick(x)
}

// laneColors are Okabe and Ito's, which stay apart for colour-blind eyes.
var laneColors = []color.NRGBA{
	{86, 180, 233, 255}, {230, 159, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255}, {240, 228, 66, 255}, {213, 94, 0, 255}, {0, 114, 178, 255},
}

func (d *Panels) drawTimeline(c paint.Canvas, area gmath.Rect) {
	names := min(150, area.Width()/4)
	w, r := d.Bench, &d.ruler
	c.Fill(area, paint.Panel)
	top := paint.Box(area.Min.X, area.Min.Y, area.Width(), 1)
	row := header(c, &area)
	c.Fill(top, paint.Border)
	row = d.drawTransport(c, row)
	if area.Width() < 720 {
		row = header(c, &area)
	}
	d.drawForks(c, &row)
	area = paint.Box(area.Min.X+10, area.Min.Y, area.Width()-24, area.Height()-5)
	labels := paint.CutLeft(&area, names)
	r.box = area
	switch {
	case w.Live():
		r.follow(w.Now())
	case d.isTurnBased():
		r.fit(w.Goal(), w.End(), 30)
	default:
		r.fit(w.Goal(), w.End(), 10*ai.TicksPerSecond)
	}
	scrub := func(gmath.Vec, bool) { d.seek(ai.Tick(math.Round(r.tick(d.UI.Cursor.X)))) }
	d.UI.Add(c, widget.Region{
		ID: "timeline", Box: paint.Grow(area, 4), Shape: ebiten.CursorShapeEWResize,
		Press: func() { scrub(gmath.Vec{}, false) }, Drag: scrub, Wheel: func(by float64) { r.zoom(by, d.UI.Cursor.X) },
	})
	scale := paint.CutTop(&area, 15)
	paint.CutTop(&labels, 15)
	c.Fill(area, paint.Backdrop)
	c.Fill(paint.Within(gmath.Rect{Min: paint.At(r.x(w.End()), area.Min.Y), Max: area.Max}, area), paint.Mix(paint.Backdrop, paint.Panel, 0.7))
	d.drawScale(c, scale, area)
	if lanes := w.Lanes(); lanes != nil {
		d.drawLanes(c, lanes, labels, area)
	}
	for _, change := range w.Changes() {
		if x := r.x(change.Tick); change.Input == nil && x >= area.Min.X && x <= area.Max.X {
			c.Turned(paint.Play, paint.At(x, scale.Max.Y+3), paint.At(0, 1), 5, paint.Accent)
		}
	}
	x := r.x(w.Goal())
	c.Fill(paint.Box(x-1, scale.Min.Y+4, 2, area.Max.Y-scale.Min.Y-4), paint.Ink)
	c.Stamp(paint.Disc, paint.At(x, scale.Min.Y+6), 5, paint.Ink)
	c.Label(d.timeHint(), row, paint.Small, paint.Faint)
}

func (d *Panels) timeHint() string {
	task, param := d.Bench.Lagging()
	switch w := d.Bench; {
	case task != nil && w.Live():
		return fmt.Sprintf("The running %s read $%s as it began, so the change shows when it next does.", task.Type, param)
	case w.Live():
		return "The lanes show what the agent has done since it was picked."
	case task != nil:
		return fmt.Sprintf("The running %s read $%s as it began. Change it before then, or wait.", task.Type, param)
	case w.TweakedLater():
		return "This is before your latest changes. Rerun to try them from here."
	case w.Ghost() != nil:
		return "Where this run differs from the last, outlines show the last."
	case w.Now() < w.End():
		return "Change something here, and the same input plays out again."
	}
	return "Drag below to go back in time."
}

// drawTransport returns what is left of the row.
func (d *Panels) drawTransport(c paint.Canvas, row gmath.Rect) gmath.Rect {
	w := d.Bench
	to := func(tick ai.Tick) func() { return widget.When(!w.Live(), func() { d.seek(tick) }) }
	back := paint.At(-1, 0)
	play := paint.Pause
	if d.Paused || d.Waiting {
		play = paint.Play
	}
	speed := fmt.Sprintf("%d×", 1<<max(d.speed, 0))
	if d.speed < 0 {
		speed = fmt.Sprintf("1/%d×", 1<<-d.speed)
	}
	d.UI.Buttons(c, &row,
		widget.Button{ID: "start", Sign: paint.Skip, Facing: back, Tip: "To the start (Home)", Click: to(0)},
		widget.Button{ID: "back", Sign: paint.Step, Facing: back, Tip: "A tick back (comma; with Shift, a second)", Click: to(w.Goal() - 1)},
		widget.Button{ID: "play", Sign: play, Lit: d.Paused || d.Waiting, Tip: "Play or pause (P)", Click: d.togglePause},
		widget.Button{ID: "step", Sign: paint.Step, Tip: "A tick on (full stop; with Shift, a second)", Click: d.stepOnce},
		widget.Button{ID: "end", Sign: paint.Skip, Tip: "To the end (End)", Click: to(w.End())})
	paint.CutLeft(&row, 10)
	d.UI.Buttons(c, &row, widget.Button{ID: "slower", Sign: paint.Dash, Tip: "Slower ( [ )", Click: widget.When(d.speed > slowest, func() { d.shiftSpeed(-1) })})
	c.Centered(speed, paint.CutLeft(&row, 40).Center().Sub(paint.At(2, 0)), paint.Small, paint.Ink)
	d.UI.Buttons(c, &row, widget.Button{ID: "faster", Sign: paint.Plus, Tip: "Faster ( ] )", Click: widget.When(d.speed < fastest, func() { d.shiftSpeed(1) })})
	paint.CutLeft(&row, 10)
	if d.isTurnBased() {
		c.Label(fmt.Sprint("turn ", int64(w.Now())), paint.CutLeft(&row, 90), paint.Strong, paint.Ink)
		return row
	}
	c.Label(fmt.Sprintf("%.2f s", w.Now().Seconds()), paint.CutLeft(&row, 68), paint.Strong, paint.Ink)
	c.Label(fmt.Sprint("tick ", int64(w.Now())), paint.CutLeft(&row, 76), paint.Small, paint.Faint)
	return row
}

// drawForks draws the ways to go on from a moment in the past.
func (d *Panels) drawForks(c paint.Canvas, row *gmath.Rect) {
	w := d.Bench
	if w.Live() {
		return
	}
	past := w.Now() < w.End()
	d.UI.TrailingButtons(c, row,
		widget.Button{Label: "Rerun from here", Lit: w.TweakedLater(), Tip: "Plays the same input with the latest brains and parameters", Click: widget.When(past, func() {
			d.UI.Complain("Rerun from here", w.Rerun())
			d.Paused = false
			d.Waiting = false
			d.Stop = ""
		})},
		widget.Button{Label: "Take over", Tip: "Drops the recorded input from here", Click: widget.When(past, func() {
			d.UI.Complain("Take over", w.TakeOver())
			d.await("")
		})})
}

func (d *Panels) drawScale(c paint.Canvas, scale, lanes gmath.Rect) {
	r, step := &d.ruler, ai.Tick(6)
	name := func(tick ai.Tick) string { return source.FormatNumber(tick.Seconds()) + " s" }
	if d.isTurnBased() {
		step = 1
		name = func(turn ai.Tick) string { return fmt.Sprint(int64(turn)) }
	}
	for i := 0; r.x(step)-r.x(0) < 64; i++ {
		step *= []ai.Tick{5, 2}[i%2]
	}
	for tick := (ai.Tick(r.from) + step - 1) / step * step; r.x(tick) <= scale.Max.X; tick += step {
		c.Fill(paint.Box(r.x(tick), scale.Min.Y+4, 1, lanes.Max.Y-scale.Min.Y-4), paint.Card)
		if label := name(tick); r.x(tick)+8+c.Width(label, paint.Small) <= scale.Max.X {
			c.Text(label, paint.At(r.x(tick)+8, scale.Center().Y-1), paint.Font{Size: 11}, paint.Faint)
		}
	}
}

// drawLanes gives each branch a row. If there are too many they share rows, and bars carry names.
func (d *Panels) drawLanes(c paint.Canvas, lanes *workbench.Lanes, labels, area gmath.Rect) {
	const thinnest, thickest = 12, 20
	r := &d.ruler
	font := paint.Font{Size: 11}
	rows := min(len(lanes.Order), int(area.Height()/thinnest))
	height := min(thickest, area.Height()/float64(max(rows, 1)))
	rowOf := make([]int, len(lanes.Order))
	for i, lane := range lanes.Order {
		rowOf[lane] = i * rows / len(lanes.Order)
	}
	first := sort.Search(len(lanes.Spans), func(i int) bool { return float64(lanes.Spans[i].To) >= r.from })
	named, drawnTo := make([]string, rows), make([]float64, rows)
	for _, span := range lanes.Spans[first:] {
		row := rowOf[span.Lane]
		from := max(r.x(span.From), area.Min.X)
		to := min(r.x(span.To), area.Max.X)
		if span.From < d.Bench.Now() && d.Bench.Now() <= span.To {
			named[row] = lanes.Names[span.Lane]
		}
		if from > area.Max.X || to <= drawnTo[row] {
			continue
		}
		bar := paint.Box(from, area.Min.Y+float64(row)*height+1, max(to-from, 1), height-2)
		c.Fill(bar, laneColors[span.Lane%len(laneColors)])
		drawnTo[row] = bar.Max.X
		if rows < len(lanes.Order) && bar.Width() > 40 {
			c.Label(lanes.Names[span.Lane], paint.Grow(bar, -3), font, paint.Backdrop)
		}
	}
	for i, lane := range lanes.Order {
		if row, ink := rowOf[lane], paint.Faint; i == 0 || rowOf[lanes.Order[i-1]] != row {
			if named[row] != "" {
				ink = paint.Ink
			}
			c.Label(cmp.Or(named[row], lanes.Names[lane]), paint.Box(labels.Min.X, labels.Min.Y+float64(row)*height, labels.Width()-10, height), font, ink)
		}
	}
}
