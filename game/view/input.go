package view

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/pawn"
)

// keyboard is the window's key for each of the world's.
var keyboard = func() (keys []ebiten.Key) {
	for _, name := range pawn.KeyNames {
		var key ebiten.Key
		if err := key.UnmarshalText([]byte(name)); err != nil {
			panic(err) // the world's names are among Ebitengine's
		}
		keys = append(keys, key)
	}
	return keys
}()

// padButtons stand in for keys.
var padButtons = map[string]ebiten.StandardGamepadButton{
	"Up": ebiten.StandardGamepadButtonLeftTop, "Down": ebiten.StandardGamepadButtonLeftBottom,
	"Left": ebiten.StandardGamepadButtonLeftLeft, "Right": ebiten.StandardGamepadButtonLeftRight,
	"Space": ebiten.StandardGamepadButtonRightBottom, "Shift": ebiten.StandardGamepadButtonFrontTopRight,
	"F": ebiten.StandardGamepadButtonRightLeft, "E": ebiten.StandardGamepadButtonRightTop,
}

func padJustPressed(button ebiten.StandardGamepadButton) bool {
	return slices.ContainsFunc(ebiten.AppendGamepadIDs(nil), func(id ebiten.GamepadID) bool {
		return inpututil.IsStandardGamepadButtonJustPressed(id, button)
	})
}

// controls remembers what the person held on the last tick. Passing on only changes
// leaves alone the keys that a timeline holds.
type controls struct{ held pawn.Keys }

func (c *controls) read(in *pawn.Input) {
	pads := ebiten.AppendGamepadIDs(nil)
	for i, name := range pawn.KeyNames {
		key, down := pawn.Key(i), ebiten.IsKeyPressed(keyboard[i])
		if button, mapped := padButtons[name]; mapped && !down {
			down = slices.ContainsFunc(pads, func(id ebiten.GamepadID) bool { return ebiten.IsStandardGamepadButtonPressed(id, button) })
		}
		switch {
		case down == c.held.Has(key):
			continue
		case down:
			in.Press(key)
		default:
			in.Release(key)
		}
		c.held ^= 1 << key
	}
	in.Stick = pawn.Stick{}
	for _, id := range pads {
		if stick := stickOf(gmath.Vec{
			X: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			Y: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
		}); stick != (pawn.Stick{}) {
			in.Stick = stick
		}
	}
}

// stickOf ignores the slack of a stick at rest.
func stickOf(tilt gmath.Vec) pawn.Stick {
	const slack = 0.2
	if tilt.Len() <= slack {
		return pawn.Stick{}
	}
	tilt = tilt.Normalized().Mulf(127 * min(1, (tilt.Len()-slack)/(0.95-slack)))
	return pawn.Stick{X: int8(tilt.X), Y: int8(tilt.Y)}
}
