package controller

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/pawn"
)

func init() {
	extensions = append(extensions,
		ai.Func0("input", "Where WASD, the arrows or the stick point; [0, 0] if nowhere.",
			func(c *ai.Context) gmath.Vec { return Stage(c).Input.Direction() }),
		ai.Func0("aim", "The point under the mouse, or where the right stick points; unset before either has moved.", aim),
		noteKey(ai.Func1("key", `Whether a key, such as "Shift" or "MouseLeft", is held.`,
			func(c *ai.Context, key pawn.Key) bool { return Stage(c).Input.Held.Has(key) })),
		noteKey(ai.Func1("key_pressed", "Whether a key went down on this tick.",
			func(c *ai.Context, key pawn.Key) bool { return Stage(c).Input.Pressed.Has(key) })))
}

// noteKey has a function add the key that it asks about to its brain's inputs.
func noteKey(f *ai.Function) *ai.Function {
	compile := f.Compile
	f.Compile = func(ch *host.Checker, call *expr.Node, hint ai.Type) host.Term {
		asked := ""
		if key, isKey := pawn.KeyNamed(call.Args[0].Text); isKey && call.Args[0].Kind != expr.Param && call.Args[0].Args == nil {
			asked = key.String()
		}
		ch.Program().Inputs = append(ch.Program().Inputs, asked)
		return compile(ch, call, hint)
	}
	return f
}

func aim(c *ai.Context) gmath.Vec {
	if aim := Stage(c).Input.Aim; aim.IsSet {
		return aim.At
	}
	return ai.Nowhere()
}
