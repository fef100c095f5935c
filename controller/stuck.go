package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/host"
)

func init() {
	extensions = append(extensions, &ai.Function{
		Name: "stuck", Signature: "stuck(pawn, time)", MinArgs: 2, MaxArgs: 2, Observes: true, Compile: compileStuck,
		Doc: "Whether it has been trying to walk for that long, and has not got its own radius away. Waiting in a queue that moves does not count.",
	})
}

func compileStuck(ch *host.Checker, call *expr.Node, _ ai.Type) host.Term {
	who := host.Arg[ai.Actor](ch, call.Args[0])
	span := host.Arg[ai.Duration](ch, call.Args[1])
	ch.Program().Restless = true
	return host.BoolTerm(func(c *host.Context) bool {
		a := who.Get(c)
		return a != ai.None && stageOf(c).Stuck(a) >= max(1, span.Get(c))
	})
}
