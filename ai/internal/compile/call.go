package compile

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Preparer is a task or decorator that has more to do at compile time, once its arguments are bound.
type Preparer interface {
	Prepare(s *Scope)
}

// Predictable is a task that knows which statuses it can return, which lets
// "arena check" find the branches behind it that cannot be reached.
type Predictable interface {
	Outcomes() value.Outcomes
}

// Transformer is to a decorator what [Predictable] is to a task.
type Transformer interface {
	Outcomes(inner value.Outcomes) value.Outcomes
}

// Transparent is a decorator that a plan can pass through: which of what is inside it runs follows from
// the results alone, and from the ticks that it gives to WakeAt. The whole of any other is one step.
type Transparent interface {
	IsTransparent()
}

// Task compiles a task as the scope's part.
func (s *Scope) Task(call Call) (agent.Behavior, value.Outcomes) {
	s.part.Type = s.CallName(call)
	s.part.Args = call.ArgsText()
	if standIn, mocked := s.compiler.TaskStandIns[source.Word(s.part.Type)]; mocked {
		call = standIn
	}
	s.draft().inTask = true
	t, config := s.configure(call, &s.compiler.Registry.tasks, "task", Argument)
	s.draft().inTask = false
	if t == nil {
		return agent.NewWrites(nil), value.CanEnd | value.CanRun
	}
	s.part.Latent = !t.Instant
	outcomes := value.CanEnd | value.CanRun
	if known, ok := config.(Predictable); ok {
		outcomes = known.Outcomes()
	} else if t.Instant {
		outcomes = value.CanEnd
	}
	return t.task(s, config), outcomes
}

// Action compiles a task that must be instant, because of where it stands.
func (s *Scope) Action(call Call, where string) agent.Action {
	behavior, _ := s.Task(call)
	action, instant := behavior.(agent.Action)
	if _, mocked := s.compiler.TaskStandIns[source.Word(s.part.Type)]; mocked { // neither its time nor its result counts here
		s.part.Latent = false
		return agent.NewWrites(nil)
	}
	if !instant {
		s.Errorf(call.Name.Pos, "%s takes time, and %s must be an instant task", s.CallName(call), where)
	}
	return action
}

// Decorate compiles a decorator round a behavior.
func (s *Scope) Decorate(call Call, inner agent.Behavior, outcomes value.Outcomes) (agent.Behavior, value.Outcomes) {
	t, config := s.configure(call, &s.compiler.Registry.decorators, "decorator", Decision)
	if t == nil {
		return inner, value.CanEnd | value.CanRun
	}
	s.Wrap(s.draft().caller)
	if known, ok := config.(Transformer); ok {
		return t.decorator(s, config, inner), known.Outcomes(outcomes)
	}
	return t.decorator(s, config, inner), value.CanEnd | value.CanRun
}

// Call is a use of a task or a decorator.
type Call struct {
	Name source.Text
	Args *source.Value // nil for none

	// Type is set when Go code gave a value in place of a registered name.
	Type *NodeType
}

// configure returns the type of a call and its own compiled copy of the
// arguments, or nils after an error.
func (s *Scope) configure(call Call, known *catalog[NodeType], kind string, use Use) (*NodeType, any) {
	t := call.Type
	if call.Name.Value == source.Mistake {
		return nil, nil
	}
	if t == nil {
		t = known.find(call.Name.Value)
		if t == nil {
			s.Unknown(kind, call.Name, known.names())
			return nil, nil
		}
	}
	s.draft().beginCall(s.CallName(call))
	s.identifyCall(call, t)
	config := reflect.New(t.Args)
	config.Elem().Set(t.prototype)
	args := call.Args
	if args == nil {
		args = &source.Value{Pos: call.Name.Pos}
	}
	if t.Args.Kind() == reflect.Struct {
		decoder := source.Decoder{Report: s.Report}
		decoder.Into(config.Interface(), args, s.draft().caller)
		s.draft().calls++
		s.bindFields(config.Elem(), source.Key{}, use)
	}
	if preparer, ok := config.Interface().(Preparer); ok {
		preparer.Prepare(s)
	}
	return t, config.Interface()
}

func (d *draft) beginCall(caller string) {
	if d.callers == nil {
		d.callers = map[string]int{}
	}
	d.caller = caller
	d.callers[caller]++
	d.readsState = false
}

// ArgumentsVary reports whether an argument of the task that is being compiled reads a key or the world.
func (s *Scope) ArgumentsVary() bool { return s.draft().readsState }

// CallName returns the registered spelling of what a call names.
func (s *Scope) CallName(call Call) string {
	r := s.compiler.Registry
	if call.Type != nil {
		return r.nameOf(call.Type.Args)
	}
	for _, known := range []*NodeType{r.tasks.find(call.Name.Value), r.decorators.find(call.Name.Value)} {
		if known != nil {
			return known.Name
		}
	}
	return call.Name.Value
}

// ArgsText returns a call's arguments on one line.
func (call Call) ArgsText() string {
	if call.Args != nil {
		return call.Args.String()
	}
	if call.Type == nil {
		return ""
	}
	config := reflect.New(call.Type.Args).Elem()
	config.Set(call.Type.prototype)
	var args []string
	for _, key := range call.Type.Keys() {
		field := config.FieldByIndex(key.Field.Index)
		if field.IsZero() {
			continue
		}
		text := fmt.Sprint(field)
		if own, ok := field.Addr().Interface().(fmt.Stringer); ok {
			text = own.String()
		}
		args = append(args, key.Name+": "+text)
	}
	return strings.Join(args, ", ")
}
