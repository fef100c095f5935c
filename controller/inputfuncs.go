package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/pawn"
)

func init() {
	extensions = append(extensions,
		ai.Func0("input", "Where WASD, the arrows or the stick point; [0, 0] if nowhere.",
			func(c *ai.Context) gmath.Vec { return Stage(c).Input.Direction() }),
		ai.Func0("aim", "The point under the mouse, or where the right stick points; unset before either has moved.", aim),
		ai.Func1("key", `Whether a key, such as "Shift" or "MouseLeft", is held.`,
			func(c *ai.Context, key pawn.Key) bool { return Stage(c).Input.Held.Has(key) }),
		ai.Func1("key_pressed", "Whether a key went down on this tick.",
			func(c *ai.Context, key pawn.Key) bool { return Stage(c).Input.Pressed.Has(key) }))
}

func aim(c *ai.Context) gmath.Vec {
	if aim := Stage(c).Input.Aim; aim.IsSet {
		return aim.At
	}
	return ai.Nowhere()
}
