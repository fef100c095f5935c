package bt

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

func init() {
	addForm(&form{
		Form:    outline.Form{Name: "check", Doc: "Succeeds if an expression holds. Takes only name beside it.", Shape: outline.Expression},
		rank:    9,
		compile: (*node).compileCheck,
	})
}

func (n *node) compileCheck(s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
	h := def.Head
	if h.When.IsSet() || h.If != nil || h.Cooldown.IsSet() || h.Weight.IsSet() || h.Score.IsSet() || h.Abort != None || h.Notify != OnResultChange ||
		h.Services != nil || h.Decorators != nil {
		s.Errorf(def.Pos, "check takes only name beside it; to give it more, put it in a sequence")
	}
	args := def.Type.Args
	if args == nil {
		args = &source.Value{Pos: def.Pos}
	}
	var code source.Code
	if def.goTest == nil {
		decoder := source.Decoder{Report: s.Report}
		code = decoder.Code(args, "check")
	}
	n.condition = s.WhenWith(code, def.goTest, compile.Watch)
	n.check = n.condition.Test
	n.part.Args = args.String()
	if def.goTest != nil {
		n.part.Args = n.condition.Outline.Code.Value
	}
	body := &check{test: n.check}
	switch {
	case n.condition.Always():
		return body, value.CanSucceed
	case n.condition.Never():
		return body, value.CanFail
	}
	return body, value.CanEnd
}

// check is the body of a check node.
type check struct {
	agent.Instant
	test agent.Test
}

func (k *check) Start(c *agent.Context) value.Status { return value.SuccessIf(k.test.Holds(c)) }
