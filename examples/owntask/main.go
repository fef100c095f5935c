// Owntask is the whole arena command with one more task. Try:
//
//	go run ./examples/owntask play examples/owntask/blink.yaml
package main

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/cmd/arena/cli"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/pawn"
)

// blink's fields are its arguments. Its state for one pawn is the colour to go back to.
type blink struct {
	Color ai.Expr[pawn.Color]  `key:",main,required" doc:"The colour to show"`
	Time  ai.Expr[ai.Duration] `default:"0.2s" doc:"How long to show it"`
}

func (b *blink) Start(c *ai.Context, before *pawn.Color) ai.Status {
	*before = controller.Pawn(c).Color
	controller.Stage(c).SetColor(c.Self(), b.Color.Get(c))
	c.SleepUntil(c.Now().Add(b.Time.Get(c)))
	return ai.Running
}

func (b *blink) Update(*ai.Context, *pawn.Color) ai.Status { return ai.Success }

// End runs however the task ends, so an abort puts the colour back too.
func (b *blink) End(c *ai.Context, before *pawn.Color, _ ai.Status) {
	controller.Stage(c).SetColor(c.Self(), *before)
}

func main() { cli.Main(ai.NewTask("blink", "Shows a colour for a moment.", &blink{})) }
