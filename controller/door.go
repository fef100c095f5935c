package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/ai/task"
	"github.com/btarena/arena/pawn"
)

func init() {
	extensions = append(extensions,
		ai.NewInstant("set_door", "Opens, closes or locks a door as the tick ends. One that has a body in it shuts as soon as it is clear.", &setDoor{}),
		&ai.Function{Name: "door", Signature: "door(name)", Doc: "The door's state: open, closed or locked.", MinArgs: 1, MaxArgs: 1, Steady: true, Compile: compileDoor})
}

type setDoor struct {
	task.Succeeds
	Door source.Code             `key:",required" doc:"Its name"`
	To   ai.Expr[pawn.DoorState] `key:",required" doc:"open, closed or locked"`

	name func(*host.Context) int64
}

func (t *setDoor) Prepare(s *host.Scope) { t.name = s.Word(t.Door, DoorNames) }

func (t *setDoor) Run(c *ai.Context) ai.Status {
	Stage(c).AskDoor(c.Self(), findDoor((*host.Context)(c), t.name), t.To.Get(c))
	return ai.Success
}

func compileDoor(ch *host.Checker, call *expr.Node, _ ai.Type) host.Term {
	name := ch.Word(call.Args[0], DoorNames)
	return host.Term{Type: ai.Type{Kind: ai.Choice, Enum: pawn.DoorOpen.Enum()}, Int: func(c *host.Context) int64 {
		c.Poll()
		return stageOf(c).Door(findDoor(c, name)).Code()
	}}
}

func findDoor(c *host.Context, name func(*host.Context) int64) int {
	door, exists := stageOf(c).Fixtures.DoorNamed(ai.Event(name(c)))
	if !exists {
		c.Failf("the map has no door called %s", ai.Event(name(c)))
	}
	return door
}
