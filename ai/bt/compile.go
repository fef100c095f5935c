package bt

import (
	"slices"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

const anything = value.CanEnd | value.CanRun

// Compile implements [ai.Root].
func (def *Node) Compile(s *compile.Scope) (agent.Behavior, value.Outcomes) {
	return compileNode(s, def, nil, 0)
}

// compileNode always returns a node. After an error it is one that cannot be run.
func compileNode(outer *compile.Scope, def *Node, parent *node, index int) (*node, value.Outcomes) {
	n := &node{parent: parent, index: index}
	if def == nil {
		outer.Errorf(outer.Part().Pos, "a node is nil")
		return n, anything
	}
	s := outer.Open(outline.NodePart, def.Name, def.Pos)
	if s == nil {
		return n, anything
	}
	if call, mocked := s.StandIn(def.Name); mocked {
		def = &Node{Head: def.Head, Pos: def.Pos, Type: call}
	}
	head := &def.Head
	n.part = s.Part()
	n.phase = s.Probe().Phase
	s.Probe().Obstacles = n.obstacles
	describe(s, def)
	n.gate(s, head)
	s.Assume(n.condition)
	if head.Decorators != nil { // they may wait, or make another pass
		s.Forget()
	}
	n.listen(head.Abort != None || head.Services != nil)
	n.services.Leading = outer.IsRoot() && !n.when.IsSet() && n.cooldown == nil
	for _, service := range head.Services {
		s.AddService(&n.services, service)
	}
	if n.part.Interrupts {
		n.beWatched(s, head)
	}
	body, outcomes := n.compileType(s, def)
	for _, decorator := range slices.Backward(head.Decorators) {
		n.listen(!slices.Contains(timeBound, s.CallName(decorator)))
		if s.Count(decorator.Name.Pos) {
			body, outcomes = s.Decorate(decorator, body, outcomes)
		}
	}
	n.body = body
	n.checkSettings(s, def)
	n.lint(s, def)
	n.noteEnding(s, def, outcomes)
	switch {
	case n.condition.Never() && !n.check.IsSet():
		return n, value.CanFail
	case !n.condition.Always() || n.cooldown != nil:
		outcomes |= value.CanFail
	}
	return n, outcomes
}

// timeBound lists the decorators that read nothing but the time while what is inside runs.
var timeBound = []string{"loop", "retry", "while", "timeout", "probability", "invert", "force_success", "force_failure"}

func (n *node) listen(does bool) {
	for ; does && n != nil && !n.listens; n = n.parent {
		n.listens = true
	}
}

func (n *node) gate(s *compile.Scope, head *Head) {
	n.condition = s.WhenWith(head.When, head.If, compile.Watch)
	if n.condition != nil {
		n.when = n.condition.Test
		n.abortsSelf = head.Abort&Self != 0
	}
	if head.Cooldown.IsSet() {
		n.cooldown = &cooldown{
			time:   compile.Bind[value.Duration](s, head.Cooldown, compile.Argument),
			length: compile.State[value.Duration](s, "cooldown"),
			over:   compile.Timer(s, "cooldown over", memory.Lasting),
		}
		s.Probe().Due = &n.cooldown.over
	}
	if head.Notify == OnValueChange && head.Abort != None {
		n.changes = s.Changes(n.condition)
		n.seen = compile.Scratch[uint32](s, "changes seen")
		s.Wrap("notify")
	}
}

func (n *node) compileType(s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
	f := forms[source.Word(def.Type.Name.Value)]
	if f == nil {
		return s.Task(def.Type)
	}
	n.part.Form = &f.Form
	n.part.Type = f.Name
	if f.Shape == outline.ListOfNodes && len(def.Children) == 0 || f.Shape == outline.MainAndBackground && len(def.Children) != 2 {
		s.Errorf(def.Type.Name.Pos, "this %s has no children", f.Name)
		return nil, anything
	}
	return f.compile(n, s, def)
}

func describe(s *compile.Scope, def *Node) {
	head := &def.Head
	part := s.Part()
	part.AbortsSelf = head.Abort&Self != 0
	part.Interrupts = head.Abort&LowerPriority != 0
	part.NotifiesOnValue = head.Notify == OnValueChange
	part.Cooldown = head.Cooldown.Value
	part.Weight = head.Weight.Value
	part.Score = head.Score.Value
	part.Resumes = head.Resume
	part.Inertia = head.Inertia.Value
	part.Delayed = def.Delayed
	for _, decorator := range head.Decorators {
		part.Decorators = append(part.Decorators, outline.Call{Name: s.CallName(decorator), Args: decorator.ArgsText()})
	}
}
