package workbench

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/ai/statetree"
	"github.com/btarena/arena/internal/yamltext"
)

// Field is one thing about a part that can be changed.
type Field struct {
	Label, Doc, Value string
	// Hint is what stands for no value.
	Hint string
	// Options are all the values that it takes, if they are few.
	Options  []string
	Required bool
	// Removable is set if it is an item that [Remove] takes out.
	Removable bool

	fill func(text string) error
}

// Remove is the text, for [Workbench.Fill], that takes out a removable field.
const Remove = "\x00"

func takesEntries(key source.Key) bool {
	if key.Field.Type == nil {
		return false
	}
	_, named := source.Entry(key.Field.Type)
	return named
}

func fieldOf(key source.Key) Field {
	f := Field{Label: key.Name, Doc: key.Doc, Hint: key.Default, Options: key.Options, Required: key.Required}
	switch {
	case takesEntries(key):
		f.Hint = "Name: value"
	case key.Field.Type == nil:
	case key.Field.Type.Kind() == reflect.Bool:
		f.Options = []string{"false", "true"}
	case key.Field.Type.Kind() == reflect.Slice:
		f.Options = nil
	}
	if f.Hint == "" && f.Options != nil && key.Field.Type.Kind() != reflect.String {
		f.Hint = f.Options[0]
	}
	return f
}

// put writes what was typed, or takes the key out if that was nothing.
func (p place) put(text string) error {
	switch {
	case text != "" && text != Remove:
		return p.Set(p.path, yamltext.Typed(text))
	case p.value().Exists():
		return p.Remove(p.path)
	}
	return nil
}

// fields returns those for keys of the map at a place, which may still be a bare type.
func (p place) fields(keys []source.Key) (fields []Field) {
	for _, key := range keys {
		f := fieldOf(key)
		f.Value = p.key(key.Name).value().String()
		f.fill = func(text string) error { return errors.Join(p.spread(), p.key(key.Name).put(text)) }
		fields = append(fields, f)
	}
	return fields
}

// entries returns a field for each of the user's own names in a map, and one to add another.
func (p place) entries(adds, doc, hint string) (fields []Field) {
	for _, name := range p.value().Keys() {
		fields = append(fields, Field{Label: name, Doc: doc, Value: p.key(name).value().String(), Removable: true, fill: p.key(name).put})
	}
	return append(fields, Field{Label: adds, Doc: doc, Hint: hint, fill: func(text string) error {
		name, value, ok := strings.Cut(text, ":")
		name = strings.TrimSpace(name)
		if !ok || name == "" || strings.TrimSpace(value) == "" {
			return errors.New("write it as " + hint)
		}
		return p.key(name).put(strings.TrimSpace(value))
	}})
}

// arguments returns the fields of a call, whose main argument may stand alone.
func (p place) arguments(name string, keys []source.Key) (fields []Field) {
	args := p.key(name)
	main := slices.IndexFunc(keys, func(k source.Key) bool { return k.Main })
	if main >= 0 && takesEntries(keys[main]) {
		return args.entries("+ key", keys[main].Doc, "Name: value")
	}
	if args.value().IsMap() {
		return args.fields(keys)
	}
	alone := args.value()
	for i, key := range keys {
		f := fieldOf(key)
		if i == main {
			f.Value = alone.String()
		}
		f.fill = func(text string) error {
			v := yamltext.Typed(text)
			switch {
			case text == "" && name == "link":
				return args.put("")
			case text == "":
				v = yamltext.Value{}
			case i != main && alone.String() != "":
				v = yamltext.Entry(keys[main].Name, alone).With(key.Name, v).Inline()
			case i != main:
				v = yamltext.Entry(key.Name, v).Inline()
			}
			return errors.Join(p.spread(), p.Set(args.path, v))
		}
		fields = append(fields, f)
	}
	return fields
}

func (e *editor) typeFields(at place) []Field {
	name := e.typeAt(at)
	form := e.registry().Form(name)
	switch {
	case form == nil:
		return at.arguments(name, e.registry().Task(name).Keys())
	case form.Shape == outline.MainAndBackground:
		return at.key(name).fields(keysOf[brainfile.SimpleParallel]("main", "background"))
	case form.Shape == outline.Expression:
		return at.arguments(name, []source.Key{conditionKey})
	case form.Shape == outline.BrainReference:
		return at.arguments(name, keysOf[host.Ref]())
	}
	f := Field{Label: "type", Doc: form.Doc, Value: form.Name, Required: true, fill: func(text string) error { return at.Rename(at.path.Key(name), text) }}
	for _, other := range e.registry().Forms() {
		if other.Shape == outline.ListOfNodes {
			f.Options = append(f.Options, other.Name)
		}
	}
	return []Field{f}
}

func isUseful(key string, node *outline.Part) bool {
	switch {
	case node.IsCheck():
		return key == "name"
	case key == "weight":
		return node.Parent.Picks() == outline.PicksByWeight
	case key == "score":
		return node.IsScored()
	case key == "inertia":
		return node.Picks() == outline.PicksByScore
	case key == "resume":
		return node.Form != nil && node.Form.Name == "sequence"
	}
	return true
}

func (e *editor) nodeFields(p *outline.Part, at place) []Field {
	head := slices.DeleteFunc(keysOf[bt.Head]("services", "decorators"), func(k source.Key) bool {
		return !isUseful(k.Name, p) && !at.key(k.Name).value().Exists()
	})
	fields := slices.Concat(e.typeFields(at), at.fields(head))
	for i := range at.key("decorators").value().Len() {
		item := at.key("decorators").item(i)
		name := append(item.value().Keys(), item.value().String())[0]
		f := Field{Label: name, Doc: e.registry().Decorator(name).Doc, Value: item.key(name).value().String(), Removable: true}
		f.fill = func(text string) error {
			if text == Remove || text == "" {
				return item.Remove(item.path)
			}
			return errors.Join(item.spread(), item.key(name).put(text))
		}
		fields = append(fields, f)
	}
	return fields
}

func (e *editor) form(p *outline.Part) []Field {
	at := e.placeOf(p)
	switch p.Kind {
	case outline.NodePart:
		return e.nodeFields(p, at)
	case outline.ServicePart:
		return slices.Concat(e.typeFields(at), at.fields(keysOf[host.Service]()))
	case outline.ActionPart:
		return e.typeFields(at)
	case outline.TransitionPart:
		fields := at.fields(keysOf[statetree.Rule]())
		fields[0].Options = Targets(p)
		return fields
	case outline.StatePart:
		return e.stateFields(p, at)
	}
	fields := slices.Concat(
		at.key("blackboard").entries("+ key", "A blackboard key: bool, int, float, vec, pawn or [a, list]", "Name: float"),
		at.key("params").entries("+ parameter", "A parameter and its default, read as $name", "name: 300"))
	if p.Kind == outline.MachinePart {
		return append(at.fields(keysOf[statetree.Group]("transitions", "states")), fields...)
	}
	return fields
}

// Form lists what can be changed about a part of [Workbench.Brain].
func (w *Workbench) Form(p *outline.Part) ([]Field, error) {
	e, err := w.editorOf(p)
	if err != nil {
		return nil, err
	}
	return e.form(p), nil
}

// Fill changes one field of a part's form, and returns the part as it then is.
func (w *Workbench) Fill(p *outline.Part, field int, text string) (*outline.Part, error) {
	e, err := w.editorOf(p)
	if err != nil {
		return nil, err
	}
	f := e.form(p)[field]
	text = strings.TrimSpace(text)
	if text == f.Value {
		return p, nil
	}
	if err := f.fill(text); err != nil {
		return nil, err
	}
	if _, err := e.commit(e.placeOf(p)); err != nil {
		return nil, err
	}
	return w.Brain().Outline().Parts[min(int(p.ID), len(w.Brain().Outline().Parts)-1)], nil // a brain that is run twice has it twice
}
