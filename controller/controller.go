// Package controller connects minds to pawns: an [AIController] runs a brain, a
// [PlayerController] passes on a person's input, and both steer through the same
// intents. It also holds the tasks and functions that know of pawns, one a file.
package controller

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/pawn"
	"github.com/btarena/arena/pawn/geom"
)

var extensions []ai.Extension

// NewRegistry returns a registry of every built-in task, decorator and function.
func NewRegistry() *ai.Registry { return bt.NewRegistry().Add(extensions...) }

// Stage returns the stage of the pawn that is thinking, for a task or a function.
// Read any pawn on it; ask for intents only for c.Self().
func Stage(c *ai.Context) *pawn.Stage { return ai.Host[*pawn.Stage](c) }

func stageOf(c *host.Context) *pawn.Stage { return Stage((*ai.Context)(c)) }

// Pawn returns the pawn that is thinking.
func Pawn(c *ai.Context) *pawn.Pawn { return &Stage(c).Pawns[c.Self()] }

// AIController runs a brain for one pawn. It is a handle, cheap to make and copy.
type AIController struct {
	Crowd *ai.Crowd
	Stage *pawn.Stage
	Actor ai.Actor
}

// Name returns the pawn's name.
func (c AIController) Name() string { return c.Crowd.Name(c.Actor) }

// Pawn returns the pawn.
func (c AIController) Pawn() *pawn.Pawn { return &c.Stage.Pawns[c.Actor] }

// Blackboard returns the brain's keys.
func (c AIController) Blackboard() ai.Blackboard { return c.Crowd.Blackboard(c.Actor) }

// State returns the path of the active leaf, if the brain is a state brain.
func (c AIController) State() string { return c.Crowd.State(c.Actor) }

// Possess starts the brain afresh on the next tick. A pawn is possessed as it spawns.
func (c AIController) Possess() error { return c.Crowd.Restart(c.Actor) }

// UnPossess aborts the brain, and leaves the pawn to stand.
func (c AIController) UnPossess() error { return c.Crowd.Stop(c.Actor) }

// PlayerController passes a person's input on to the player's pawn. The pawn's own
// brain drives it until the person first moves or jumps; a brain that reads their
// input is never replaced.
type PlayerController struct {
	AI AIController
}

// ReadsInput reports whether a brain handles a person's input itself.
func ReadsInput(brain *ai.Program) bool {
	calls := brain.Outline().Functions
	return calls["input"] || calls["key"] || calls["key_pressed"] || calls["aim"]
}

// Possess takes the pawn over from its brain.
func (c PlayerController) Possess() error {
	if c.AI.Crowd.Stopped(c.AI.Actor) {
		return nil
	}
	return c.AI.UnPossess()
}

// Tick turns the stage's input into intents, before brains think.
func (c PlayerController) Tick() error {
	stage, self := c.AI.Stage, c.AI.Actor
	if stage.Input == (pawn.Input{}) {
		return nil
	}
	direction := stage.Input.Direction()
	jumps := stage.Input.Pressed.Has(pawn.KeySpace)
	if direction.IsZero() && !jumps || ReadsInput(c.AI.Crowd.Program(self)) {
		return nil
	}
	if err := c.Possess(); err != nil {
		return err
	}
	stage.Steer(self, geom.Scale(direction, stage.Traits(self).Speed/ai.TicksPerSecond))
	if jumps {
		stage.Jump(self)
	}
	return nil
}
