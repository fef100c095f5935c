package source

import (
	"math"
	"strconv"
)

// FormatNumber writes the shortest text that reads back as x.
func FormatNumber(x float64) string { return string(AppendNumber(make([]byte, 0, 24), x)) }

// AppendNumber is [FormatNumber] onto the end of other text.
func AppendNumber(text []byte, x float64) []byte {
	switch size := math.Abs(x); {
	case math.IsInf(x, 1):
		return append(text, "inf"...)
	case math.IsInf(x, -1):
		return append(text, "-inf"...)
	case size >= 1e21 || size != 0 && size < 1e-6:
		return strconv.AppendFloat(text, x, 'e', -1, 64)
	case size < 1<<53 && x == math.Trunc(x):
		return strconv.AppendInt(text, int64(x), 10)
	}
	return strconv.AppendFloat(text, x, 'f', -1, 64)
}
