package ai

import "github.com/btarena/arena/ai/internal/value"

// TicksPerSecond is how many ticks a second has. A tick is the unit of time whatever the frame rate; see [Crowd.Advance].
const TicksPerSecond = value.TicksPerSecond

// Tick is a moment, as an int32 that counts from 0.
//
//	t.Add(d Duration) Tick  // the tick d later, or Never if there is none
//	t.Seconds() float64     // the time since tick 0
type Tick = value.Tick

// Duration is a number of ticks, as an int32.
//
//	d.String() string  // such as "1.5 s" or "forever"
type Duration = value.Duration

// Never is later than any tick, and Forever longer than any duration.
const (
	Never   Tick     = value.Never
	Forever Duration = value.Forever
)

// Seconds rounds to the nearest tick, halves up. A time above zero is at least
// one tick, and one below zero is none.
func Seconds(seconds float64) Duration { return value.Seconds(seconds) }

// Times is a number of passes, as an int64. An argument of this type takes the word "forever".
type Times = value.Times

// Endless is more passes than any run makes.
const Endless Times = value.Endless
