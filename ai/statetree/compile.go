package statetree

import (
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/source"
)

// compiler builds one machine.
type compiler struct {
	*machine
	written []written // by state index
	names   map[*state]map[string][]*state
}

// written is what is known of a state only while compiling.
type written struct {
	def         *State
	scope       *ai.Scope
	tasks       ai.Outcomes
	transitions []*transition
}

var specialTargets = []string{"next", "root", "success", "failure"}

// Compile implements [ai.Root].
func (def *State) Compile(s *ai.Scope) (ai.Behavior, ai.Outcomes) {
	c := &compiler{machine: &machine{}, names: map[*state]map[string][]*state{}}
	c.evaluators.Leading = s.IsRoot()
	c.addBrain(s, def, nil)
	if c.states == nil {
		return c.machine, ai.CanEnd | ai.CanRun
	}
	c.current = ai.Scratch[int32](c.written[0].scope, "leaf")
	for _, st := range c.states {
		for _, t := range c.written[st.index].def.Group.Transitions {
			c.addTransition(st, t)
		}
	}
	return c.machine, c.lint()
}

func (c *compiler) add(s *ai.Scope, def *State, parent *state) *state {
	st := &state{parent: parent, index: int32(len(c.states)), part: s.Part(), active: s.Part().Active}
	if parent != nil {
		st.path = slices.Clip(parent.path)
		st.brain = parent.brain
		st.sibling = len(parent.children)
		parent.children = append(parent.children, st)
	}
	st.path = append(st.path, st)
	st.random = def.Group.Select == Random
	if st.random {
		st.part.Notes = append(st.part.Notes, "select random")
		s.Identify("select", "random")
	}
	c.states = append(c.states, st)
	c.written = append(c.written, written{def: def, scope: s})
	return st
}

func (c *compiler) addBrain(outer *ai.Scope, def *State, parent *state) {
	s := outer.Open(ai.MachinePart, "", def.Pos)
	if s == nil {
		return
	}
	root := c.add(s, def, parent)
	root.brain = root
	root.part.Type = "states"
	c.names[root] = map[string][]*state{}
	if len(def.States) == 0 {
		s.Errorf(def.Pos, "a state brain needs one state or more")
	}
	for _, evaluator := range def.Evaluators {
		c.evaluators.Add(s, evaluator)
	}
	c.addChildren(s, def, root)
}

func (c *compiler) addChildren(s *ai.Scope, def *State, parent *state) {
	first := map[string]source.Text{}
	for _, child := range def.States {
		name := source.Name(child.Name.Value)
		if earlier, repeated := first[name]; repeated && name != "" {
			s.Repeated(child.Name, earlier)
		}
		first[name] = child.Name
		c.addState(s, child, parent)
	}
}

func (c *compiler) addState(outer *ai.Scope, def *State, parent *state) {
	own := def.Own
	name := source.Name(def.Name.Value)
	s := outer.Open(ai.StatePart, own.Name.Value, def.Pos)
	if s == nil {
		return
	}
	st := c.add(s, def, parent)
	st.part.Type = "state"
	c.names[st.brain][name] = append(c.names[st.brain][name], st)
	switch {
	case slices.Contains(specialTargets, source.Word(name)):
		s.Errorf(own.Name.Pos, "a state cannot be called %s, because to: %s already means something", own.Name.Value, source.Word(name))
	case strings.Contains(name, "/"):
		s.Errorf(own.Name.Pos, "a state's name cannot hold /, which separates the names in a path")
	case strings.TrimSpace(name) == "" && !s.Failed():
		s.Errorf(def.Pos, "a state needs a name")
	case def.Evaluators != nil:
		s.Errorf(def.Pos, "evaluators belong to the root of a machine")
	}
	st.part.When = s.Condition(own.When, ai.Watch)
	if st.part.When != nil {
		st.when = st.part.When.Holds
	}
	st.weight = bt.Weight(s, own.Weight)
	if parent.random {
		st.tried = ai.Scratch[bool](s, "tried")
	} else if own.Weight.IsSet() {
		s.Warnf(own.Weight.Pos, "weight does nothing unless the parent has select: random")
	}
	if own.Weight.IsSet() {
		st.part.Notes = append(st.part.Notes, "weight "+own.Weight.Value)
		s.Identify("weight", own.Weight.Value)
	}
	st.enter = compileActions(s, own.Enter, "enter")
	st.exit = compileActions(s, own.Exit, "exit")
	st.completes = len(own.Tasks) > 0 || own.Link != nil
	if st.completes {
		st.progress = ai.State[progress](s, "progress")
	}
	st.hasEnd = st.completes || st.exit != nil
	if len(own.Tasks) > 0 {
		tasks, outcomes := bt.CompileParallel(s, own.Tasks)
		st.tasks = tasks
		c.written[st.index].tasks = outcomes
		c.hasTasks = true
	}
	if def.States != nil && len(def.States) == 0 {
		s.Errorf(def.Pos, "the list of states is empty")
	}
	c.addChildren(s, def, st)
	if own.Link != nil {
		c.link(s, def, st)
	}
}

func compileActions(outer *ai.Scope, defs []*Action, when string) (actions []ai.Action) {
	for _, def := range defs {
		s := outer.Open(ai.ActionPart, def.Name, def.Call.Name.Pos)
		if s == nil {
			break
		}
		part := s.Part()
		part.Type = s.CallName(def.Call)
		part.Args = def.Call.ArgsText()
		part.Notes = []string{when}
		s.Identify("on", when)
		actions = append(actions, s.Action(def.Call, "what is under "+when))
	}
	return actions
}

func (c *compiler) link(s *ai.Scope, def *State, st *state) {
	ref := def.Own.Link
	if len(def.States) > 0 {
		s.Errorf(ref.Brain.Pos, "a state has states or a link, not both")
		return
	}
	st.part.Notes = append(st.part.Notes, "link "+ref.String())
	inner := s.Link(ref)
	if inner == nil {
		return
	}
	if root, ok := ref.Definition.Root.(*State); ok {
		c.addBrain(inner, root, st)
	} else {
		s.Errorf(ref.Brain.Pos, "%s is a tree, and only a state brain can be linked; use run under tasks", ref.Brain.Value)
	}
}

func (c *compiler) addTransition(from *state, def *Transition) {
	s := c.written[from.index].scope.Open(ai.TransitionPart, "", def.Pos)
	if s == nil {
		return
	}
	rule := def.Rule
	t := &transition{from: from, part: s.Part()}
	t.done = map[Result]ai.Outcomes{Success: ai.CanSucceed, Failure: ai.CanFail, Any: ai.CanEnd}[rule.Done]
	t.part.Type = "to"
	t.part.Args = rule.To.Value
	t.part.Notes = notes(rule)
	identify(s, rule)
	t.part.When = s.Condition(rule.When, ai.Decision)
	if t.part.When != nil {
		t.when = t.part.When.Holds
	}
	if rule.After.IsSet() {
		t.timer = &timer{ai.Bind[ai.Duration](s, rule.After, ai.Argument), ai.State[ai.Tick](s, "due")}
		t.part.Due = &t.timer.due
		from.timers = append(from.timers, t.timer)
		from.hasEnd = true
	}
	m := c.machine
	t.part.Done = func(c *ai.Context) bool { return t.completions(c, m.leaf(c), false) }
	list := &from.plain
	switch {
	case rule.Event.Value != "" && (t.done != 0 || rule.Priority == High):
		s.Errorf(rule.Event.Pos, "event goes with neither done nor priority")
	case rule.Event.Value != "":
		list = &from.onEvent
		t.event = s.Listen(rule.Event)
		c.hasEvents = true
	case rule.Priority == High:
		list = &from.high
		if from.high == nil {
			from.skipped = ai.Scratch[ai.Tick](s, "skipped")
			c.skips = append(c.skips, from.skipped)
		}
	}
	if c.aim(s, t, rule.To) {
		*list = append(*list, *t)
		c.written[from.index].transitions = append(c.written[from.index].transitions, t)
	}
}

func notes(rule Rule) (list []string) {
	for _, note := range [][2]string{{"on", rule.Event.Value}, {"done", string(rule.Done)}, {"after", rule.After.Value}} {
		if note[1] != "" {
			list = append(list, note[0]+" "+note[1])
		}
	}
	if rule.Priority == High {
		list = append(list, "high priority")
	}
	return list
}

func identify(s *ai.Scope, rule Rule) {
	s.Identify("to", source.Name(rule.To.Value))
	s.Identify("event", source.Name(rule.Event.Value))
	s.Identify("done", string(rule.Done))
	s.Identify("after", rule.After.Value)
	if rule.Priority == High {
		s.Identify("priority", "high")
	}
}
