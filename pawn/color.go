package pawn

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"golang.org/x/image/colornames"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

// Color is 0xRRGGBB. Files write it as a CSS name or as "#rrggbb".
type Color uint32

// Some colours for Go code.
const (
	White Color = 0xffffff
	Red   Color = 0xff0000
	Blue  Color = 0x0000ff
)

var colorsByName, namesByColor = func() (map[string]Color, map[Color]string) {
	byName := map[string]Color{"rebeccapurple": 0x663399}
	byColor := map[Color]string{0x663399: "rebeccapurple"}
	for _, name := range slices.Backward(colornames.Names) {
		c := colornames.Map[name]
		code := Color(c.R)<<16 | Color(c.G)<<8 | Color(c.B)
		byName[name] = code
		byColor[code] = name
	}
	byColor[0x00ffff] = "cyan"
	byColor[0xff00ff] = "magenta" // better known than aqua and fuchsia
	return byName, byColor
}()

var colors = &ai.Enum{
	Name:  "colour",
	Words: colornames.Names,
	Word:  func(code int64) string { return Color(code).String() },
	Code: func(word string) (int64, bool) {
		if len(word) == 4 && word[0] == '#' {
			word = string([]byte{'#', word[1], word[1], word[2], word[2], word[3], word[3]})
		}
		if len(word) == 7 && word[0] == '#' {
			code, err := strconv.ParseUint(word[1:], 16, 24)
			return int64(code), err == nil
		}
		code, ok := colorsByName[source.Word(word)]
		return int64(code), ok
	},
}

// Enum implements [ai.Enumerated].
func (Color) Enum() *ai.Enum { return colors }

// Code implements [ai.Enumerated].
func (c Color) Code() int64 { return int64(c) }

// FromCode implements [ai.Enumerated].
func (Color) FromCode(code int64) Color { return Color(code) }

// NRGBA returns the colour for drawing.
func (c Color) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

// String returns the CSS name, or "#rrggbb" if there is none.
func (c Color) String() string {
	if name, ok := namesByColor[c]; ok {
		return name
	}
	return fmt.Sprintf("#%06x", uint32(c))
}
