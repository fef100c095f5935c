package brainfile

import (
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/ai/statetree"
)

// Brain is the top of a brain as a file has it.
type Brain struct {
	Description string                            `doc:"What the brain is for"`
	Params      []source.Named[compile.ParamDecl] `doc:"Parameters and their defaults, read as $name"`
	Blackboard  []source.Named[compile.KeyDecl]   `doc:"The keys; each pawn has its own values"`
	Events      []source.Named[compile.KeyType]   `doc:"The type of each event's payload, for payload() and send"`
	Tree        *bt.Node                          `doc:"The root of a behavior tree"`
	Evaluators  []*compile.Service                `doc:"Services of the whole state machine"`
	statetree.Group
	Brains []source.Named[*source.Value] `doc:"More brains, for run and link in this file"`
}

// brain fills in a definition. Its Root stays nil if there is none to compile.
func (f *File) brain(def *compile.Definition, v *source.Value, wholeFile bool) {
	def.Pos = v.Pos
	if own := v.Lookup("brains"); own != nil && wholeFile {
		var brains []source.Named[*source.Value]
		f.Into(&brains, own, "brains")
		f.Define(brains) // first, so that the rest can name them
	} else if own != nil {
		f.Errorf(own.Pos, "brains stands only at the top of a file")
	}
	var written Brain
	f.nodes = 0
	f.Into(&written, v, "a brain")
	def.Params = compile.ReadParams(f.Report, written.Params)
	def.Keys = written.Blackboard
	def.Events = written.Events
	hasStates := v.Lookup("states") != nil
	switch {
	case f.nodes > compile.MaxNodes:
		f.Errorf(v.Pos, "the brain is over the limit of %d nodes, once aliases are expanded", compile.MaxNodes)
	case written.Tree != nil && hasStates:
		f.Errorf(v.Lookup("states").Pos, "a brain has a tree or states, not both")
	case written.Tree != nil:
		def.Root = written.Tree
		for _, key := range []string{"evaluators", "transitions", "select"} {
			if misplaced := v.Lookup(key); misplaced != nil {
				f.Errorf(misplaced.Pos, "%s goes with states; a tree has services and aborts", key)
			}
		}
	case hasStates:
		def.Root = &statetree.State{Pos: v.Pos, Group: written.Group, Evaluators: written.Evaluators}
	case v.Kind == source.Map || v.Kind == source.Empty:
		f.Errorf(v.Pos, "a brain needs a tree or states")
	}
}

func (f *File) addHooks() {
	source.Hook(&f.Decoder, f.node)
	source.Hook(&f.Decoder, f.decorator)
	source.Hook(&f.Decoder, func(v *source.Value) *compile.Service {
		service := &compile.Service{}
		service.Call = f.call(v, service, "a service")
		service.Pos = v.Pos
		return service
	})
	source.Hook(&f.Decoder, func(v *source.Value) *statetree.Action {
		action := &statetree.Action{}
		action.Call = f.call(v, action, "an enter or exit task")
		return action
	})
	source.Hook(&f.Decoder, func(v *source.Value) *compile.Ref {
		var ref compile.Ref
		f.Into(&ref, v, "a brain to run or link")
		ref.Definition = f.Brain(ref.Brain)
		return &ref
	})
}
