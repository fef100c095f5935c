package task

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

func init() {
	all = append(all, ai.NewInstant("send", "Sends an event, which is delivered on the next tick.", &send{}))
}

type send struct {
	Succeeds
	Event   ai.Expr[ai.Event] `key:",main,required" doc:"The event's name"`
	To      source.Code       `default:"self" doc:"self, a pawn, or team or all, neither of which includes the sender"`
	Radius  ai.Expr[float64]  `min:"0" doc:"Reach only pawns this near"`
	Payload source.Code       `doc:"What the event brings; every such event is delivered, however many come on one tick"`

	audience  ai.Audience
	payload   agent.Term
	toSelf    bool
	recipient ai.Expr[ai.Actor]
}

func (t *send) Prepare(s *compile.Scope) {
	s.Sends(&t.Event.Bound)
	if t.Payload.IsSet() {
		t.payload = s.Payload(&t.Event.Bound, t.Payload)
	}
	switch source.Word(t.To.Value) {
	case "self":
		t.toSelf = true
		if t.Radius.IsSet() {
			s.Errorf(t.Radius.Source.Pos, "a radius needs others to reach; add to: team or to: all")
		}
	case "team":
		t.audience = ai.ToTeam
	case "all":
		t.audience = ai.ToAll
	default:
		t.recipient.Bound = compile.Bind[ai.Actor](s, t.To, compile.Argument)
	}
}

func (t *send) Run(c *ai.Context) ai.Status {
	to := t.audience
	if t.toSelf {
		to = ai.Audience(c.Self())
	} else if t.recipient.IsSet() {
		to = ai.Audience(t.recipient.Get(c))
	}
	if t.Radius.IsSet() {
		c.SendWithin(t.Event.Get(c), to, t.Radius.Get(c))
	} else {
		c.Send(t.Event.Get(c), to)
	}
	if t.payload.Type.Kind != ai.Invalid {
		sender := (*agent.Context)(c)
		sender.Enclose(t.payload.Eval(sender))
	}
	return ai.Success
}
