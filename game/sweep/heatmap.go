package sweep

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"
)

// heat is a [plotter.GridXYZ].
type heat struct {
	*Summary
	xs, ys []string
	metric measure
}

func (h heat) Dims() (int, int) { return len(h.xs), len(h.ys) }

func (h heat) X(i int) float64 { return float64(i) }

func (h heat) Y(j int) float64 { return float64(j) }

func (h heat) Z(i, j int) float64 {
	if cell := h.byValues[keyOf([]string{h.xs[i], h.ys[j]})]; cell != nil && finite(cell.estimate(h.metric).Mean()) {
		return cell.estimate(h.metric).Mean()
	}
	return math.NaN()
}

// partial lists the cells whose means leave out runs with no value.
func (h heat) partial() (places plotter.XYs) {
	for i, x := range h.xs {
		for j, y := range h.ys {
			cell := h.byValues[keyOf([]string{x, y})]
			if finite(h.Z(i, j)) && cell.estimate(h.metric).Samples < cell.Runs() {
				places = append(places, plotter.XY{X: h.X(i), Y: h.Y(j)})
			}
		}
	}
	return places
}

func drawHeatMap(tile draw.Canvas, s *Summary, metric measure, name string) error {
	const barWidth = 64
	h := heat{s, s.values(0), s.values(1), metric}
	colors, _ := moreland.NewLuminance([]color.Color{ // each is lighter than the last, as it asks
		color.RGBA{R: 40, G: 30, B: 100, A: 255}, color.RGBA{R: 30, G: 140, B: 145, A: 255}, color.RGBA{R: 250, G: 225, B: 70, A: 255},
	})
	ordered(h.xs)
	ordered(h.ys)
	colors.SetMax(1)
	cells := plotter.NewHeatMap(h, colors.Palette(255))
	cells.NaN = (color.Gray{Y: 0xd8})
	if !(cells.Min <= cells.Max) {
		cells.Min = 0
		cells.Max = 0
	}
	if full, isRate := s.rate(metric); isRate {
		cells.Min = min(0, full)
		cells.Max = max(0, full)
	}
	if cells.Min == cells.Max {
		cells.Min -= 0.5
		cells.Max += 0.5
	}
	title := "mean of " + name
	if len(s.Cells) < len(h.xs)*len(h.ys) || slices.ContainsFunc(s.Cells, func(c *Cell) bool { return c.estimate(metric).Samples == 0 }) {
		title += " (grey: no value)"
	}
	p := newPanel(title, s.Params[0], s.Params[1])
	p.Add(cells)
	if err := ringPartial(p, h.partial()); err != nil {
		return err
	}
	p.X.Tick.Marker, p.Y.Tick.Marker = labels(h.xs), labels(h.ys)
	p.Draw(draw.Crop(tile, 0, -barWidth-10, 0, 0))
	colors.SetMin(cells.Min)
	colors.SetMax(cells.Max)
	bar := newPanel(" ", " ", name)
	bar.Add(&plotter.ColorBar{ColorMap: colors, Vertical: true})
	bar.HideX()
	bar.Draw(draw.Crop(tile, tile.Size().X-barWidth, 0, 16, 0))
	return nil
}
