package ai

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/btarena/arena/ai/source"
)

// NodeType is a kind of task or decorator. Its arguments are the exported fields
// of a struct, with the tags that [source.Key] describes.
type NodeType struct {
	Name, Doc string
	Args      reflect.Type
	Instant   bool

	prototype reflect.Value
	task      func(s *Scope, config any) Behavior
	decorator func(s *Scope, config any, inner Behavior) Behavior
}

// Sleeper is an [Instant] or a [Decorator] that lets its agent sleep, by
// embedding this type. It promises that running it again does nothing new unless
// a key or an argument has changed, or it has called [Context.WakeAt] for that
// tick, and that it calls [Context.Changed] whenever it does have an effect.
// Without the promise it is simply run on every tick that reaches it.
type Sleeper struct{}

func (Sleeper) sleeps() {}

func sleeps(config any) bool {
	_, promised := config.(interface{ sleeps() })
	return promised
}

func newNodeType(name, doc string, prototype any) *NodeType {
	value := reflect.Indirect(reflect.ValueOf(prototype))
	return &NodeType{Name: name, Doc: doc, Args: value.Type(), prototype: value}
}

// optional returns a task or a decorator as one of the interfaces that it may have. A method
// of that name with other arguments would never be called, and is an error.
func optional[I any](s *Scope, config any) I {
	it, has := config.(I)
	want := reflect.TypeFor[I]().Method(0)
	if _, named := reflect.TypeOf(config).MethodByName(want.Name); named && !has {
		s.Errorf(s.part.Pos, "the method %s of %T would never be called; it must be a %s", want.Name, config, want.Type)
	}
	return it
}

// Keys lists the arguments.
func (t *NodeType) Keys() []source.Key {
	if t.Args.Kind() != reflect.Struct {
		return nil
	}
	return source.Keys(t.Args)
}

func (t *NodeType) register(r *Registry) {
	if t.decorator != nil {
		r.decorators.put(t.Name, t)
	} else {
		r.tasks.put(t.Name, t)
	}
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
	s.part.caller = s.CallName(call)
	s.identifyCall(call, t)
	config := reflect.New(t.Args)
	config.Elem().Set(t.prototype)
	args := call.Args
	if args == nil {
		args = &source.Value{Pos: call.Name.Pos}
	}
	if t.Args.Kind() == reflect.Struct {
		decoder := source.Decoder{Report: s.Report}
		decoder.Into(config.Interface(), args, s.part.caller)
		s.part.calls++
		s.bindFields(config.Elem(), source.Key{}, use)
	}
	if preparer, ok := config.Interface().(Preparer); ok {
		preparer.Prepare(s)
	}
	return t, config.Interface()
}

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
