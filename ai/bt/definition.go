package bt

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/ai/task"
)

// Node is a node as written.
type Node struct {
	Head
	Pos source.Pos
	// Type is a task or one of the [Forms].
	Type     ai.Call
	Children []*Node // of a composite; a simple_parallel's are main and background
	Delayed  bool    // of a simple_parallel
	Brain    *ai.Ref // of a run
}

// Head is what any node may have beside its type.
type Head struct {
	Name       string        `doc:"A name for traces, tests and the window"`
	When       source.Code   `doc:"The gate is closed unless this holds"`
	Cooldown   source.Code   `doc:"The gate is closed for this long after the node ends"`
	Abort      AbortMode     `options:"none,self,lower_priority,both" doc:"What a change in the gate interrupts"`
	Notify     Notify        `options:"result,value" doc:"With value, any change to a key in when counts, not only a change of result"`
	Services   []*ai.Service `doc:"Instant tasks that run at intervals while the node runs"`
	Decorators []ai.Call     `doc:"The first is outermost"`
	Weight     source.Code   `doc:"The node's share under random; 1 by default"`
	Score      source.Code   `doc:"The node's score under utility; 0 by default"`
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

// Shape is how the value of one of the [Forms] is written.
type Shape uint8

// The shapes.
const (
	ListOfNodes Shape = iota
	MainAndBackground
	Expression
	BrainReference
)

// Form is a type of node that the engine knows itself.
type Form struct {
	Name, Doc string
	Shape     Shape
}

// Forms are the composites, check and run.
var Forms = []Form{
	{"sequence", "Runs its children in order. Fails at the first failure, else succeeds.", ListOfNodes},
	{"selector", "Runs its children in order. Succeeds at the first success, else fails.", ListOfNodes},
	{"parallel", "Runs all its children. Fails at the first failure; succeeds when all have.", ListOfNodes},
	{"parallel_any", "Runs all its children. Succeeds at the first success; fails when all have.", ListOfNodes},
	{"race", "Runs all its children, and has the result of the first to end.", ListOfNodes},
	{"simple_parallel", "Runs main, and repeats background meanwhile. Has the result of main.", MainAndBackground},
	{"random", "Runs one child, picked by weight, and after a failure one of the rest.", ListOfNodes},
	{"utility", "Runs the child with the highest score, and switches when another's is higher.", ListOfNodes},
	{"check", "Succeeds if an expression holds. Takes only name beside it.", Expression},
	{"run", "Runs another brain, tree or states, and has its result.", BrainReference},
}

// FindForm finds a form however its name is spelt, or returns nil.
func FindForm(name string) *Form {
	return formsByWord[source.Word(name)]
}

var formsByWord = func() map[string]*Form {
	forms := map[string]*Form{}
	for i := range Forms {
		forms[source.Word(Forms[i].Name)] = &Forms[i]
	}
	return forms
}()

var decorators []ai.Extension

// NewRegistry returns a registry of every task, decorator and function that needs
// no world.
func NewRegistry() *ai.Registry { return ai.NewRegistry().Add(task.All()...).Add(decorators...) }
