package steering

import (
	"os"
	"strconv"
)

func knob(n string, d float64) float64 {
	if x, err := strconv.ParseFloat(os.Getenv(n), 64); err == nil {
		return x
	}
	return d
}

var (
	kK  = int(knob("K", 0))
	kS  = knob("S", 1)
	kSh = knob("SH", 1.5)
	kC  = knob("C", 0.25)
	kJ  = knob("J", 0.4)
)
