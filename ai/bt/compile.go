package bt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

const anything = ai.CanEnd | ai.CanRun

// Compile implements [ai.Root].
func (def *Node) Compile(s *ai.Scope) (ai.Behavior, ai.Outcomes) { return compile(s, def, nil, 0) }

// CompileParallel compiles nodes that run together, as a state's tasks do.
func CompileParallel(s *ai.Scope, defs []*Node) (ai.Behavior, ai.Outcomes) {
	return compileParallel(s, defs, nil, ai.CanFail, ai.Success)
}

// compile always returns a node. After an error it is one that cannot be run.
func compile(outer *ai.Scope, def *Node, parent *node, index int) (*node, ai.Outcomes) {
	n := &node{parent: parent, index: index}
	if def == nil {
		outer.Errorf(outer.Part().Pos, "a node is nil")
		return n, anything
	}
	s := outer.Open(ai.NodePart, def.Name, def.Pos)
	if s == nil {
		return n, anything
	}
	if call, mocked := s.StandIn(def.Name); mocked {
		def = &Node{Head: def.Head, Pos: def.Pos, Type: call}
	}
	head := &def.Head
	n.part = s.Part()
	n.active = s.Part().Active
	n.gate(s, head)
	s.Assume(n.part.When)
	if head.Decorators != nil { // they may wait, or make another pass
		s.Forget()
	}
	n.listen(head.Abort != None || head.Services != nil)
	n.services.Leading = outer.IsRoot() && n.when == nil && n.cooldown == nil
	for _, service := range head.Services {
		n.services.Add(s, service)
	}
	n.part.Interrupts = head.Abort&LowerPriority != 0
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
	n.describe(s, def)
	identify(s, def)
	n.lint(s, def)
	n.noteEnding(s, def, outcomes)
	switch {
	case n.part.When.Never() && n.check == nil:
		return n, ai.CanFail
	case !n.part.When.Always() || n.cooldown != nil:
		outcomes |= ai.CanFail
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

func (n *node) gate(s *ai.Scope, head *Head) {
	n.part.When = s.Condition(head.When, ai.Watch)
	if n.part.When != nil {
		n.when = n.part.When.Holds
		n.abortsSelf = head.Abort&Self != 0
	}
	if head.Cooldown.IsSet() {
		n.cooldown = &cooldown{
			time:   ai.Bind[ai.Duration](s, head.Cooldown, ai.Argument),
			length: ai.State[ai.Duration](s, "cooldown"),
			over:   ai.State[ai.Tick](s, "cooldown over"),
		}
		n.part.Due = &n.cooldown.over
	}
	if head.Notify == OnValueChange && head.Abort != None {
		n.changes = s.Changes(n.part.When)
		n.seen = ai.Scratch[uint32](s, "changes seen")
	}
}

// beWatched gives a watch on the node to each selector above it.
func (n *node) beWatched(s *ai.Scope, head *Head) {
	for holder := n; holder.parent != nil; holder = holder.parent {
		selector := holder.parent.series
		if selector == nil || selector.goesOn != ai.Failure || holder.index == cap(selector.steps)-1 {
			continue
		}
		if len(n.reaches) > 0 && !s.Spend() {
			return
		}
		role := fmt.Sprint("watch by ", holder.parent.part.ID)
		w := watch{node: n, holder: holder, child: holder.index, changes: n.changes, state: ai.Scratch[watchState](s, role)}
		if head.Notify == OnValueChange {
			w.seen = ai.Scratch[uint32](s, role+" has seen")
		}
		n.watched = true
		if holder != n {
			n.reaches = append(n.reaches, w.state)
		}
		selector.watches = append(selector.watches, w)
	}
}

func (n *node) compileType(s *ai.Scope, def *Node) (ai.Behavior, ai.Outcomes) {
	form := FindForm(def.Type.Name.Value)
	if form == nil {
		n.part.Type, n.part.Args = s.CallName(def.Type), def.Type.ArgsText()
		return s.Task(def.Type)
	}
	n.part.Type = form.Name
	if form.Shape == ListOfNodes && len(def.Children) == 0 || form.Shape == MainAndBackground && len(def.Children) != 2 {
		s.Errorf(def.Type.Name.Pos, "this %s has no children", form.Name)
		return nil, anything
	}
	switch form.Name {
	case "sequence":
		return n.compileSeries(s, def, ai.Success)
	case "selector":
		return n.compileSeries(s, def, ai.Failure)
	case "parallel":
		return compileParallel(s, def.Children, n, ai.CanFail, ai.Success)
	case "parallel_any":
		return compileParallel(s, def.Children, n, ai.CanSucceed, ai.Failure)
	case "race":
		return compileParallel(s, def.Children, n, ai.CanEnd, ai.Failure)
	case "simple_parallel":
		main, outcomes := compile(s, def.Children[0], n, 0)
		background, _ := compile(s, def.Children[1], n, 1)
		return &simpleParallel{main, background, def.Delayed, ai.Scratch[ai.Status](s, "main's result")}, outcomes
	case "random", "utility":
		return n.compileChooser(s, def, form.Name == "utility")
	case "check":
		return n.compileCheck(s, def)
	}
	return n.compileRun(s, def)
}

func (n *node) compileCheck(s *ai.Scope, def *Node) (ai.Behavior, ai.Outcomes) {
	h := def.Head
	if h.When.IsSet() || h.Cooldown.IsSet() || h.Weight.IsSet() || h.Score.IsSet() || h.Abort != None || h.Notify != OnResultChange ||
		h.Services != nil || h.Decorators != nil {
		s.Errorf(def.Pos, "check takes only name beside it; to give it more, put it in a sequence")
	}
	args := def.Type.Args
	if args == nil {
		args = &source.Value{Pos: def.Pos}
	}
	decoder := source.Decoder{Report: s.Report}
	condition := s.Condition(decoder.Code(args, "check"), ai.Watch)
	n.check = condition.Holds
	n.part.Args = args.String()
	n.part.When = condition
	if condition.Always() {
		return check(n.check), ai.CanSucceed
	}
	if condition.Never() {
		return check(n.check), ai.CanFail
	}
	return check(n.check), ai.CanEnd
}

func (n *node) compileRun(s *ai.Scope, def *Node) (body ai.Behavior, outcomes ai.Outcomes) {
	if def.Brain == nil {
		s.Errorf(def.Pos, "run needs a brain; in Go, use bt.Run")
		return nil, anything
	}
	n.part.Args = def.Brain.String()
	inner, params := s.Run(def.Brain)
	if inner == nil {
		return nil, anything
	}
	if tree, ok := def.Brain.Definition.Root.(*Node); ok {
		body, outcomes = compile(inner, tree, n, 0) // with a parent, so that selectors watch into it
	} else {
		n.listen(true)
		body, outcomes = def.Brain.Definition.Root.Compile(inner)
	}
	if params != nil {
		body = &subBrain{body, params}
	}
	return body, outcomes
}

func (n *node) describe(s *ai.Scope, def *Node) {
	note := func(parts ...string) {
		n.part.Notes = append(n.part.Notes, strings.TrimSpace(strings.Join(parts, " ")))
	}
	head := def.Head
	if head.Abort != None {
		note("abort", head.Abort.String())
	}
	if head.Notify == OnValueChange {
		note("notify value")
	}
	for i, code := range []source.Code{head.Cooldown, head.Weight, head.Score} {
		if code.IsSet() {
			note([]string{"cooldown", "weight", "score"}[i], code.Value)
		}
	}
	for _, decorator := range head.Decorators {
		note(s.CallName(decorator), decorator.ArgsText())
	}
	if def.Delayed {
		note("finish delayed")
	}
}

func identify(s *ai.Scope, def *Node) {
	s.Identify("cooldown", def.Head.Cooldown.Value)
	s.Identify("weight", def.Head.Weight.Value)
	s.Identify("score", def.Head.Score.Value)
	if def.Head.Abort != None {
		s.Identify("abort", def.Head.Abort.String())
	}
	if def.Head.Notify == OnValueChange {
		s.Identify("notify", "value")
	}
	if def.Delayed {
		s.Identify("finish", "delayed")
	}
}
