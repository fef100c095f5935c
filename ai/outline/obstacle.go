package outline

import "github.com/btarena/arena/ai/internal/value"

// Obstacle is what keeps a node from starting, a state from being selected, or a transition from
// being taken. The engine that runs the part gives it.
type Obstacle struct {
	Kind ObstacleKind
	// Part is where it lies.
	Part *Part
	// Left is an ai.Duration.
	Left  value.Duration
	Under []Obstacle
}

// ObstacleKind is the sort of an [Obstacle].
type ObstacleKind uint8

// The kinds of obstacle.
const (
	FalseCondition ObstacleKind = iota // Part's condition is false
	CoolingDown                        // Part has some cooldown Left
	FailedCheck                        // Part is a check that leads a sequence, and is false
	NoChild                            // no child of the state Part can be selected; Under has why for each
	AwaitsEvent                        // the transition is taken only when its event comes
	AwaitsDone                         // the completion that the transition needs is not there
	AwaitsTime                         // the transition has some time Left
	TargetActive                       // the transition holds, and its target is already active
	TargetRefuses                      // the transition holds, and Under has why a state on its way cannot be selected
	AwaitsRoll                         // the transition's condition rolls
	NoNextState                        // the transition leads to the next state, and there is none
	AwaitsDelay                        // the transition has held, and has some of its delay Left
)
