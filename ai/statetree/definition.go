// Package statetree is one engine for flat state machines, hierarchical ones and
// Unreal's StateTree, with a builder that reads as the YAML does:
//
//	statetree.Machine(
//		statetree.New("Idle").Transitions(statetree.To("Patrol").After("2s")),
//		statetree.New("Patrol").Tasks(bt.Task("move_to", "[900, 300]")).
//			Transitions(statetree.To("Idle").Done(statetree.Any)),
//	)
//
// Pass the result to [ai.Define]. A state's tasks are behavior-tree nodes.
package statetree

import (
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

// State is a state as written. The root of a machine is a State with no name.
type State struct {
	Pos source.Pos
	Own
	Group
	Evaluators []*compile.Service `key:"-"` // of the root
}

// Own is what a state has and the root does not.
type Own struct {
	Name    source.Text     `key:",required" doc:"Unique among its siblings"`
	When    source.Code     `doc:"The enter condition"`
	Enter   []*Action       `doc:"Instant tasks, run as the state is entered"`
	Exit    []*Action       `doc:"Instant tasks, run as the state is left"`
	Tasks   []*bt.Node      `doc:"Nodes that run in parallel; their result completes the state"`
	Weight  source.Code     `doc:"The state's share when its parent has select: random; 1 by default"`
	History bool            `doc:"Entering it selects the leaf that was last active below it, if that can be selected"`
	Link    *compile.Ref    `doc:"A state brain whose root becomes the only child"`
	If      *compile.GoTest `key:"-"`
}

// Group is what the root has too.
type Group struct {
	Transitions []*Transition `doc:"Looked at in order; those of a parent are shared by its children"`
	Select      Selection     `options:"first,random" doc:"How a child is chosen"`
	States      []*State      `doc:"The children"`
}

// Action is an enter or exit task.
type Action struct {
	Name string       `doc:"A name for errors"`
	Call compile.Call `key:"-"`
}

// Selection is how a state chooses among its children.
type Selection uint8

// The ways to choose.
const (
	First Selection = iota
	Random
)

// Transition is a transition as written.
type Transition struct {
	Pos source.Pos
	Rule
}

// Rule is where a transition leads and all that must hold for it.
type Rule struct {
	To       source.Text     `key:",required" doc:"A state's name or path, next, root, success or failure"`
	Event    source.Text     `doc:"Taken when this event is delivered"`
	Done     Result          `options:"success,failure,any" doc:"Taken when this state or an active one below it has completed"`
	After    source.Code     `doc:"Taken once this state has been active so long"`
	When     source.Code     `doc:"Taken only if this holds"`
	Delay    source.Code     `doc:"Taken this long after it first held, unless the state is left first"`
	Priority Priority        `options:"normal,high" doc:"High transitions are looked at first, from the root down"`
	If       *compile.GoTest `key:"-"`
}

// Result is the completion that a transition waits for.
type Result string

// The completions.
const (
	Success Result = "success"
	Failure Result = "failure"
	Any     Result = "any"
)

// Priority is when a transition is looked at.
type Priority uint8

// The priorities.
const (
	Normal Priority = iota
	High
)
