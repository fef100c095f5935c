package statetree

import (
	"slices"
	"strings"

	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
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
	scope       *compile.Scope
	tasks       value.Outcomes
	transitions []*transition
}

var specialTargets = []string{"next", "root", "success", "failure"}

// Compile implements [ai.Root].
func (def *State) Compile(s *compile.Scope) (agent.Behavior, value.Outcomes) {
	c := &compiler{machine: &machine{}, names: map[*state]map[string][]*state{}}
	c.evaluators.Leading = s.IsRoot()
	c.addBrain(s, def, nil)
	if c.states == nil {
		return c.machine, value.CanEnd | value.CanRun
	}
	c.current = compile.Scratch[int32](c.written[0].scope, "leaf")
	c.written[0].scope.Probe().Mend = c.mend
	for _, st := range c.states {
		for _, t := range c.written[st.index].def.Group.Transitions {
			c.addTransition(st, t)
		}
	}
	return c.machine, c.lint()
}

func (c *compiler) add(s *compile.Scope, def *State, parent *state) *state {
	st := &state{machine: c.machine, parent: parent, index: int32(len(c.states)), part: s.Part(), phase: s.Probe().Phase}
	s.Probe().Mend = st.mend
	s.Probe().Enders = append(s.Probe().Enders, st.runExit)
	s.Probe().Obstacles = st.obstacles
	if parent != nil {
		st.path = slices.Clip(parent.path)
		st.brain = parent.brain
		st.sibling = len(parent.children)
		parent.children = append(parent.children, st)
	}
	st.path = append(st.path, st)
	st.random = def.Group.Select == Random
	st.part.SelectsAtRandom = st.random
	c.states = append(c.states, st)
	c.written = append(c.written, written{def: def, scope: s})
	return st
}

func (c *compiler) addBrain(outer *compile.Scope, def *State, parent *state) {
	s := outer.Open(outline.MachinePart, "", def.Pos)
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
		s.AddService(&c.evaluators, evaluator)
	}
	c.addChildren(s, def, root)
}

func (c *compiler) addChildren(s *compile.Scope, def *State, parent *state) {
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

func (c *compiler) addState(outer *compile.Scope, def *State, parent *state) {
	own := def.Own
	name := source.Name(def.Name.Value)
	s := outer.Open(outline.StatePart, own.Name.Value, def.Pos)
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
	st.condition = s.WhenWith(own.When, own.If, compile.Watch)
	if st.condition != nil {
		st.when = st.condition.Test
	}
	st.weight = compile.Weight(s, own.Weight)
	if parent.random {
		st.tried = compile.Scratch[bool](s, "tried")
	} else if own.Weight.IsSet() {
		s.Warnf(own.Weight.Pos, "weight does nothing unless the parent has select: random")
	}
	st.part.Weight = own.Weight.Value
	st.enter = compileActions(s, own.Enter, false)
	st.exit = compileActions(s, own.Exit, true)
	st.completes = len(own.Tasks) > 0 || own.Link != nil
	if st.completes {
		st.progress = compile.State[progress](s, "progress")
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
	if own.History {
		c.addHistory(s, st)
	}
}

func compileActions(outer *compile.Scope, defs []*Action, onExit bool) (actions []func(*agent.Context)) {
	for _, def := range defs {
		s := outer.Open(outline.ActionPart, def.Name, def.Call.Name.Pos)
		if s == nil {
			break
		}
		s.Part().OnExit = onExit
		if action := s.Action(def.Call, "what is under "+s.Part().Phase()); action != nil {
			actions = append(actions, action.Act())
		}
	}
	return actions
}

func (c *compiler) link(s *compile.Scope, def *State, st *state) {
	ref := def.Own.Link
	if len(def.States) > 0 {
		s.Errorf(ref.Brain.Pos, "a state has states or a link, not both")
		return
	}
	st.part.Link = ref.String()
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

var completions = map[Result]value.Outcomes{Success: value.CanSucceed, Failure: value.CanFail, Any: value.CanEnd}

func (c *compiler) addTransition(from *state, def *Transition) {
	s := c.written[from.index].scope.Open(outline.TransitionPart, "", def.Pos)
	if s == nil {
		return
	}
	rule := def.Rule
	t := &transition{from: from, part: s.Part()}
	t.done = completions[rule.Done]
	t.needs = t.done
	t.part.Type = "to"
	t.part.Args = rule.To.Value
	t.part.Transition = outline.Transition{
		To: rule.To.Value, Event: rule.Event.Value, Done: outline.Completion(rule.Done), After: rule.After.Value, Delay: rule.Delay.Value, High: rule.Priority == High,
	}
	t.condition = s.WhenWith(rule.When, rule.If, compile.Decision)
	if t.condition != nil {
		t.when = t.condition.Test
	}
	if rule.After.IsSet() {
		t.timer = &timer{compile.Bind[value.Duration](s, rule.After, compile.Argument), compile.Timer(s, "due", memory.WhileRunning)}
		s.Probe().Due = &t.timer.due
		from.timers = append(from.timers, t.timer)
		from.hasEnd = true
	}
	m := c.machine
	s.Probe().Obstacles = func(c *agent.Context) []outline.Obstacle { return t.obstacles(c, m.leaf(c)) }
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
			from.skipped = compile.Timer(s, "skipped", memory.Derived)
			c.skips = append(c.skips, from.skipped)
		}
	}
	if !c.aim(s, t, rule.To) {
		return
	}
	listed := *t
	if rule.Delay.IsSet() {
		listed = c.addDelay(s, t, rule.Delay)
	}
	*list = append(*list, listed)
	c.written[from.index].transitions = append(c.written[from.index].transitions, t)
}
