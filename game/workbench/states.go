package workbench

import (
	"errors"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/ai/statetree"
	"github.com/btarena/arena/internal/yamltext"
)

func (e *editor) stateFields(p *outline.Part, at place) []Field {
	fields := slices.Concat(
		at.fields(keysOf[statetree.Own]("enter", "exit", "tasks", "link")),
		at.fields(keysOf[statetree.Group]("transitions", "states")))
	rename := fields[0].fill
	fields[0].fill = func(name string) error { return errors.Join(rename(name), e.redirect(p, name)) }
	link := at.arguments("link", keysOf[host.Ref]())
	link[0].Label = "link"
	link[0].Required = false
	link[1].Label = "link's params"
	if link[0].Value == "" {
		link = link[:1]
	}
	return append(fields, link...)
}

// redirect makes the transitions that name a state use its new name.
func (e *editor) redirect(state *outline.Part, name string) error {
	for _, t := range e.Brain().Outline().Parts {
		if t.Kind != outline.TransitionPart {
			continue
		}
		steps := strings.Split(t.To, "/")
		for i, target := len(steps)-1, t.Target; i >= 0 && target != nil; i, target = i-1, target.Parent {
			if target == state && source.Name(strings.TrimSpace(steps[i])) == source.Name(state.Name) {
				steps[i] = name
				if to := e.placeOf(t).key("to"); to.Set(to.path, yamltext.Text(strings.Join(steps, "/"))) != nil {
					return yamltext.ErrLayout
				}
			}
		}
	}
	return nil
}

// Targets lists where a transition at a part can lead: the states of its machine, by their
// paths where names repeat, and then the words that mean something to any.
func Targets(at *outline.Part) (targets []string) {
	for at.Kind != outline.MachinePart {
		at = at.Parent
	}
	var names []string
	uses := map[string]int{}
	var visit func(parent *outline.Part, path string)
	visit = func(parent *outline.Part, path string) {
		for _, child := range parent.Children {
			if child.Kind == outline.StatePart {
				targets = append(targets, path+child.Name)
				names = append(names, child.Name)
				uses[source.Name(child.Name)]++
				visit(child, path+child.Name+"/")
			}
		}
	}
	visit(at, "")
	for i, name := range names {
		if uses[source.Name(name)] == 1 {
			targets[i] = name
		}
	}
	return append(targets, "next", "root", "success", "failure")
}
