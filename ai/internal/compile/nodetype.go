package compile

import (
	"reflect"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/source"
)

// NodeType is a kind of task or decorator. Its arguments are the exported fields
// of a struct, with the tags that [source.Key] describes.
type NodeType struct {
	Name, Doc string
	Args      reflect.Type
	Instant   bool

	prototype reflect.Value
	task      func(s *Scope, config any) agent.Behavior
	decorator func(s *Scope, config any, inner agent.Behavior) agent.Behavior
}

// NewTask describes a task. Each use starts as a copy of the prototype, a struct or a pointer to one.
// The copy's arguments are bound, and build is given a pointer to it. An instant task builds an [agent.Action].
func NewTask(name, doc string, prototype any, instant bool, build func(s *Scope, config any) agent.Behavior) *NodeType {
	t := newNodeType(name, doc, prototype)
	t.Instant = instant
	t.task = build
	return t
}

// NewDecorator is [NewTask] for a decorator.
func NewDecorator(name, doc string, prototype any, build func(s *Scope, config any, inner agent.Behavior) agent.Behavior) *NodeType {
	t := newNodeType(name, doc, prototype)
	t.decorator = build
	return t
}

func newNodeType(name, doc string, prototype any) *NodeType {
	v := reflect.Indirect(reflect.ValueOf(prototype))
	return &NodeType{Name: name, Doc: doc, Args: v.Type(), prototype: v}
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
