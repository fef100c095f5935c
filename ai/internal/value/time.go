package value

import (
	"math"
	"strconv"
)

// TicksPerSecond is how many ticks a second has, however often agents think.
const TicksPerSecond = 60

// Tick is a moment, counted from 0.
type Tick int32

// Duration is a number of ticks.
type Duration int32

// Never is later than any tick, and Forever longer than any duration.
const (
	Never   Tick     = math.MaxInt32
	Forever Duration = math.MaxInt32
)

// Seconds rounds to the nearest tick, halves up. A time above zero is at least
// one tick, and one below zero is none.
func Seconds(seconds float64) Duration {
	// 1.025 * 60 is a hair under 61.5 in floats, though it is a half as written.
	const half = 0.5 + 1e-7
	ticks := float64(seconds*TicksPerSecond) + half
	switch {
	case !(seconds > 0):
		return 0
	case ticks >= float64(Forever):
		return Forever
	}
	return max(1, Duration(ticks))
}

// Add returns the tick d later, or Never if there is none.
func (t Tick) Add(d Duration) Tick { return Tick(min(int64(t)+int64(d), int64(Never))) }

// Seconds returns the time since tick 0.
func (t Tick) Seconds() float64 { return float64(t) / TicksPerSecond }

func (d Duration) String() string {
	if d == Forever {
		return "forever"
	}
	return strconv.FormatFloat(math.Round(Tick(d).Seconds()*100)/100, 'f', -1, 64) + " s"
}

// Times is a number of passes. Written "forever", it is [Endless].
type Times int64

// Endless is more passes than any run makes.
const Endless Times = math.MaxInt64
