package workbench

import (
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/ai/statetree"
	"github.com/btarena/arena/internal/yamltext"
)

// Addition is something that can be added at a part.
type Addition struct {
	// Role is how it would stand there, such as "child" or "service".
	Name, Role, Doc string
	// Needs is what must be given with it. Only the labels and hints of these are of use.
	Needs []Field

	add func(e *editor, at *outline.Part, values []string) (place, error)
}

// kind is a type of node or decorator, and how to write one.
type kind struct {
	name, doc string
	instant   bool
	needs     []source.Key
	children  yamltext.Value
}

func kindsOf(types []*host.NodeType) (kinds []kind) {
	for _, t := range types {
		kinds = append(kinds, kind{name: t.Name, doc: t.Doc, instant: t.Instant, needs: required(t.Keys())})
	}
	return kinds
}

func required(keys []source.Key) []source.Key {
	return slices.DeleteFunc(slices.Clone(keys), func(k source.Key) bool { return !k.Required })
}

var conditionKey = source.Key{Name: "condition", Doc: "It succeeds if this holds", Main: true}

// formKinds gives each composite a child, as none can be empty.
func formKinds(registry *host.Registry) (kinds []kind) {
	for _, form := range registry.Forms() {
		k := kind{name: form.Name, doc: form.Doc}
		child := yamltext.Text("succeed")
		switch form.Shape {
		case outline.ListOfNodes:
			k.children = yamltext.List(child)
		case outline.MainAndBackground:
			k.children = yamltext.Entry("main", child).With("background", child)
		case outline.Expression:
			k.needs = []source.Key{conditionKey}
		case outline.BrainReference:
			k.needs = required(keysOf[host.Ref]())
		}
		kinds = append(kinds, k)
	}
	return kinds
}

func (k kind) write(values []string) yamltext.Value {
	switch {
	case k.children.Exists():
		return yamltext.Entry(k.name, k.children)
	case len(k.needs) == 0:
		return yamltext.Text(k.name)
	case len(k.needs) == 1 && takesEntries(k.needs[0]) && k.needs[0].Main:
		name, value, _ := strings.Cut(values[0], ":")
		return yamltext.Entry(k.name, yamltext.Entry(strings.TrimSpace(name), yamltext.Typed(strings.TrimSpace(value))))
	case len(k.needs) == 1 && k.needs[0].Main:
		return yamltext.Entry(k.name, yamltext.Typed(values[0]))
	}
	return yamltext.Entry(k.name, mapOf(k.needs, values).Inline())
}

func mapOf(keys []source.Key, values []string) yamltext.Value {
	v := yamltext.Entry(keys[0].Name, yamltext.Typed(values[0]))
	for i, key := range keys[1:] {
		v = v.With(key.Name, yamltext.Typed(values[i+1]))
	}
	return v
}

// Additions lists all that can be added at a part of [Workbench.Brain].
func (w *Workbench) Additions(at *outline.Part) (list []Addition) {
	offer := func(k kind, role string, add func(*editor, *outline.Part, []string) (place, error)) {
		a := Addition{Name: k.name, Role: role, Doc: k.doc, add: add}
		for _, key := range k.needs {
			a.Needs = append(a.Needs, fieldOf(key))
		}
		list = append(list, a)
	}
	// offerItem offers something inside the part or, failing that, after it.
	offerItem := func(k kind, role string, like *outline.Part, write func([]string) yamltext.Value) {
		side := Inside
		if listKey(at, like) == "" {
			side = After
			role = "next"
			if at.Kind != like.Kind || !InList(at) || at.Kind == outline.ActionPart && at.Phase() != like.Phase() {
				return
			}
		}
		offer(k, role, func(e *editor, at *outline.Part, values []string) (place, error) {
			if side == Inside {
				if err := e.placeOf(at).spread(); err != nil {
					return place{}, err
				}
			}
			slot := e.slot(like, at, side)
			return slot, slot.Insert(slot.path, write(values))
		})
	}
	state := kind{name: "state", doc: "A state.", needs: required(keysOf[statetree.Own]())}
	offerItem(state, "child", &outline.Part{Kind: outline.StatePart}, func(values []string) yamltext.Value { return mapOf(state.needs, values) })
	transition := kind{name: "transition", doc: "A way to another state, taken when its condition holds.", needs: keysOf[statetree.Rule]("event", "done", "after", "priority")}
	offerItem(transition, "transition", &outline.Part{Kind: outline.TransitionPart}, func(values []string) yamltext.Value {
		given := slices.DeleteFunc(slices.Clone(values[1:]), func(v string) bool { return v == "" })
		return mapOf(transition.needs[:1+len(given)], values).Inline()
	})
	tasks := kindsOf(w.registry().Tasks())
	for _, k := range slices.Concat(tasks, formKinds(w.registry())) {
		offerItem(k, "child", &outline.Part{Kind: outline.NodePart}, k.write)
	}
	for _, k := range formKinds(w.registry()) {
		if at.Kind == outline.NodePart && k.children.Len() > 0 {
			offer(k, "around", func(e *editor, at *outline.Part, _ []string) (place, error) {
				p := e.placeOf(at)
				return p, p.Wrap(p.path, k.name)
			})
		}
	}
	for _, k := range kindsOf(w.registry().Decorators()) {
		if at.Kind == outline.NodePart {
			offer(k, "decorator", func(e *editor, at *outline.Part, values []string) (place, error) {
				return e.placeOf(at), e.placeOf(at).decorate(k.write(values))
			})
		}
	}
	for _, role := range []string{"service", "enter", "exit"} {
		like := &outline.Part{Kind: outline.ActionPart, Settings: outline.Settings{OnExit: role == "exit"}}
		if role == "service" {
			like.Kind = outline.ServicePart
		}
		for _, k := range tasks {
			if k.instant {
				offerItem(k, role, like, k.write)
			}
		}
	}
	return list
}

func (p place) decorate(decorator yamltext.Value) error {
	if err := p.spread(); err != nil {
		return err
	}
	list := p.key("decorators")
	if list.value().Len() == 0 {
		return p.Set(list.path, yamltext.List(decorator).Inline())
	}
	return p.Insert(list.path.Item(list.value().Len()), decorator)
}

// Add adds something at a part, with a value for each of its needs, and returns it.
func (w *Workbench) Add(at *outline.Part, a Addition, values ...string) (*outline.Part, error) {
	e, err := w.editorOf(at)
	if err != nil {
		return nil, err
	}
	for i, need := range a.Needs {
		values[i] = strings.TrimSpace(values[i])
		if values[i] == "" && (i == 0 || need.Required) {
			return nil, fmt.Errorf("%s needs its %s", a.Name, need.Label)
		}
	}
	added, err := a.add(e, at, values)
	if err != nil {
		return nil, err
	}
	return e.commit(added)
}
