package widget

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// AnyEdge reports whether a key or a button has gone down or come up on this frame.
func AnyEdge() bool {
	edges := len(inpututil.AppendJustPressedKeys(nil)) + len(inpututil.AppendJustReleasedKeys(nil))
	for _, pad := range ebiten.AppendGamepadIDs(nil) {
		edges += len(inpututil.AppendJustPressedGamepadButtons(pad, nil)) + len(inpututil.AppendJustReleasedGamepadButtons(pad, nil))
	}
	for button := range ebiten.MouseButtonMax + 1 {
		if inpututil.IsMouseButtonJustPressed(button) || inpututil.IsMouseButtonJustReleased(button) {
			return true
		}
	}
	return edges > 0
}
