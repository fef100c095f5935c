package brainfile

import (
	"reflect"
	"slices"

	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// SimpleParallel is the value of a simple_parallel as a file has it.
type SimpleParallel struct {
	Main       *bt.Node `key:",required" doc:"The node whose result counts"`
	Background *bt.Node `key:",required" doc:"Repeats, whatever its result, while main runs"`
	Finish     string   `default:"immediate" options:"immediate,delayed" doc:"Whether the end of main aborts the background or waits for it"`
}

func mistake(pos source.Pos) compile.Call {
	return compile.Call{Name: source.Text{Value: source.Mistake, Pos: pos}}
}

func (f *File) node(v *source.Value) *bt.Node {
	f.nodes++
	if f.nodes > compile.MaxNodes {
		return nil // the brain will be refused
	}
	n := &bt.Node{Pos: v.Pos}
	n.Type = f.call(v, &n.Head, "a node")
	form := f.loader.catalog().Form(n.Type.Name.Value)
	args := n.Type.Args
	if form == nil {
		return n
	}
	if args == nil {
		args = &source.Value{Pos: v.Pos}
	}
	switch form.Shape {
	case outline.ListOfNodes:
		f.Into(&n.Children, args, form.Name)
		if args.Kind != source.List && args.Kind != source.Empty {
			n.Type = mistake(v.Pos)
		}
	case outline.MainAndBackground:
		var written SimpleParallel
		f.Into(&written, args, form.Name)
		n.Children = []*bt.Node{written.Main, written.Background}
		n.Delayed = written.Finish == "delayed"
		if slices.Contains(n.Children, nil) {
			n.Type = mistake(v.Pos)
		}
	case outline.BrainReference:
		f.Into(&n.Brain, args, form.Name)
	}
	return n
}

func (f *File) isNodeType(name string) bool {
	return f.loader.catalog().Form(name) != nil || f.loader.catalog().Task(name) != nil
}

// call reads a bare type, or a map with one type key and any of the keys of head.
func (f *File) call(v *source.Value, head any, what string) compile.Call {
	keys := source.Keys(reflect.TypeOf(head).Elem())
	var others []source.Field
	switch v.Kind {
	case source.Scalar:
		others = []source.Field{{Name: source.Text{Value: v.Text, Pos: v.Pos}}}
	case source.Map:
		var own *source.Value
		others, own = v.Split(func(key string) bool { return source.IndexOf(keys, key) < 0 })
		f.Into(head, own, what)
	case source.Broken:
		return mistake(v.Pos)
	default:
		f.Errorf(v.Pos, "%s is a type such as jump, or a map with one; this is %s", what, v.Kind)
		return mistake(v.Pos)
	}
	call := mistake(v.Pos)
	for _, field := range others {
		switch {
		case !f.isNodeType(field.Name.Value) && f.loader.catalog().Decorator(field.Name.Value) != nil:
			f.Errorf(field.Name.Pos, "%s is a decorator; list it under decorators", field.Name.Value)
		case !f.isNodeType(field.Name.Value):
			f.Unknown("key or node type", field.Name, slices.Values(f.vocabulary(keys)))
		case call.Name.Value != source.Mistake:
			f.Errorf(field.Name.Pos, "%s has one type, and this one is already a %s; start a new list item with -", what, call.Name.Value)
		default:
			call = compile.Call{Name: field.Name, Args: field.Value}
		}
	}
	if len(others) == 0 {
		f.Errorf(v.Pos, "%s needs a type, such as set or log", what)
	}
	if _, isNode := head.(*bt.Head); !isNode && f.loader.catalog().Form(call.Name.Value) != nil {
		f.Errorf(call.Name.Pos, "%s must be an instant task, not %s", what, call.Name.Value)
		return mistake(v.Pos)
	}
	return call
}

func (f *File) vocabulary(keys []source.Key) (words []string) {
	for _, key := range keys {
		words = append(words, key.Name)
	}
	for _, form := range f.loader.catalog().Forms() {
		words = append(words, form.Name)
	}
	for _, task := range f.loader.catalog().Tasks() {
		words = append(words, task.Name)
	}
	return words
}

func (f *File) decorator(v *source.Value) compile.Call {
	switch {
	case v.Kind == source.Scalar:
		return compile.Call{Name: source.Text{Value: v.Text, Pos: v.Pos}}
	case len(v.Fields) == 1:
		return compile.Call{Name: v.Fields[0].Name, Args: v.Fields[0].Value}
	case v.Kind != source.Broken:
		f.Errorf(v.Pos, "a decorator is a word such as invert, or a map with one key such as {loop: 3}")
	}
	return mistake(v.Pos)
}
