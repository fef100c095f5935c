package bt

import (
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

// Node is a node as written.
type Node struct {
	Head
	Pos source.Pos
	// Type is a task or a composite, check or run.
	Type     compile.Call
	Children []*Node      // of a composite; a simple_parallel's are main and background
	Delayed  bool         // of a simple_parallel
	Brain    *compile.Ref // of a run

	goTest *compile.GoTest // of a check
}

// Head is what any node may have beside its type.
type Head struct {
	Name       string             `doc:"A name for traces, tests and the window"`
	When       source.Code        `doc:"The gate is closed unless this holds"`
	Cooldown   source.Code        `doc:"The gate is closed for this long after the node ends"`
	Abort      AbortMode          `options:"none,self,lower_priority,both" doc:"What a change in the gate interrupts"`
	Notify     Notify             `options:"result,value" doc:"With value, any change to a key in when counts, not only a change of result"`
	Services   []*compile.Service `doc:"Instant tasks that run at intervals while the node runs"`
	Decorators []compile.Call     `doc:"The first is outermost"`
	Weight     source.Code        `doc:"The node's share under random; 1 by default"`
	Score      source.Code        `doc:"The node's score under utility; 0 by default"`
	Resume     bool               `doc:"Of a sequence: after an abort, its next start is at the child that was aborted"`
	Inertia    source.Code        `doc:"Of a utility: added to the running child's score"`
	If         *compile.GoTest    `key:"-"`
}

// AbortMode is Unreal's Observer Aborts.
type AbortMode uint8

// The abort modes.
const (
	None AbortMode = iota
	Self
	LowerPriority
	Both
)

func (m AbortMode) String() string { return [...]string{"none", "self", "lower_priority", "both"}[m] }

// Notify is Unreal's Notify Observer.
type Notify uint8

// What an abort reacts to.
const (
	OnResultChange Notify = iota
	OnValueChange
)
