package paint

import (
	"bytes"
	"image/color"
	"math"
	"sort"
	"strings"
	"sync"

	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/quasilyte/gmath"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// Font is a size in points and a weight.
type Font struct {
	Size float64
	Bold bool
}

// The fonts.
var (
	Small   = Font{Size: 12}
	Regular = Font{Size: 14}
	Strong  = Font{Size: 14, Bold: true}
	Heading = Font{Size: 18, Bold: true}
	Title   = Font{Size: 40, Bold: true}
)

// Height returns the distance between lines.
func (f Font) Height() float64 { return math.Round(f.Size * 1.4) }

var (
	regularTypeface = typeface(goregular.TTF)
	boldTypeface    = typeface(gobold.TTF)
)

func typeface(file []byte) func() *text.GoTextFaceSource {
	return sync.OnceValue(func() *text.GoTextFaceSource {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(file))
		if err != nil {
			panic(err) // the fonts are embedded
		}
		return source
	})
}

var faces = map[Font]text.Face{}

func (c Canvas) face(f Font) text.Face {
	f.Size *= c.Scale
	if faces[f] == nil {
		// The Go fonts have no Korean, Chinese or Japanese.
		source := regularTypeface
		if f.Bold {
			source = boldTypeface
		}
		face, err := text.NewMultiFace(&text.GoTextFace{Source: source(), Size: f.Size}, text.NewGoXFace(bitmapfont.Face))
		if err != nil {
			panic(err) // both run left to right
		}
		faces[f] = face
	}
	return faces[f]
}

type measured struct {
	line  string
	font  Font
	scale float64
}

// widths spares shaping the same lines on every frame.
var widths = map[measured]float64{}

// Width returns how wide a line of text is.
func (c Canvas) Width(line string, f Font) float64 {
	const mostKept = 20_000
	width, known := widths[measured{line, f, c.Scale}]
	if !known {
		if len(widths) > mostKept {
			clear(widths)
		}
		width = text.AdvanceAt(line, len(line), c.face(f)) / c.Scale
		widths[measured{line, f, c.Scale}] = width
	}
	return width
}

// Label draws as much of a line as fits in a box, from its left, and returns its width.
func (c Canvas) Label(line string, box gmath.Rect, f Font, ink color.NRGBA) float64 {
	if box.Width() < f.Size {
		return 0
	}
	return c.Text(c.Fit(line, f, box.Width()), At(box.Min.X, box.Center().Y), f, ink)
}

// Trailing draws a line at the right of a box, and takes the room that it needs off the box.
func (c Canvas) Trailing(line string, box *gmath.Rect, f Font, ink color.NRGBA) {
	if line != "" {
		c.Label(line, CutRight(box, min(math.Ceil(c.Width(line, f)), box.Width())), f, ink)
		CutRight(box, 6)
	}
}

// Text draws a line from a point at its left, half way down, and returns its width.
func (c Canvas) Text(line string, at gmath.Vec, f Font, ink color.NRGBA) float64 {
	op := text.DrawOptions{}
	op.SecondaryAlign = text.AlignCenter
	op.GeoM.Translate(math.Round(at.X*c.Scale), math.Round(at.Y*c.Scale))
	op.ColorScale.ScaleWithColor(ink)
	text.Draw(c.Image, line, c.face(f), &op)
	return c.Width(line, f)
}

// Centered draws a line round a point.
func (c Canvas) Centered(line string, at gmath.Vec, f Font, ink color.NRGBA) {
	c.Text(line, at.Sub(At(c.Width(line, f)/2, 0)), f, ink)
}

// Tag draws a line round a point, on a plate.
func (c Canvas) Tag(line string, at gmath.Vec, f Font, ink, plate color.NRGBA) {
	width := c.Width(line, f) + 14
	height := f.Height() + 4
	c.Rounded(Box(at.X-width/2, at.Y-height/2, width, height), height/2, plate)
	c.Centered(line, at, f, ink)
}

// Fit shortens a line, with an ellipsis, until it is no wider than given.
func (c Canvas) Fit(line string, f Font, width float64) string {
	const longest = 400
	if len(line) <= longest && !strings.Contains(line, "\n") && c.Width(line, f) <= width {
		return line
	}
	runes := []rune(strings.Join(strings.Fields(line), " "))
	runes = runes[:min(len(runes), longest)]
	if c.Width(string(runes), f) <= width {
		return string(runes)
	}
	fits := sort.Search(len(runes), func(n int) bool { return c.Width(string(runes[:n+1])+"…", f) > width })
	return string(runes[:fits]) + "…"
}

// Wrap breaks text into at most so many lines, none wider than given.
func (c Canvas) Wrap(paragraph string, f Font, width float64, most int) (lines []string) {
	for words := strings.Fields(paragraph); len(words) > 0; {
		n := 1
		for n < len(words) && (len(lines) == most-1 || c.Width(strings.Join(words[:n+1], " "), f) <= width) {
			n++
		}
		lines = append(lines, c.Fit(strings.Join(words[:n], " "), f, width))
		words = words[n:]
	}
	return lines
}

// Keycap draws a key and what it does, from a point at its left, and returns its width.
func (c Canvas) Keycap(key, does string, at gmath.Vec) float64 {
	width := c.Width(key, Small) + 12
	c.Framed(Box(at.X, at.Y-10, width, 20), 5, Card, Border)
	c.Text(key, at.Add(At(6, 0)), Small, Ink)
	return width + 6 + c.Text(does, at.Add(At(width+6, 0)), Small, Faint)
}
