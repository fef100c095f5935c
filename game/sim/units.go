package sim

import (
	"fmt"
	"math"
	"regexp"
	"strconv"

	"github.com/btarena/arena/ai"
)

var (
	duration = regexp.MustCompile(`^[\d.]+[st]$`)
	inTicks  = regexp.MustCompile(`^[\d.]+t$`)
)

// IsInTicks reports whether a parameter is written as "3t" is.
func IsInTicks(written string) bool { return inTicks.MatchString(written) }

// InUnitOf returns a number of seconds in the unit that a parameter is written in, as far as that keeps its value.
func InUnitOf(written, value string) string {
	if !duration.MatchString(written) || !duration.MatchString(value+"s") {
		return value
	}
	seconds, _ := strconv.ParseFloat(value, 64)
	exact := float64(seconds * ai.TicksPerSecond)
	if ticks := math.Round(exact); IsInTicks(written) && math.Abs(ticks-exact) < 1e-6 {
		return fmt.Sprintf("%.0ft", ticks)
	}
	return value + "s"
}
