package pawn

import (
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/pawn/geom"
)

// Key is a key of the keyboard, by its place in [KeyNames].
type Key uint8

// The keys that have a meaning of their own. The rest are found with [KeyNamed].
const (
	KeyUp Key = iota
	KeyDown
	KeyLeft
	KeyRight
	KeyW
	KeyS
	KeyA
	KeyD
	KeySpace
	KeyShift
	KeyControl
	KeyAlt
)

// KeyNames are the keys that a scenario can read. Recordings hold their places, so
// new ones go at the end.
var KeyNames = strings.Fields("Up Down Left Right W S A D Space Shift Control Alt Enter " +
	"B C E F G H I J K L M N O P Q R T U V X Y Z 0 1 2 3 4 5 6 7 8 9 MouseLeft MouseRight")

// KeyNamed finds a key, whatever its case. ArrowUp and Ctrl are understood too.
func KeyNamed(name string) (Key, bool) {
	word := strings.NewReplacer("arrow", "", "ctrl", "control").Replace(source.Word(name))
	i := slices.IndexFunc(KeyNames, func(known string) bool { return strings.EqualFold(known, word) })
	return Key(i), i >= 0
}

var keys = &ai.Enum{
	Name: "key", Words: KeyNames,
	Word: func(code int64) string { return KeyNames[code] },
	Code: func(word string) (int64, bool) {
		key, ok := KeyNamed(word)
		return int64(key), ok
	},
}

// Enum implements [ai.Enumerated].
func (Key) Enum() *ai.Enum { return keys }

// Code implements [ai.Enumerated].
func (k Key) Code() int64 { return int64(k) }

// FromCode implements [ai.Enumerated].
func (Key) FromCode(code int64) Key { return Key(code) }

func (k Key) String() string { return KeyNames[k] }

// Keys is a set of keys.
type Keys uint64

// Has reports whether the key is in the set.
func (ks Keys) Has(k Key) bool { return ks>>k&1 != 0 }

// Stick is a gamepad's stick, each axis from -127 to 127. Whole numbers keep a
// recording exact.
type Stick struct{ X, Y int8 }

// Input is what a person, or a timeline in their place, is doing.
type Input struct {
	Held    Keys
	Pressed Keys // went down for the latest tick, even if they are up again
	pending Keys // for the next
	Stick   Stick
	// Aim is the point under the mouse, or the like.
	Aim Aim
}

// Aim is a point of the world, if it is set.
type Aim struct {
	At    gmath.Vec
	IsSet bool
}

// Press puts a key down.
func (in *Input) Press(k Key) {
	in.pending |= 1 << k &^ in.Held
	in.Held |= 1 << k
}

// Begin starts a tick, on which the keys put down since the last count as pressed.
func (in *Input) Begin() {
	in.Pressed = in.pending
	in.pending = 0
}

// Release lets a key up.
func (in *Input) Release(k Key) { in.Held &^= 1 << k }

// Direction returns where WASD, the arrows or the stick point. Its length is at most 1.
func (in *Input) Direction() gmath.Vec {
	held := func(a, b Key) float64 {
		if in.Held.Has(a) || in.Held.Has(b) {
			return 1
		}
		return 0
	}
	v := gmath.Vec{X: held(KeyD, KeyRight) - held(KeyA, KeyLeft), Y: held(KeyS, KeyDown) - held(KeyW, KeyUp)}
	if v == (gmath.Vec{}) {
		v = gmath.Vec{X: float64(in.Stick.X) / 127, Y: float64(in.Stick.Y) / 127}
	}
	if geom.Dot(v, v) > 1 {
		return geom.Unit(v)
	}
	return v
}
