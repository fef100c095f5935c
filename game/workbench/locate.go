package workbench

import (
	"errors"
	"reflect"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/yamltext"
)

// editor finds the parts of the watched brain in their files, and changes them there.
type editor struct {
	*Workbench
	brain *ai.Program // as the files have it now
	docs  map[string]*yamltext.Doc
}

// place is where something is written.
type place struct {
	*yamltext.Doc
	path yamltext.Path
}

func (p place) key(key string) place  { return place{p.Doc, p.path.Key(key)} }
func (p place) item(i int) place      { return place{p.Doc, p.path.Item(i)} }
func (p place) value() yamltext.Value { return p.Get(p.path) }

// Brain returns the brain of the watched pawn at the moment shown.
func (w *Workbench) Brain() *ai.Program { return w.Run().Crowd().Program(w.Watched()) }

func (w *Workbench) latestBrain() *ai.Program { return w.Scenario().Latest(w.watchedName(), w.Brain()) }

// Outdated reports whether the brain that is shown has been edited since the moment shown.
func (w *Workbench) Outdated() bool {
	return w.Brain().Outline().Fingerprint() != w.latestBrain().Outline().Fingerprint()
}

// editorOf returns an editor for parts of [Workbench.Brain].
func (w *Workbench) editorOf(parts ...*outline.Part) (*editor, error) {
	shown := w.Brain().Outline().Parts
	if w.Outdated() || slices.ContainsFunc(parts, func(p *outline.Part) bool { return int(p.ID) >= len(shown) || shown[p.ID] != p }) {
		return nil, errors.New("this is the brain as it was then; rerun from here to edit it")
	}
	if len(shown) == 1 {
		return nil, errors.New("this pawn has no brain; give it one in the scenario")
	}
	e := &editor{w, w.latestBrain(), map[string]*yamltext.Doc{}}
	for _, part := range e.brain.Outline().Parts {
		if w.Scenario().Sources()[part.Pos.File] == nil {
			return nil, errors.New("this brain was not loaded from a file, so it is edited in Go")
		}
		if file := part.Pos.File; e.docs[file] == nil {
			var err error
			e.docs[file], err = yamltext.Open(w.Scenario().Sources()[file])
			if err != nil {
				return nil, source.Errorf(part.Pos, "%v", err)
			}
		}
	}
	return e, nil
}

func (e *editor) placeOf(shown *outline.Part) place {
	p := e.brain.Outline().Parts[shown.ID]
	switch {
	case InList(p):
		return e.listOf(p.Parent, p).item(indexOf(p))
	case p.Kind == outline.NodePart && p.Parent.Form != nil && p.Parent.Form.Shape == outline.MainAndBackground:
		return e.placeOf(p.Parent).key(p.Parent.Form.Name).key([]string{"main", "background"}[p.Index])
	}
	doc := e.docs[p.Pos.File]
	path, _ := doc.At(p.Pos) // it was compiled from this text
	return place{doc, path}
}

// listOf returns where a part's children of the same sort as another part are.
func (e *editor) listOf(parent, like *outline.Part) place {
	return e.placeOf(parent).key(listKey(parent, like))
}

// listKey returns the key that a parent has such children under, or nothing if it can have none.
func listKey(parent, like *outline.Part) string {
	node := parent.Kind == outline.NodePart
	state := parent.Kind == outline.StatePart
	machine := parent.Kind == outline.MachinePart
	switch form := parent.Form; {
	case like.Kind == outline.NodePart && node && form != nil && form.Shape == outline.ListOfNodes:
		return form.Name
	case like.Kind == outline.NodePart && state:
		return "tasks"
	case like.Kind == outline.ServicePart && node:
		return "services"
	case like.Kind == outline.ServicePart && machine:
		return "evaluators"
	case like.Kind == outline.StatePart && (state || machine):
		return "states"
	case like.Kind == outline.TransitionPart && (state || machine):
		return "transitions"
	case like.Kind == outline.ActionPart && state:
		return like.Phase()
	}
	return ""
}

// InList reports whether a part is an item of a list, and so can be moved or deleted.
func InList(p *outline.Part) bool { return p.Parent != nil && listKey(p.Parent, p) != "" }

// indexOf counts a state's enter and exit tasks apart.
func indexOf(p *outline.Part) (index int) {
	if p.Kind != outline.ActionPart {
		return p.Index
	}
	for _, other := range p.Parent.Children[:slices.Index(p.Parent.Children, p)] {
		if other.Kind == p.Kind && other.Phase() == p.Phase() {
			index++
		}
	}
	return index
}

// keysOf lists the keys that a part of the file format has, but for those that hold other parts.
func keysOf[T any](leftOut ...string) []source.Key {
	return slices.DeleteFunc(slices.Clone(source.Keys(reflect.TypeFor[T]())), func(k source.Key) bool { return slices.Contains(leftOut, k.Name) })
}

// typeAt returns the type of a node, a service or an enter task, as its file spells it.
func (e *editor) typeAt(p place) string {
	if !p.value().IsMap() {
		return p.value().String()
	}
	keys := p.value().Keys()
	return keys[slices.IndexFunc(keys, func(key string) bool {
		return e.registry().Form(key) != nil || e.registry().Task(key) != nil
	})]
}

func (w *Workbench) registry() *host.Registry {
	if origin := brainfile.OriginOf(w.latestBrain()); origin != nil {
		return host.RegistryOf(origin.Registry)
	}
	return host.RegistryOf(w.Scenario().Options().Registry)
}

// spread turns a bare type, such as jump, into a map that can take more keys.
func (p place) spread() error {
	if p.value().IsMap() {
		return nil
	}
	return p.Set(p.path, yamltext.Entry(p.value().String(), yamltext.Value{}))
}

func (w *Workbench) watchedName() string {
	if w.Watched() == ai.None {
		return ""
	}
	return w.Run().Crowd().Name(w.Watched())
}
