package statetree

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

func text(value string) source.Text { return source.Text{Value: value, Pos: source.Caller()} }

// Machine makes the root of a state brain.
func Machine(states ...*State) *State { return New("", states...) }

// New makes a state, with its children if it has any.
func New(name string, states ...*State) *State {
	return &State{Pos: source.Caller(), Own: Own{Name: text(name)}, Group: Group{States: states}}
}

// When sets the enter condition.
func (s *State) When(condition string) *State { s.Own.When = source.Code(text(condition)); return s }

// If is [State.When] in Go; see [bt.Node.If].
func (s *State) If(test func(*ai.Context) bool) *State {
	s.Own.If = goTest(test).After(s.Own.If)
	return s
}

func goTest(test func(*ai.Context) bool) *compile.GoTest { return new(bt.Node).If(test).Head.If }

// Weight sets the state's share when its parent selects at random.
func (s *State) Weight(weight string) *State { s.Own.Weight = source.Code(text(weight)); return s }

// History makes the state go back to the leaf that was last active below it.
func (s *State) History() *State { s.Own.History = true; return s }

// Select sets how a child is chosen.
func (s *State) Select(how Selection) *State { s.Group.Select = how; return s }

// Enter adds instant tasks to run as the state is entered.
func (s *State) Enter(tasks ...*bt.Node) *State { s.Own.Enter = actions(s.Own.Enter, tasks); return s }

// Exit adds instant tasks to run as the state is left.
func (s *State) Exit(tasks ...*bt.Node) *State { s.Own.Exit = actions(s.Own.Exit, tasks); return s }

func actions(list []*Action, tasks []*bt.Node) []*Action {
	for _, task := range tasks {
		list = append(list, &Action{task.Name, task.Type})
	}
	return list
}

// Tasks adds nodes that run while the state is active.
func (s *State) Tasks(nodes ...*bt.Node) *State {
	s.Own.Tasks = append(s.Own.Tasks, nodes...)
	return s
}

// Transitions adds transitions, made with [To].
func (s *State) Transitions(transitions ...*Transition) *State {
	s.Group.Transitions = append(s.Group.Transitions, transitions...)
	return s
}

// Link makes another state brain's root the only child. The params are names and
// expressions in turn.
func (s *State) Link(brain *ai.Definition, params ...string) *State {
	s.Own.Link = compile.RefTo((*compile.Definition)(brain), params...)
	return s
}

// MapKey makes a key of the brain that [State.Link] has linked stand for one of this brain's.
func (s *State) MapKey(its, ours string) *State {
	if s.Own.Link != nil {
		s.Own.Link.MapKey(its, ours)
	}
	return s
}

// Evaluate adds evaluators, made with [bt.Every], to a machine's root.
func (s *State) Evaluate(evaluators ...*ai.Service) *State {
	for _, evaluator := range evaluators {
		s.Evaluators = append(s.Evaluators, (*compile.Service)(evaluator))
	}
	return s
}

// To makes a transition to a state's name or path, next, root, success or failure.
func To(target string) *Transition {
	return &Transition{Pos: source.Caller(), Rule: Rule{To: text(target)}}
}

// Event makes the transition wait for an event.
func (t *Transition) Event(name string) *Transition { t.Rule.Event = text(name); return t }

// Done makes the transition wait for a completion.
func (t *Transition) Done(result Result) *Transition { t.Rule.Done = result; return t }

// After makes the transition wait until its state has been active for a duration.
func (t *Transition) After(time string) *Transition { t.Rule.After = source.Code(text(time)); return t }

// Delay puts the transition off for a duration, once it has held.
func (t *Transition) Delay(time string) *Transition { t.Rule.Delay = source.Code(text(time)); return t }

// When makes the transition wait until the expression holds.
func (t *Transition) When(condition string) *Transition {
	t.Rule.When = source.Code(text(condition))
	return t
}

// If is [Transition.When] in Go; see [bt.Node.If].
func (t *Transition) If(test func(*ai.Context) bool) *Transition {
	t.Rule.If = goTest(test).After(t.Rule.If)
	return t
}

// Priority sets when the transition is looked at.
func (t *Transition) Priority(p Priority) *Transition { t.Rule.Priority = p; return t }
