package window

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/pawn"
)

// keyboard is the window's key for each of the world's.
var keyboard = func() (keys []ebiten.Key) {
	for _, name := range pawn.KeyNames {
		var key ebiten.Key
		if _, isMouse := mouseButtons[name]; isMouse {
			break // they come last
		}
		if err := key.UnmarshalText([]byte(name)); err != nil {
			panic(err) // the world's names are among Ebitengine's
		}
		keys = append(keys, key)
	}
	return keys
}()

var mouseButtons = map[string]ebiten.MouseButton{"MouseLeft": ebiten.MouseButtonLeft, "MouseRight": ebiten.MouseButtonRight}

// windowKeys are the window's own, and are not passed on.
var windowKeys = []ebiten.Key{ebiten.KeyR, ebiten.KeyP, ebiten.KeyM, ebiten.KeyEnter}

// padButtons stand in for keys.
var padButtons = map[string]ebiten.StandardGamepadButton{
	"Up": ebiten.StandardGamepadButtonLeftTop, "Down": ebiten.StandardGamepadButtonLeftBottom,
	"Left": ebiten.StandardGamepadButtonLeftLeft, "Right": ebiten.StandardGamepadButtonLeftRight,
	"Space": ebiten.StandardGamepadButtonRightBottom, "Shift": ebiten.StandardGamepadButtonFrontTopRight,
	"F": ebiten.StandardGamepadButtonRightLeft, "E": ebiten.StandardGamepadButtonRightTop,
	"MouseLeft": ebiten.StandardGamepadButtonFrontBottomRight, "MouseRight": ebiten.StandardGamepadButtonFrontBottomLeft,
}

func justPressed(key ebiten.Key, button ebiten.StandardGamepadButton) bool {
	return inpututil.IsKeyJustPressed(key) || slices.ContainsFunc(ebiten.AppendGamepadIDs(nil), func(id ebiten.GamepadID) bool {
		return inpututil.IsStandardGamepadButtonJustPressed(id, button)
	})
}

func readInput(takesMouse bool) (input sim.Input) {
	pads := ebiten.AppendGamepadIDs(nil)
	for i, name := range pawn.KeyNames {
		var down bool
		if i < len(keyboard) {
			down = ebiten.IsKeyPressed(keyboard[i]) && !slices.Contains(windowKeys, keyboard[i])
		} else {
			down = takesMouse && ebiten.IsMouseButtonPressed(mouseButtons[name])
		}
		if button, mapped := padButtons[name]; mapped && !down {
			down = slices.ContainsFunc(pads, func(id ebiten.GamepadID) bool { return ebiten.IsStandardGamepadButtonPressed(id, button) })
		}
		if down {
			input.Keys |= 1 << i
		}
	}
	for _, id := range pads {
		input.Stick = cmp.Or(input.Stick, stickOf(gmath.Vec{
			X: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			Y: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
		}))
	}
	return input
}

// stickOf ignores the slack of a stick at rest.
func stickOf(tilt gmath.Vec) sim.Stick {
	const slack = 0.2
	if tilt.Len() <= slack {
		return sim.Stick{}
	}
	tilt = tilt.Normalized().Mulf(127 * min(1, (tilt.Len()-slack)/(0.95-slack)))
	return sim.Stick{X: int8(tilt.X), Y: int8(tilt.Y)}
}
