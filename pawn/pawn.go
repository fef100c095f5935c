// Package pawn is the bodies in the arena: what they are like, what their
// controllers want of them, and how those intents take effect.
//
// While brains think, a [Stage] is read by all and each controller writes only its
// own pawn's intents. [Stage.Act] then carries them out in pawn order.
package pawn

import (
	"math"
	"reflect"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
)

// Gravity is in units a second squared; a unit is Unreal's centimetre.
const Gravity = 980

// Traits is what the pawns of one spawn are like.
type Traits struct {
	Team                  string
	Speed, Radius         float64
	JumpSpeed             float64
	Health                float64 // at first, and at most
	SightRange, SightCone float64 // the cone's full width, in degrees
	Hearing               float64
	Solid                 bool
	OpensDoors            bool
	Color                 Color   // at first
	Facing                float64 // at first, in degrees from +x towards +y
	Look                  Look

	team       int32
	brood      int32 // counting from 1, if its pawns are born during a run
	coneCosine float64
}

func (t *Traits) blocks() bool { return t.Solid && t.Radius > 0 }

// Look is how a pawn is drawn. It has no effect on a run, except that nobody finds a hidden body.
type Look uint8

// The looks.
const (
	Robot Look = iota
	Hound
	Turret
	Gem
	Pad
	Prop
	Hidden
)

// DefaultTraits returns the traits of Unreal's third-person character.
func DefaultTraits() Traits {
	return Traits{
		Team: "ai", Speed: 600, Radius: 42, JumpSpeed: 600, Health: 100,
		SightRange: 1500, SightCone: 180, Hearing: 1000, Solid: true, Color: White,
	}
}

// Pawn is one body. Read its fields freely; change them through its [Stage].
type Pawn struct {
	// What a crowd reads on every tick comes first.
	Pos    gmath.Vec
	Health float64
	kind   Kind // its traits' place in the stage's list
	wants  wants
	// Gone is set once the pawn has despawned. It then has no health either.
	Gone      bool
	step      Step
	Facing    gmath.Vec // of length 1
	stepBy    int32     // whoever asked for the step
	Color     Color
	nextColor Color

	Jumps    int32
	landsAt  ai.Tick
	jumpedAt ai.Tick
	launch   float64 // the upward speed of its latest jump
}

// Details are the parts of a pawn that are seldom read.
type Details struct {
	Heard    gmath.Vec // where the latest noise came from, or unset
	Attacker ai.Actor  // who last hit it
	// Windup is the attack that it is preparing. Only the window reads it.
	Windup Windup
}

// Windup is an attack that will strike on the tick Until. The zero value is none.
type Windup struct {
	From, Until ai.Tick
	Target      ai.Actor
	Range       float32
}

// Size is the bytes in a [Pawn] and its [Details].
var Size = int(reflect.TypeFor[Pawn]().Size() + reflect.TypeFor[Details]().Size())

// wants is the set of a pawn's intents.
type wants uint8

const (
	wantsStep wants = 1 << iota
	wantsJump
)

// Alive reports whether the pawn has any health.
func (p *Pawn) Alive() bool { return p.Health > 0 }

// Grounded reports whether the pawn is on the ground before the given tick.
func (p *Pawn) Grounded(now ai.Tick) bool { return now >= p.landsAt }

// Height returns how high the pawn is before the given tick. It is the parabola
// itself, because stepping along it misses the peak.
func (p *Pawn) Height(now ai.Tick) float64 {
	if p.Grounded(now) {
		return 0
	}
	t := (now - p.jumpedAt).Seconds()
	return max(0, float64(t*(p.launch-float64(Gravity/2*t))))
}

// flight returns how many ticks pass from a jump until the next is possible.
func flight(launch float64) ai.Duration {
	return ai.Duration(min(max(math.Ceil(launch*(2*ai.TicksPerSecond)/Gravity), 1), float64(ai.Forever)))
}
