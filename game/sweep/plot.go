package sweep

import (
	"cmp"
	"errors"
	"image/color"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/btarena/arena/ai/source"
)

// Plot is a picture to draw of a sweep: a line with its band for one parameter, and a heat
// map for two.
type Plot struct {
	format   string
	measures []measure
}

// NewPlot checks that the plot can be drawn, as the kind of file that the path names. With no
// metrics it has a panel for each of the first few.
func NewPlot(c Columns, path string, metrics ...string) (*Plot, error) {
	p := &Plot{format: strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))}
	switch place := (source.Pos{File: "--plot"}); {
	case p.format != "png" && p.format != "svg":
		return nil, source.Errorf(place, "the file's name ends in .png or .svg")
	case len(c.Params) < 1 || len(c.Params) > 2:
		return nil, source.Errorf(place, "a plot is of one or two parameters, and this sweep has %d", len(c.Params))
	}
	for _, name := range metrics {
		m, err := c.measure("--metric", name)
		if err != nil {
			return nil, err
		}
		p.measures = append(p.measures, m)
	}
	const mostPanels = 4
	for i := 0; metrics == nil && i < max(1, min(len(c.Metrics), mostPanels)); i++ {
		p.measures = append(p.measures, measure{metric: i})
	}
	return p, nil
}

// Write draws the plot.
func (p *Plot) Write(w io.Writer, s *Summary) error {
	columns := min(len(p.measures), 2)
	tiles := draw.Tiles{Cols: columns, Rows: (len(p.measures) + columns - 1) / columns, PadX: 24, PadY: 18, PadTop: 10, PadBottom: 10, PadLeft: 10, PadRight: 18}
	canvas, err := draw.NewFormattedCanvas(vg.Length(tiles.Cols)*460, vg.Length(tiles.Rows)*320, p.format)
	if err != nil {
		return err
	}
	page := draw.New(canvas)
	page.SetColor(color.White)
	page.Fill(page.Path())
	for i, metric := range p.measures {
		name := s.nameOf(metric)
		tile := tiles.At(page, i%columns, i/columns)
		drawPanel := drawLine
		if len(s.Params) == 2 {
			drawPanel = drawHeatMap
		}
		if err := drawPanel(tile, s, metric, name); err != nil {
			return err
		}
	}
	_, err = canvas.WriteTo(w)
	return err
}

func newPanel(title, x, y string) *plot.Plot {
	p := plot.New()
	p.Title.Text = title
	p.X.Label.Text = x
	p.Y.Label.Text = y
	for _, style := range []*draw.TextStyle{&p.Title.TextStyle, &p.X.Label.TextStyle, &p.Y.Label.TextStyle, &p.X.Tick.Label, &p.Y.Tick.Label} {
		style.Font.Variant = "Sans"
	}
	return p
}

// ordered sorts a parameter's values if they are all numbers, and returns those numbers.
func ordered(values []string) (numbers []float64) {
	number := func(text string) float64 {
		x, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsInf(x, 0) {
			return math.NaN()
		}
		return x
	}
	if slices.ContainsFunc(values, func(text string) bool { return math.IsNaN(number(text)) }) {
		return nil
	}
	slices.SortFunc(values, func(a, b string) int { return cmp.Compare(number(a), number(b)) })
	for _, text := range values {
		numbers = append(numbers, number(text))
	}
	return numbers
}

// labels puts the values at 0, 1, 2 and so on, and names as many as there is room for.
func labels(values []string) plot.ConstantTicks {
	var ticks plot.ConstantTicks
	for i := 0; i < len(values); i += 1 + len(values)/12 {
		ticks = append(ticks, plot.Tick{Value: float64(i), Label: values[i]})
	}
	return ticks
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// rate reports whether a measure is a rate, and what it is when every run counts.
func (s *Summary) rate(m measure) (full float64, isRate bool) {
	for _, cell := range s.Cells {
		if e := cell.estimate(m); e.Samples > 0 {
			return e.rate()
		}
	}
	return 0, false
}

func drawLine(tile draw.Canvas, s *Summary, metric measure, name string) error {
	values := s.values(0)
	p := newPanel(name+": mean and 95% interval", s.Params[0], name)
	numbers := ordered(values)
	var means, above, below, partial plotter.XYs
	for i, value := range values {
		x := float64(i)
		if numbers != nil {
			x = numbers[i]
		}
		p.X.Min, p.X.Max = min(p.X.Min, x), max(p.X.Max, x)
		cell := s.byValues[value]
		e := cell.estimate(metric)
		low, high := e.Interval()
		if !finite(low + high) {
			continue
		}
		means = append(means, plotter.XY{X: x, Y: e.Mean()})
		above = append(above, plotter.XY{X: x, Y: high})
		below = append(below, plotter.XY{X: x, Y: low})
		if e.Samples < cell.Runs() {
			partial = append(partial, plotter.XY{X: x, Y: e.Mean()})
		}
	}
	if numbers == nil {
		p.X.Tick.Marker = labels(values)
	}
	if means == nil {
		newPanel(name+" has no value in any run", s.Params[0], name).Draw(tile)
		return nil
	}
	slices.Reverse(below)
	if err := errors.Join(addLine(p, means, append(above, below...)), ringPartial(p, partial)); err != nil {
		return err
	}
	if full, isRate := s.rate(metric); isRate {
		p.Y.Min = min(0, full)
		p.Y.Max = max(0, full)
	}
	p.Draw(tile)
	return nil
}

func addLine(p *plot.Plot, means, outline plotter.XYs) error {
	band, err := plotter.NewPolygon(outline)
	if err != nil {
		return err
	}
	line, points, err := plotter.NewLinePoints(means)
	if err != nil {
		return err
	}
	ink := color.NRGBA{R: 0x1f, G: 0x6f, B: 0xb5, A: 0xff}
	grid := plotter.NewGrid()
	grid.Horizontal.Color = color.Gray{Y: 0xe4}
	grid.Vertical.Color = color.Gray{Y: 0xe4}
	band.Color = color.NRGBA{R: 0xc4, G: 0xdc, B: 0xf2, A: 0xff}
	band.Width = 0
	line.Color, line.Width = ink, 1.6
	points.GlyphStyle = draw.GlyphStyle{Color: ink, Shape: draw.CircleGlyph{}, Radius: vg.Length(min(2.5, 80/float64(len(means))))}
	p.Add(grid, band, line, points)
	return nil
}

// ringPartial marks the means that leave out runs with no value.
func ringPartial(p *plot.Plot, partial plotter.XYs) error {
	if partial == nil {
		return nil
	}
	rings, err := plotter.NewScatter(partial)
	if err != nil {
		return err
	}
	rings.GlyphStyle = draw.GlyphStyle{Color: color.NRGBA{R: 0xd9, G: 0x5f, B: 0x02, A: 0xff}, Shape: draw.RingGlyph{}, Radius: 5}
	p.Title.Text += " (ringed: some runs had no value)"
	p.Add(rings)
	return nil
}
